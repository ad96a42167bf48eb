"""The part of a log around its root cause, line by line."""

from dataclasses import dataclass

from classifier.report import Report

_BEFORE, _AFTER = 40, 15
_LONGEST_LINE = 1500


@dataclass(frozen=True)
class MarkedLine:
    number: int
    before: str
    # The part that belongs to the root cause.
    marked: str
    after: str


def marked_log(report: Report) -> list[MarkedLine]:
    """Empty when the report shows no error. Credentials are masked, as in every text of a report."""
    root = report.root
    origin = next((origin for origin in report.origins if root and origin[0] == root.source), None)
    if not root or not origin:
        return []
    _, text, numbers = origin
    lines = text.split("\n")
    first = next((index for index, number in enumerate(numbers) if number >= root.line), 0)
    line_start = sum(len(line) + 1 for line in lines[:first])
    start = found if (found := text.find(root.text, line_start)) >= 0 else line_start
    end = start + len(root.text) if found >= 0 else start + len(lines[first])
    top, bottom = max(0, first - _BEFORE), text.count("\n", 0, end) + 1 + _AFTER
    shown, offset = [], sum(len(line) + 1 for line in lines[:top])
    for number, line in zip(numbers[top:bottom], lines[top:bottom], strict=False):
        left, right = max(0, start - offset), max(0, end - offset)
        before, marked, after = (
            (line[:left], line[left:right], line[right:]) if line[left:right] else ("", "", line)
        )
        before = before if len(before) <= _LONGEST_LINE else f"…{before[-_LONGEST_LINE:]}"
        after = after if len(after) <= _LONGEST_LINE else f"{after[:_LONGEST_LINE]}…"
        shown.append(MarkedLine(number, before, marked, after))
        offset += len(line) + 1
    return shown
