"""What maintainers have taught about an error: its answer, and what is not to be said of it."""
