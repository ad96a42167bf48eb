"""The hidden last line by which each of the bot's comments is known again."""

import re

# A person can quote it, but not on a last line of its own.
_LAST_LINE = re.compile(r"<!-- trainmedic:(\S+) -->")


def marked(text: str, purpose: str) -> str:
    return f"{text.rstrip()}\n\n<!-- trainmedic:{purpose} -->"


def unmarked(comment: str) -> str:
    text = comment.rstrip()
    return text.rpartition("\n")[0].rstrip() if purpose_of(text) else text


def purpose_of(comment: str | None) -> str | None:
    """What a comment's marker says. Anyone can type one, so it proves nothing of the author."""
    found = _LAST_LINE.fullmatch((comment or "").rstrip().rpartition("\n")[2])
    return found[1] if found else None
