"""The server's parts of `trainmedic doctor`. None writes to GitHub or changes the database."""
