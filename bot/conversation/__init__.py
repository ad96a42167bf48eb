"""What the bot says on an issue, and when it keeps quiet. Each turn starts from what GitHub shows."""
