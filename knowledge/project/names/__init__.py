"""The names that a project has, read as a library's are, and what to write for one that it lacks."""
