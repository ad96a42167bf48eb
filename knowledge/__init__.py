"""What is known of causes, checks, the project and past threads, and what of it is worth saying."""
