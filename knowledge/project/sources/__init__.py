"""Mapping a traceback onto a project's Python files."""
