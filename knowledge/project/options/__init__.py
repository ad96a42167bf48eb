"""A project's options, and the one that set what failed."""
