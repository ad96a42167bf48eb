"""One module a command. Each defines `command`, and imports what is heavy only when it runs."""
