"""The bot as a GitHub Action: one process for one event, with no server and no lasting database."""
