"""What a project's own files and history say about a report. Nothing of the project is ever executed."""
