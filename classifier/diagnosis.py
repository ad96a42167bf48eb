"""Naming the kind of a failure, and deciding whether to speak."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal

import numpy as np

from classifier.features import fields
from classifier.hashing import Floats
from classifier.intent import is_bare_log, is_request
from classifier.kinds import KINDS, LABELS, NONE, UNKNOWN
from classifier.model import Model
from classifier.report import Report
from classifier.rules import Hit, Rule
from classifier.tfidf import count
from classifier.votes import votes

Action = Literal["reply", "ask", "silent"]

REPLY_THRESHOLD = 0.7
# Speaking on a question costs more than missing a crash, so a small chance of one is enough for silence.
SILENCE_THRESHOLD = 0.1
_WITH_AN_ERROR, _WITH_A_FAILURE_TOLD, _WITH_A_TRACEBACK = 0.25, 0.65, 0.95
_DECISIVE = 7.0
_REMARK = 300


@dataclass(frozen=True)
class Diagnosis:
    """The chance of each label, the likeliest first."""

    chances: Mapping[str, float]
    # Below this confidence the kind is only a guess.
    threshold: float = REPLY_THRESHOLD
    # From this chance of `none` on, it is not taken for a crash.
    silence_threshold: float = SILENCE_THRESHOLD

    @property
    def kind(self) -> str:
        """Asked in turn: is it a crash, does it say how, and which kind is it then?"""
        none, unknown = self.chances[NONE], self.chances[UNKNOWN]
        if none >= max(0.5, self.silence_threshold):
            return NONE
        return UNKNOWN if unknown >= (1 - none) / 2 else self.likeliest_kinds[0]

    @property
    def alternatives(self) -> list[str]:
        """The other labels, the likeliest first."""
        kind = self.kind
        return [label for label in self.chances if label != kind]

    @property
    def confidence(self) -> float:
        return self.chances[self.kind]

    @property
    def likeliest_kinds(self) -> list[str]:
        """The kinds of failure alone, without `none` and `unknown`."""
        return [label for label in self.chances if label in KINDS]

    @property
    def is_crash(self) -> bool:
        return self.chances[NONE] < self.silence_threshold

    @property
    def is_sure(self) -> bool:
        """Whether it is a crash whose kind is known well enough to be named."""
        return self.is_crash and self.kind != UNKNOWN and self.confidence >= self.threshold


def diagnose(
    report: Report, hits: Sequence[Hit[Rule]], model: Model, decisive: Set[str] = frozenset()
) -> Diagnosis:
    """A rule whose id is in `decisive` settles the kind when it matches the root cause."""
    logits = model.blend.logits(votes(report, hits, model.tfidf.scores(count(fields(report)))))
    if report.root and report.root.frames and is_bare_log(report):
        logits[LABELS.index(NONE)] -= _DECISIVE  # nobody is asking anything: this is a traceback and no more
    if settled := _settled(report, hits, decisive):
        logits[LABELS.index(settled)] = logits.max() + _DECISIVE
    return diagnosis_of(logits)


def silence_threshold(report: Report) -> float:
    """An opening sentence that sounds like a wish must not outweigh what a program printed or did."""
    has_question = any(mark in f"{report.title}{report.prose}" for mark in "?？")
    if report.shows_error and report.errors[0].frames and not has_question:
        return _WITH_A_TRACEBACK
    if report.reporter.tells_of_a_failure:
        return _WITH_A_FAILURE_TOLD
    return _WITH_AN_ERROR if report.shows_error else SILENCE_THRESHOLD


def diagnosis_of(logits: Floats) -> Diagnosis:
    """From the log-odds of each of `LABELS`."""
    odds = np.exp(logits - logits.max())
    chances = (odds / odds.sum()).tolist()
    return Diagnosis(dict(sorted(zip(LABELS, chances, strict=True), key=lambda pair: -pair[1])))


def _settled(report: Report, hits: Sequence[Hit[Rule]], decisive: Set[str]) -> str | None:
    """The label, in the cases that are too plain to be put to a vote."""
    if is_request(report):
        return NONE
    places = ("root",) if report.shows_error else ("root", "error", "text")
    signed = [hit for hit in hits if hit.place in places]
    if own := next((hit for hit in signed if hit.rule.id in decisive), None):
        return own.rule.kind
    # A log that shows no error may still come with a sentence before or after it: "it hangs here".
    ends = f"{report.text[:_REMARK]}\n{report.text[-_REMARK:]}"
    described = any(hit.place == "symptom" and hit.matched in ends for hit in hits)
    return NONE if is_bare_log(report) and not (signed or described or report.shows_error) else None
