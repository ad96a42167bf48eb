"""One module for each task that an event can call for. Its header says when the bot keeps quiet."""
