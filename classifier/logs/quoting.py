"""Cutting an error out of its lines: the span to quote, and the whole message."""

import re
from collections.abc import Sequence

from classifier.lazy_regex import lazy_regex
from classifier.logs.harmless import is_harmless
from classifier.logs.lines import Line
from classifier.logs.progress_lines import is_progress
from classifier.logs.scanning import Scan, Sighting
from classifier.logs.signs import EXCEPTION
from classifier.logs.starts import is_banner, is_command
from classifier.logs.types import MAX_QUOTE

_MAX_MESSAGE = 2000
_MAX_CONTINUATION = 12
_QUOTED_LINES = 4
_LEAD = 160

_NEW_ENTRY = lazy_regex(
    r"[\[(]?\d{2,4}[-/:]\d\d|\[?[IWEF]\d{3,4} |\[[EW] |\S{0,80}[$#>](?: |$)"
    r"|\(\w+\) \S+[@>]|[-=*+]{5}|\[…\]"
    r"|##\[|terminate called|!\[|at [\w.$]+\("
)
_REASON = lazy_regex(r"terminate called after|\[libprotobuf ERROR|E\d{4} ")
# The interpreter's own messages end with the name that they are about.
_ONE_LINER = lazy_regex(r"(?:ModuleNotFound|Key|Name|Attribute|FileNotFound)Error: .*(?:'|not defined)")
# "I get this error: CUDA out of memory"
_LEAD_IN = lazy_regex(
    r"[^:`\"]{0,120}\b(?:following|this|the|an) (?:error|exception|message)(?: message)?"
    r"(?: is)? ?: +[`\"]*(?=\w.{9})"
)
_OPENERS = ("`", '"', "“", "‘", "（", "。", ". ")
_UNFINISHED = (":", "：", "(", ",")


def quote(text: str, lines: Sequence[Line], scan: Scan, sighting: Sighting) -> tuple[str, str]:
    """The span of `text` that states the error, and the message with all its lines, on one line."""
    first = lines[sighting.index]
    start = _beginning(first, sighting, sighting.index in scan.traceback)
    following = _continuation(lines, scan, sighting)
    message = " ".join(
        " ".join([first.text[start : start + _MAX_MESSAGE], *(x.text for x in following)]).split()
    )
    begin, end = first.start + start, first.start + len(first.text)
    if not start and (reason := _reason_before(lines, scan, sighting)) and end - reason.start <= MAX_QUOTE:
        begin, message = reason.start, f"{reason.text} {message}"
    for line in following[: _QUOTED_LINES - 1]:
        # Another process may have printed in between.
        if (
            is_harmless(line.text)
            or text.count("\n", end, line.start) > 2
            or line.start - begin > MAX_QUOTE - 80
        ):
            break
        end = line.start + len(line.text)
    span = text[begin : min(end, begin + MAX_QUOTE)]
    if end - begin > MAX_QUOTE and (space := span.rfind(" ", MAX_QUOTE - 60)) > 0:
        span = span[:space]
    return span.removesuffix("**").rstrip(), message[:_MAX_MESSAGE].removesuffix(" .")


def _reason_before(lines: Sequence[Line], scan: Scan, sighting: Sighting) -> Line | None:
    """Native code often gives its reason on one line, and dies on the next."""
    if sighting.reading.sign.name != "fatal" or not sighting.index or sighting.index - 1 in scan.traceback:
        return None
    line, previous = lines[sighting.index], lines[sighting.index - 1]
    adjacent = not line.after_break and line.number == previous.number + 1
    return previous if adjacent and _REASON.match(previous.text) else None


def _beginning(line: Line, sighting: Sighting, in_frame: bool) -> int:
    start = sighting.reading.start
    if sighting.reading.sign.name == "exception" or in_frame:
        return start
    if line.zone == "prose" and (lead := _LEAD_IN.match(line.text)) and start < lead.end() + _LEAD:
        return lead.end()
    if line.zone == "prose" and start > _LEAD // 2:
        opener = max(line.text.rfind(mark, start - _LEAD // 2, start) for mark in _OPENERS)
        if opener > 0:
            return opener + 1 + line.text.startswith(" ", opener + 1)
    if start <= _LEAD * 2 and (len(line.text) <= MAX_QUOTE or start <= _LEAD):
        return 0
    return line.text.find(" ", start - _LEAD // 2, start) + 1 or start


def _continuation(lines: Sequence[Line], scan: Scan, sighting: Sighting) -> list[Line]:
    first = lines[sighting.index]
    sign = sighting.reading.sign.name
    runs_on = sign in ("exception", "fatal") or first.text.startswith(("CMake Error", "terminate called"))
    runs_on &= not _ONE_LINER.fullmatch(first.text, sighting.reading.start, sighting.reading.start + 300)
    following: list[Line] = []
    previous = first
    for index in range(sighting.index + 1, min(sighting.index + 1 + _MAX_CONTINUATION, len(lines))):
        line = lines[index]
        if line.process != first.process and line.process:
            continue
        promised = previous.text.endswith(_UNFINISHED) and previous.zone != "prose"
        promised |= previous is first and "encountered when calling" in first.text
        if index in scan.traceback or line.zone == "template" or _NEW_ENTRY.match(line.text):
            break
        if not promised and (is_progress(line.text) or is_command(line.text) or is_banner(line.text)):
            break
        if sign == "fatal" and line.text.startswith(("Abort", "***")):
            break
        if line.fenced != first.fenced or not (promised or (runs_on and not line.after_break)):
            break
        if not promised and (EXCEPTION.match(line.text) or (line.zone == "prose" and _is_remark(line.text))):
            break
        following.append(line)
        previous = line
    return following


def _is_remark(text: str) -> bool:
    """Libraries write whole sentences too, but not about themselves and not as questions."""
    return (
        text.endswith(("?", "？", "!"))
        or not text.isascii()
        or bool(re.search(r"\b(?:I|[Mm]y|[Tt]hanks?)\b", text))
    )
