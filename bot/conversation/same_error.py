"""Telling a "same error" that is not. A wrong note costs more than none, so every doubt means silence."""

import re

from bot.conversation.relevance import own_words
from bot.reply import fenced
from classifier.kinds import KINDS
from classifier.report import Report
from knowledge.advice import Advice

_SURE = 0.9
_QUOTE_LENGTH = 200
# One fault often shows as several kinds of a group.
_RELATED = (
    {"gpu-oom", "gpu-fault", "distributed", "hardware"},
    {"gpu-oom", "host-oom"},
    {"host-oom", "worker", "terminated", "native-crash", "distributed", "hang", "storage"},
    {"gpu-fault", "index", "numerical"},
    {"gpu-fault", "gpu-setup", "native-crash", "hardware"},
    {"gpu-setup", "dependency", "build", "native-crash"},
    {"parallelism", "device", "distributed", "autograd"},
    {"checkpoint", "network", "data"},
    {"checkpoint", "shape", "index", "data", "config"},
)
# "I had the same error, and after upgrading I now get": its writer knows that this one differs.
_KNOWS = re.compile(
    r"\b(?:another|different|other|new|second|next) (?:\w+ )?(?:error|issue|problem|bug|one)|\bsimilar"
    r"|\b(?:solved|fixed|resolved|workaround|instead|now|then)\b|\bnot the same|解决|另一|新的",
    re.IGNORECASE,
)
_WORD = re.compile(r"[a-z]{3,}")


def reason_against_note(issue: Advice, comment: Advice, text: str) -> str | None:
    """None when the comment, whose whole text is `text`, clearly shows another kind of failure."""
    if reason := reason_in_comment(comment):
        return reason
    if not _is_clear(issue):
        return "the issue's own failure is not clear enough to compare with"
    kinds = {issue.diagnosis.kind, comment.diagnosis.kind}
    if len(kinds) == 1 or any(kinds <= group for group in _RELATED):
        return "the comment's failure is of the issue's kind, or of a related one"
    if _repeats(issue.report, text) or _repeats(comment.report, issue.report.whole):
        return "the comment and the issue have an error in common"
    if _KNOWS.search(own_words(comment.report.prose)):
        return "the comment's author seems to know that the failure differs"
    return None


def reason_in_comment(comment: Advice) -> str | None:
    return None if _is_clear(comment) else "the comment shows no clear failure"


def render_note(issue: Advice, comment: Advice, link: str) -> str:
    assert comment.cause and comment.report.root
    line = " ".join(comment.report.root.text.split())
    findings = [finding.message for finding in comment.telling_findings or comment.findings][:1]
    first_step = [f"Try first: {step}" for step in comment.checklist[:1]]
    return "\n\n".join(
        [
            f"**[That log]({link}) shows a different failure. Likely cause: {comment.cause.title}**",
            fenced(line if len(line) <= _QUOTE_LENGTH else line[:_QUOTE_LENGTH].rsplit(" ", 1)[0] + " …"),
            *findings,
            *first_step,
            f"In this issue {_clause(issue.diagnosis.kind)}, so its fixes may not help. "
            "If it persists, please open a new issue.",
            "<sub>Automatic note by trainmedic</sub>",
        ]
    )


def _clause(kind: str) -> str:
    return f"the failure is another ({KINDS[kind].meaning})"


def _is_clear(advice: Advice) -> bool:
    root = advice.report.root
    return bool(
        advice.diagnosis.action == "reply"
        and advice.diagnosis.confidence >= _SURE
        and advice.cause
        and not advice.by_symptom
        and advice.report.shows_error
        and root
        and not root.is_messenger
    )


def _repeats(report: Report, text: str) -> bool:
    """Whether `text` holds the report's root error, whatever its numbers."""
    words = _WORD.findall(report.root.message.lower())[:6] if report.root else []
    return " ".join(words) in " ".join(_WORD.findall(text.lower()))
