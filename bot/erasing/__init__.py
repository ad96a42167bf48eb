"""Taking what was deleted, forgotten or edited away out of every copy that the bot keeps."""
