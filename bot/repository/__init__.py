"""What the bot knows of one repository: its config, causes, project, threads, votes and model."""
