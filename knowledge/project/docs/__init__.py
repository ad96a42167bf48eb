"""A project's documentation, and what it says of an error."""
