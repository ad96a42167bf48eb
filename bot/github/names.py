"""OWNER/REPO, as a person types it."""

import re

# The name becomes part of request paths, so ".." is none.
_NAME = re.compile(r"[A-Za-z0-9_-]{1,100}/(?!\.\.?$)[A-Za-z0-9_.-]{1,100}")


def check_repository_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError(f"{name[:80]!r} is not a repository's name: write OWNER/REPO")
    return name
