"""The issues that a report links."""

import re

from classifier.lazy_regex import lazy_regex
from classifier.report import Report

# https://github.com/owner/repo/issues/12 and owner/repo#12
_NAMED_LINK = lazy_regex(r"(?<![\w.-])([\w-]{1,100}+/[\w.-]{1,100}+)(?:/(?:issues|pull)/|#)(\d{1,18})")
# #12, GH-12 and "issue 12", but not the "#12 0x7f3a" of a native stack.
_BARE_LINK = lazy_regex(r"(?<![\w&])(?:#|gh-|issue ?#?)(\d{1,18})\b(?!:? +0x)", re.IGNORECASE)


def linked_issues(report: Report, own: str) -> set[tuple[str, int | None]]:
    text = f"{report.title}\n{report.text}"
    named = {(name.lower(), int(number)) for name, number in _NAMED_LINK.findall(text)}
    return {*named, *((own, int(n)) for n in _BARE_LINK.findall(f"{report.title}\n{report.prose}"))}
