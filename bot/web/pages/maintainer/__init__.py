"""/maintainer: what the bot has done, what waits for a person, and what the past threads show."""
