"""What the bot does on an issue, and when it keeps quiet. Each attempt starts from what GitHub shows."""
