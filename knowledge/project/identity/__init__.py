"""A project's names and version, from its packaging files."""
