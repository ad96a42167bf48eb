"""The 👍 and 👎 on the bot's diagnoses: collecting them, and what they teach."""
