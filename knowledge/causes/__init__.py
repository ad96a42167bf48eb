"""The causes as YAML, one file for each kind, and the code that reads and fits them."""
