"""Keeping the archive in step with GitHub."""
