"""What people take back, by an edit or a deletion. Whatever quotes it must lose it too."""

import re
from dataclasses import dataclass

from knowledge.threads import Thread, ThreadComment

_WORD = re.compile(r"\w+")
# 10.12.0.3 and gpu-7 can be taken back although each of their parts stays somewhere.
_COMPOUND = re.compile(r"(?<!\w)\w++(?:[.-]\w++)+")


def words_of(text: str) -> set[str]:
    return {*_WORD.findall(text), *_COMPOUND.findall(text)}


def takes_back(old: str, new: str) -> bool:
    """Whether an edit removes words, and does not only add some or lay the text out anew."""
    return old != new and not words_of(old) <= words_of(new)


@dataclass(frozen=True)
class Withdrawal:
    """The parts of one thread that may be quoted no longer."""

    # As it was.
    thread: Thread
    is_whole: bool = False
    has_title: bool = False
    comments: tuple[ThreadComment, ...] = ()

    @staticmethod
    def of_all(thread: Thread) -> "Withdrawal":
        return Withdrawal(thread, is_whole=True, has_title=True, comments=thread.comments)

    @staticmethod
    def between(old: Thread, new: Thread) -> "Withdrawal | None":
        """None where the new version has only added to the old."""
        # A comment that was imported without an id is known by its time, or else by its text alone.
        now = {key: c.body for c in new.comments for key in (c.id, c.created_at, c.body) if key}
        comments = tuple(
            c for c in old.comments if takes_back(c.body, now.get(c.id or c.created_at or c.body, ""))
        )
        has_title = takes_back(old.title, new.title)
        if comments or has_title or takes_back(old.body, new.body):
            return Withdrawal(old, has_title=has_title, comments=comments)
        return None
