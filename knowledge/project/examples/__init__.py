"""A project's example configs, beside the reporter's settings."""
