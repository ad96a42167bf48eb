"""Whether an error is the project's own bug."""
