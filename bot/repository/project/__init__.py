"""Reading the project that the bot serves, from a checkout or through GitHub."""
