"""Wording the answer to a report."""
