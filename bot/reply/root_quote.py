"""The root cause as a reply quotes it."""

import re
from itertools import takewhile

from classifier.report import Report
from knowledge.causes.assessment import Assessment
from knowledge.markdown import fenced

_QUOTE_LENGTH = 320
_WHOLE_MESSAGE = 100
# Where a message that stands in a sentence ends: at a closing backtick, a picture or Chinese punctuation.
_END_IN_PROSE = re.compile(r"(?<=\S)`(?=[ ,.，]|$)|!\[|[，。？]")


def quote_root(advice: Assessment) -> str:
    """The error that the advice is about, which may be another than the root cause."""
    report = advice.report.rooted_at(advice.error) if advice.error else advice.report
    root = report.root
    # Quoting the reporter's own sentence back tells them nothing.
    if not root or (root.in_prose and root.sign != "exception"):
        return ""
    first, *rest = [line for line in root.text.splitlines() if line.strip()] or [""]
    if root.sign == "exception" and not first.rstrip().endswith((":", ",")) and " " in first.strip():
        # What follows a whole message may be the next thing that the program printed, or the reporter wrote.
        matches = [hit.matched for hit in advice.hits if hit.error is root and hit.rule is advice.cause]
        is_needed = any(matched not in " ".join(first.split()) for matched in matches)
        if len(first.strip()) > _WHOLE_MESSAGE and not is_needed:
            rest = []
        elif not is_needed:
            rest = list(takewhile(lambda line: _continues(line, report), rest))
    text = "\n".join(dict.fromkeys(line.strip() for line in [first, *rest]))
    if root.in_prose and (end := _END_IN_PROSE.search(text)):
        text = text[: end.start()] if text[: end.start()].count("`") % 2 == 0 else text
    if text.count("`") % 2:
        text = text.removesuffix("`")
    if not re.search("[A-Za-z]", text):
        return ""
    if len(text) > _QUOTE_LENGTH:
        text = text[:_QUOTE_LENGTH].rsplit(" ", 1)[0].rstrip() + " …"
    return fenced(text) + (
        "\nThis was read from your screenshot, so it may be inexact." if report.root_from_picture else ""
    )


def _continues(line: str, report: Report) -> bool:
    return line[0].isspace() or (line[0].islower() and line.strip()[:40] not in report.prose)
