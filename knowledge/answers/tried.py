"""Whether a reporter has had an answer already, and it has not helped."""

import re

from classifier.lazy_regex import lazy_regex
from classifier.report import Report
from knowledge.answers.ruling import Ruling
from knowledge.code_spans import CODE, without_marks
from knowledge.search.links import linked_issues

_BRANCH = (
    r"(?:the )?(?:(?:latest|newest|current) )?(?:master|main)\b"
    r"(?![.(]\w| (?:process|script|function|file|node))"
)
_AFFIRMED = r"(?<!not )(?<!n't )(?<!yet )\b"
# "This is fixed on main" and "please git pull".
_SAYS_TO_UPDATE = lazy_regex(
    rf"\b(?:fixed|solved|resolved|install\w*)(?: [\w-]+){{0,2}} (?:in|on|from) {_BRANCH}"
    rf"|\b(?:(?:re)?install|pull|update to) {_BRANCH}|\bgit pull\b"
)
_HAS_UPDATED = lazy_regex(
    rf"{_AFFIRMED}(?:install\w*|buil[dt]\w*|version|i'm|i am)(?: (?!not )[\w-]+){{0,3}} (?:on|from) {_BRANCH}"
    r"|\b(?:i|after) (?:did |ran |a |`)*git pull\b"
)
_DID_NOT_HELP = lazy_regex(
    rf"{_AFFIRMED}tried\b|(?:not|n't) (?:\w+ )?(?:help|work|fix|solve)|\bno (?:luck|avail|effect)\b"
)
# A setting with its value, or a command. A bare name may have been tried with another value.
_HAS_A_VALUE = lazy_regex(r"\S[ =]+\S")


def has_tried(report: Report, answer: Ruling) -> bool:
    """Merely citing it is not enough, since people cite an issue by its title."""
    words, advice = report.reporter.words, answer.text.lower()
    if _SAYS_TO_UPDATE.search(advice) and _HAS_UPDATED.search(words):
        return True
    if not (failed := "\n".join(filter(_DID_NOT_HELP.search, words.split("\n")))):
        return False
    homes = {(answer.repository, number) for number in (answer.number, answer.comment_in)}
    if homes & linked_issues(report, answer.repository):
        return True
    steps = list(filter(_HAS_A_VALUE.search, (without_marks(code[0]) for code in CODE.finditer(advice))))
    return bool(steps) and all(re.search(rf"{re.escape(step)}(?!\.?\w)", failed) for step in steps)
