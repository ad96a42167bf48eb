"""The code in people's Markdown, which is kept to the letter whatever is done to the words around it."""

import re
from collections.abc import Callable

from classifier.lazy_regex import lazy_regex

# `x`, and ``echo `pwd` `` for code that holds a backtick.
SPAN = lazy_regex(r"(?<!`)(?P<mark>`{1,9})(?!`)(?P<span>.{1,1000}?)(?<!`)(?P=mark)(?!`)")
# A fenced block, or a span.
CODE = lazy_regex(
    r"(?<!`)(?P<fence>`{3,9})[^`\n]*\n(?P<block>(?s:.*?))(?:\n[ \t]*(?P=fence)`*|(?P=fence)(?=\s|\Z)|\Z)"
    f"|{SPAN.pattern}"
)
# Unicode's two planes for private use.
_FIRST_STAND_IN = 0xF0000
_STAND_IN = lazy_regex("[\U000f0000-\U0010ffff]")


def outside_code(change: Callable[[str], str], text: str, code: re.Pattern[str] = CODE) -> str:
    """Apply `change` to the words alone. Meanwhile one character stands in for each piece of code."""
    pieces: dict[str, int] = {}
    words = code.sub(
        lambda piece: chr(pieces.setdefault(piece[0], _FIRST_STAND_IN + len(pieces))), _STAND_IN.sub("", text)
    )
    return change(words).translate({stand_in: piece for piece, stand_in in pieces.items()})


def without_marks(text: str) -> str:
    """Without the backticks that set code off. Those that are part of the code stay."""
    return CODE.sub(_code_in, text).strip("\n")


def marked_as_code(code: str, language: str = "") -> str:
    """A span for one line, and a block for several. The code can leave neither."""
    longest = max(map(len, re.findall("`+", code)), default=0)
    if language or "\n" in code:
        fence = "`" * max(3, longest + 1)
        return f"{fence}{language}\n{code}\n{fence}"
    mark = "`" * (longest + 1)
    return f"{mark} {code} {mark}" if longest else f"{mark}{code}{mark}"


def shortened(text: str, length: int) -> str:
    """Code is left out rather than cut, since half of it may be other code."""
    if len(text) <= length:
        return text
    end = next((code.start() for code in CODE.finditer(text) if code.start() < length - 1 < code.end()), None)
    kept = text[:end] if end else text[: length - 1].rsplit(" ", 1)[0]
    return f"{kept.rstrip()[: length - 2]} …"


def _code_in(code: re.Match[str]) -> str:
    span = code["span"]
    if span is None:
        return code["block"]
    return span[1:-1] if span.startswith(" ") and span.endswith(" ") and span.strip() else span
