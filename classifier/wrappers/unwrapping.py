"""From a wrapped log to the lines that the program printed."""

import re
from array import array
from collections.abc import Iterator

from classifier.cleaning import clean, unify_line_ends
from classifier.logs.excerpt import Excerpt
from classifier.wrappers.notebooks import holds_notebook, without_notebooks
from classifier.wrappers.prefixes import without_prefixes
from classifier.wrappers.records import without_records
from classifier.wrappers.rows import BLANK, Row

# JSON in a prefix in JSON is as deep as real logs go.
_ROUNDS = 3
# A long log is unwrapped a part at a time, which bounds the memory, and only where a sample shows a wrapper.
_PART = 2 * 1024 * 1024
_SAMPLE = 8 * 1024
# So many lines at the end, and as many again at the start and around tracebacks, which bounds the time.
_LINES = 500_000
_FRAME = re.compile(r'File \\?"')


def unwrap(text: str) -> Excerpt | None:
    """The plain lines, each with its number in `text`. None if nothing wraps them. Nothing is masked yet."""
    if holds_notebook(text):
        rows = without_notebooks(_rows(unify_line_ends(text), 1)) or [BLANK]
        rows = _unwrapped(rows) or rows
        return Excerpt("\n".join(line for _, line in rows), [number for number, _ in rows])
    if len(text) > 4 * _SAMPLE and not any(map(_looks_wrapped, _parts(text))):
        return None
    texts, numbers, number, is_wrapped = [], array("I"), 1, False
    late, room = max(text.count("\n"), text.count("\r")) - _LINES, _LINES
    for part in _parts(text):
        rows = _rows(part, number)
        is_telling = room > 0 and (number == 1 or bool(_FRAME.search(part)))
        number += len(rows)
        room -= len(rows) * is_telling
        is_due = len(text) <= _PART or ((is_telling or number > late) and _looks_wrapped(part))
        if is_due and (plain := _unwrapped(rows)):
            rows, is_wrapped = plain, True
        texts.append("\n".join(line for _, line in rows))
        numbers.extend(number for number, _ in rows)
    return Excerpt("\n".join(texts), numbers) if is_wrapped else None


def _unwrapped(rows: list[Row]) -> list[Row] | None:
    result = None
    for _ in range(_ROUNDS):
        # Records come first, since cleaning turns "&quot;" into a quote. Prefixes are often coloured.
        opened = without_records(rows)
        lines = clean("\n".join(line for _, line in opened)).split("\n")
        cleaned = [(number, line) for (number, _), line in zip(opened, lines, strict=True)]
        plain = without_prefixes(cleaned)
        if opened is rows and plain == cleaned:
            break
        result = rows = plain
    return result


def _looks_wrapped(part: str) -> bool:
    frame = found.start() if (found := _FRAME.search(part)) else len(part) // 2
    places = (0, max(frame - _SAMPLE // 2, 0), max(len(part) - _SAMPLE, 0))
    return any(_unwrapped(_rows(_lines_around(part, place), 1)) for place in places)


def _lines_around(text: str, place: int) -> str:
    end = text.find("\n", place + _SAMPLE)
    return text[text.rfind("\n", 0, place) + 1 : end if end >= 0 else None]


def _parts(text: str) -> Iterator[str]:
    """Whole lines, without the last one's end."""
    start = 0
    while (end := text.find("\n", start + _PART)) >= 0:
        # A traceback stays in one part, so that its lines can be told from those of other processes.
        while end < start + 2 * _PART and _FRAME.search(text, end - _SAMPLE, end + _SAMPLE):
            end = text.find("\n", end + _SAMPLE) % (len(text) + 1)
        if end + 4 * _SAMPLE >= len(text):
            break
        yield unify_line_ends(text[start : end + 1])[:-1]
        start = end + 1
    yield unify_line_ends(text[start:])


def _rows(text: str, first: int) -> list[Row]:
    return list(enumerate(text.split("\n"), first))
