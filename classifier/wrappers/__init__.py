"""Taking a log out of what carries it: line prefixes, JSON records and notebooks."""
