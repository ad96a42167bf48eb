"""Error messages as hashes, which recognise a message and cannot give back its text."""

import re
from collections.abc import Sequence
from zlib import crc32

_WORD = re.compile(r"[^\W\d_]+")
_OPENING = 2


def words_of(text: str) -> list[str]:
    """Letters only, since pasting eats backticks and underscores."""
    return _WORD.findall(text.lower())


def digest(words: Sequence[str]) -> str:
    return f"{crc32(' '.join(words).encode(errors='replace')) >> 8:06x}"


def opening(words: Sequence[str]) -> str:
    return digest(words[:_OPENING])


def template(parts: Sequence[Sequence[str]]) -> str:
    """The fixed parts of a message, each as its hash and its number of words."""
    return " ".join(f"{digest(part)}{len(part)}" for part in parts)


def words_matched(written: str, words: Sequence[str]) -> int:
    """How many of `words` the leading parts of a template account for, in their order."""
    start = matched = 0
    for part in written.split():
        wanted, length = part[:6], int(part[6:])
        places = range(start, len(words) - length + 1)
        found = next((i for i in places if digest(words[i : i + length]) == wanted), None)
        if found is None:
            break
        start, matched = found + length, matched + length
    return matched


def length_of(written: str) -> int:
    return sum(int(part[6:]) for part in written.split())
