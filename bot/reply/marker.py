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


def as_archived(comment: str) -> str:
    """The bot must not take its own advice for a fix, nor find the errors that it quoted from elsewhere."""
    return "" if purpose_of(comment) else comment
