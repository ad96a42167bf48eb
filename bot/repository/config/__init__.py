"""A repository's `.github/trainmedic.toml`: its keys, its schema, and what applies while it is broken."""
