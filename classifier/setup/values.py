"""The value of a setting, read from its text without evaluating anything."""

import math

from classifier.lazy_regex import lazy_regex
from classifier.setup.types import Value

MAX_TEXT = 300
MAX_ITEMS = 32
_MAX_DEPTH = 3

_NUMBER = lazy_regex(r"[-+]?(?:\d[\d_]{0,18}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,3})?")
_WORDS: dict[str, Value] = {"true": True, "false": False, "none": None, "null": None}
_NESTING = lazy_regex(r"['\"(\[]")
_ITEM_BOUNDARY = lazy_regex(r"'[^']*'|\"[^\"]*\"|[,()\[\]]")


def parse_value(text: str, depth: int = 0) -> Value:
    """A number, truth value, None, bracketed list or string. `128,160` and long lists stay text."""
    text = text.strip()[:MAX_TEXT]
    if not text:
        return ""
    if len(text) < 19 and text.isdecimal():
        return int(text)
    first, last = text[0], text[-1]
    if first in "'\"" and first == last and len(text) > 1:
        return text[1:-1]
    if first + last in ("[]", "()") and _is_small_list(text, depth):
        return tuple(parse_value(item, depth + 1) for item in _split_items(text[1:-1]))
    number = parse_number(text)
    return _WORDS.get(text.lower(), text) if number is None else number


def parse_number(text: str) -> int | float | None:
    """The finite number that the whole text spells."""
    if not _NUMBER.fullmatch(text):
        return None
    try:
        number = float(text)
    except ValueError:  # 1__0
        return None
    if not math.isfinite(number):
        return None
    return number if "." in text or "e" in text or "E" in text else int(text)


def _is_small_list(text: str, depth: int) -> bool:
    nested = text.count("[") + text.count("(") - 1
    return depth < _MAX_DEPTH and text.count(",") + 3 * nested < MAX_ITEMS


def _split_items(text: str) -> list[str]:
    if not _NESTING.search(text):
        return [item for item in text.split(",") if item.strip()]
    items = []
    start = depth = 0
    for mark in _ITEM_BOUNDARY.finditer(text):
        if mark[0] in ("(", "["):
            depth += 1
        elif mark[0] in (")", "]"):
            depth -= 1
        elif mark[0] == "," and not depth:
            items.append(text[start : mark.start()])
            start = mark.end()
    if text[start:].strip():
        items.append(text[start:])
    return items
