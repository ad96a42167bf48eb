"""Splitting pasted text into the lines that were printed, and telling who wrote each."""

from typing import NamedTuple

from classifier.lazy_regex import lazy_regex
from classifier.logs.excerpt import Excerpt
from classifier.logs.zones import Zone, zone_of

MAX_LINES = 6000

# Markdown's quote marks, PyTorch's rank, and the margins of boxes and pytest. The number names the process.
_PREFIX = lazy_regex(
    r"(?: {0,3}>(?!>> )[ \t]?){0,4}(?:\[rank ?\d+\]: ?){0,3}(?:[ ]{0,12}[|│] |E {3,9}(?=\S))?"
)
_PROCESS = lazy_regex(r"\d+")
# Where a new line began before the paste was flattened, or where output was glued to a progress bar.
_SEAM = lazy_regex(
    r"Traceback \((?:most|inner)|File \"[^\"]{0,300}\", line \d|Exception ignored in|During handling of the"
    r"|The above exception was|\[rank\d+\]:|(?:it/s|s/it|les/s|batch/s|s/batch)(?:, [^\]\[]{1,200})?\]"
    r"|<br ?/?>"
)
# Every seam holds one of these.
_SEAM_MARKS = ("]", 'File "', "Traceback (", "xception ", "During ", "<br")
_FLATTENED_SEAM = lazy_regex(
    _SEAM.pattern
    + r"| (?:There are some potential root causes|[FEW]\d{4} \d\d:|(?:INFO|WARNING|ERROR):\w|\*\*\* [AC]"
    r"|\d{2,4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d+(?::| -) )"
)
_FLATTENED = 400
_FENCE = lazy_regex(r"(?:```+|~~~+)(?:[\w+-]{0,12}[ \t]*$)?")
_WRAPPER = lazy_regex(r"(?:</?(?:details|summary|pre|code|p|b|blockquote)>|[`\s]|\*\*(?=[\w`])){0,200}")
_CLOSERS = ("</details>", "</summary>", "</pre>", "</code>", "</p>", "</b>")


class Line(NamedTuple):
    """One printed or written line, without prefixes. `text` stands at `start` in the cleaned report."""

    text: str
    start: int
    number: int
    indent: int
    process: str
    zone: Zone
    fenced: bool
    # A blank line or a fence comes right before it.
    after_break: bool


def split_lines(source: Excerpt) -> list[Line]:
    """The lines that hold anything."""
    lines: list[Line] = []
    position, fenced, after_break = 0, False, True
    for number, whole in zip(source.numbers, source.text.split("\n"), strict=False):
        if not whole:
            position, after_break = position + 1, True
            continue
        toggles = ("```" in whole and whole.count("```") % 2 == 1) or whole.startswith("~~~")
        for offset, part in _parts(whole, MAX_LINES - len(lines)):
            prefix = _PREFIX.match(part)
            body = prefix.end() if prefix else 0
            text = part[body:].lstrip()
            indent = len(part) - body - len(text)
            as_code = fenced or (text.startswith("`") and text.endswith("`"))
            if text[:1] in "`~<*":
                text = _unwrapped(text)
            start = position + offset + len(part) - len(text)
            if text := _without_closers(text):
                process = " ".join(_PROCESS.findall(part, 0, body)) if body else ""
                zone = zone_of(text, indent, as_code or bool(process))
                lines.append(Line(text, start, number, indent, process, zone, fenced, after_break))
                after_break = False
            elif not offset:
                after_break = part == whole
        if toggles:
            fenced, after_break = not fenced, True
        position += len(whole) + 1
    return lines


def _parts(line: str, room: int) -> list[tuple[int, str]]:
    if len(line) <= _FLATTENED and not any(map(line.__contains__, _SEAM_MARKS)):
        return [(0, line)]
    parts, start = [], 0
    for seam in (_FLATTENED_SEAM if len(line) > _FLATTENED else _SEAM).finditer(line, 1):
        mark = seam[0]
        cut = seam.end() if mark.endswith("]") else seam.start()
        before = line[start:cut]
        # A rank prefix or an indent belongs to the line that it stands before.
        if before.strip(" \t>|") and not (len(before) < 90 and _PREFIX.fullmatch(before.rstrip() + " ")):
            if (room := room - 1) <= 0:
                break
            parts.append((start, before))
            start = seam.end() if mark.startswith("<br") else cut
    return [*parts, (start, line[start:])]


def _unwrapped(text: str) -> str:
    for pattern in (_FENCE, _WRAPPER):
        # "**Describe the bug**" is a heading, and keeps its stars.
        is_heading = text.startswith("**") and "Error" not in text and "error:" not in text
        if not is_heading and (found := pattern.match(text)):
            text = text[found.end() :]
    return text


def _without_closers(text: str) -> str:
    text = text.rstrip(" \t│")
    if not text.endswith((">", "`")):
        return text
    for _ in _CLOSERS:
        if text.endswith(_CLOSERS):
            text = text[: text.rindex("<")].rstrip()
    return text.rstrip("`") if text.endswith("```") or (text.endswith("`") and text.count("`") % 2) else text
