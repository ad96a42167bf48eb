"""Telling a "same error" that is not. A wrong note costs more than none, so every doubt means silence."""

import re
from collections.abc import Sequence

from bot.issues.triggers import the_claim
from classifier.kinds import KINDS
from classifier.report import Report
from knowledge.advice import Advice
from knowledge.causes.assessment import Assessment
from knowledge.markdown import fenced

_SURE = 0.9
_RULED_OUT = 0.02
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
    r"|\b(?:solved|fixed|resolved|workaround|instead)\b|\bnot the same|解决|另一|新的",
    re.IGNORECASE,
)
# These tell only right beside the claim, since logs use them too.
_MOVES_ON = re.compile(r"\b(?:now|then|after|previously|earlier)\b", re.IGNORECASE)
_CLASS = re.compile(r"\b[A-Z]\w{1,40}Error\b")
_WORD = re.compile(r"[a-z]{3,}")


def reason_against_note(
    issue: Assessment, comment: Assessment, text: str, earlier: Sequence[str]
) -> str | None:
    """None when the comment, whose whole text is `text`, clearly shows another kind of failure.

    `earlier` holds the comments before it, any of which its "same" may refer to.
    """
    if reason := reason_in_comment(comment):
        return reason
    if not issue.diagnosis.is_crash or issue.diagnosis.kind not in KINDS or not _shows_root(issue):
        return "the issue's own failure is not clear enough to compare with"
    kind = comment.diagnosis.kind
    related = {kind}.union(*(group for group in _RELATED if kind in group))
    if issue.diagnosis.kind in related or issue.diagnosis.chances[kind] >= _RULED_OUT:
        return "the comment's failure may be of the issue's kind, or of a related one"
    seen = "\n".join([issue.report.whole, *earlier])
    if (
        _repeats(issue.report, text)
        or _repeats(comment.report, seen)
        or _same_class(issue.report, comment.report)
    ):
        return "the comment and the thread have an error in common"
    claim = the_claim(text) or ""
    if _MOVES_ON.search(claim) or _KNOWS.search(f"{claim}\n{comment.report.prose}"):
        return "the comment's author seems to know that the failure differs"
    return None


def reason_in_comment(comment: Assessment) -> str | None:
    return None if _is_clear(comment) else "the comment shows no clear failure"


def render_note(comment: Advice, link: str) -> str:
    assert comment.cause and comment.report.root
    line = " ".join(comment.report.root.text.split())
    # A conflict in their settings that does not explain this failure would be their next one.
    findings = list(dict.fromkeys(f.message for f in (*comment.telling_findings, *comment.findings)))[:2]
    first_step = [f"Try first: {s.text}" for s in comment.selection.shown if s.role == "step" and s.cause][:1]
    return "\n\n".join(
        [
            f"**[That log]({link}) shows a different failure. Likely cause: {comment.cause.title}**",
            fenced(line if len(line) <= _QUOTE_LENGTH else line[:_QUOTE_LENGTH].rsplit(" ", 1)[0] + " …"),
            *findings,
            *first_step,
            "The fixes in this thread are for another error. If yours persists, please open a new issue.",
            "<sub>Automatic note by trainmedic</sub>",
        ]
    )


def _is_clear(assessment: Assessment) -> bool:
    is_sure = assessment.diagnosis.is_sure and assessment.diagnosis.confidence >= _SURE
    return is_sure and assessment.cause is not None and not assessment.by_symptom and _shows_root(assessment)


def _shows_root(assessment: Assessment) -> bool:
    return assessment.report.shows_error and not assessment.report.errors[0].is_messenger


def _same_class(first: Report, second: Report) -> bool:
    """Two KeyErrors can have one cause, though the classifier goes by their keys."""
    one, other = (_CLASS.search(report.errors[0].message) for report in (first, second))
    return bool(one and other and one[0] == other[0] != "RuntimeError")


def _repeats(report: Report, text: str) -> bool:
    """Whether `text` holds the report's root error, whatever its numbers."""
    words = _WORD.findall(report.root.message.lower())[:6] if report.root else []
    return " ".join(words) in " ".join(_WORD.findall(text.lower()))
