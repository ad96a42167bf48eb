"""A past thread as something to learn from: the report as first filed, and the best label for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from classifier.diagnosis import Diagnosis
from classifier.features import fields
from classifier.kinds import KINDS, NONE
from classifier.reading import read_report
from classifier.report import Addition, Report
from classifier.rules import Hit
from classifier.tfidf import Counts, count
from knowledge.archive.stored import StoredThread
from knowledge.causes.assessment import Assessment
from knowledge.causes.base import Knowledge
from knowledge.causes.cause import Cause

# Where a label came from, the most trusted first.
Source = Literal["correction", "issue label", "later in the thread", "rule", "unlabelled"]
BY_MAINTAINERS: frozenset[Source] = frozenset({"correction", "issue label"})

Reader = Callable[[str, str, Sequence[Addition]], Report]


@dataclass(frozen=True)
class Lesson:
    number: int
    counts: Counts
    # What the base model and the rules make of it.
    diagnosis: Diagnosis
    source: Source
    # The right answers. An issue may carry labels for several kinds.
    kinds: frozenset[str]
    # The id of the narrow cause that matches its root error.
    cause: str | None


@dataclass(frozen=True)
class Vote:
    """A 👍 or a 👎, by maintainers or else by the reporter, on a reply that named `kind`."""

    kind: str
    agrees: bool
    by_maintainers: bool


@dataclass(frozen=True)
class Teacher:
    """Labels threads. Its knowledge must be without an adaptation, or a model would learn from itself."""

    knowledge: Knowledge
    corrections: Mapping[int, str]
    label_kinds: Mapping[str, str]
    read: Reader = read_report
    votes: Mapping[int, Vote] = field(default_factory=dict)

    def lesson(self, stored: StoredThread) -> Lesson:
        filed = stored.as_filed
        assessment = self.knowledge.assess(self.read(filed.title, filed.body, ()))
        report = assessment.report
        if report.errors:
            # Advice may quote another error than the one that the diagnosis began from.
            report = report.rooted_at(max(report.errors, key=lambda error: error.score))
        hit = narrow_hit(assessment)
        source, kinds = self._label(stored, assessment)
        counts = replace(count(fields(report)), terms=())
        return Lesson(filed.number, counts, assessment.diagnosis, source, kinds, hit.rule.id if hit else None)

    def mapped_kinds(self, stored: StoredThread) -> frozenset[str]:
        """GitHub takes a label's name in any case."""
        labels = {label.casefold() for label in stored.thread.labels}
        return frozenset(kind for label, kind in self.label_kinds.items() if label.casefold() in labels)

    def _label(self, stored: StoredThread, assessment: Assessment) -> tuple[Source, frozenset[str]]:
        if corrected := self.corrections.get(stored.thread.number):
            return "correction", frozenset({corrected})
        if mapped := self.mapped_kinds(stored):
            return "issue label", mapped
        vote = self.votes.get(stored.thread.number)
        if vote and vote.agrees and vote.by_maintainers and vote.kind in KINDS:
            return "later in the thread", frozenset({vote.kind})
        # A 👎 names no better kind, and may be for the advice. It only keeps the answer from being taught.
        doubted = vote.kind if vote and not vote.agrees else None
        if (kind := _settled_kind(assessment)) and kind != doubted:
            return "rule", frozenset({kind})
        if (kind := self._shown_later(stored, assessment)) and kind != doubted:
            return "later in the thread", frozenset({kind})
        # Anyone can be a reporter. Their 👍 firms up the base model's own answer, and cannot choose another.
        if vote and vote.agrees and vote.kind == assessment.diagnosis.kind:
            return "later in the thread", frozenset({vote.kind})
        return "unlabelled", frozenset()

    def _shown_later(self, stored: StoredThread, assessment: Assessment) -> str | None:
        """The kind that a confirmed fix names, or else that the reporter's edits and follow-ups show."""
        thread, resolution = stored.thread, stored.resolution
        if assessment.diagnosis.kind == NONE:
            return None
        if resolution and resolution.confirmed:
            hits = self.knowledge.catalogue.rules.match(self.read("", resolution.text, ()))
            named = {hit.rule.kind for hit in hits if hit.place != "conditions" and not hit.rule.broad}
            # A fix also names what it ruled out, so it only decides between the kinds that were likely.
            if len(likely := named.intersection(assessment.diagnosis.likeliest_kinds[:3])) == 1:
                return likely.pop()
        # Once an error is on the table, a second one is usually the next problem.
        if (root := assessment.report.root) and root.frames and not root.is_messenger:
            return None
        before_fix = thread.comments[: resolution.comment if resolution else None]
        later = [Addition("comment", c.body) for c in before_fix if thread.is_reporters(c)]
        if not later and not stored.first_seen:
            return None
        return _settled_kind(self.knowledge.assess(self.read(thread.title, thread.body, later)))


def narrow_hit(assessment: Assessment) -> Hit[Cause] | None:
    """The cause that is written for the root error itself, and not for its whole family."""
    return next((hit for hit in assessment.hits if hit.place == "root" and not hit.rule.broad), None)


def _settled_kind(assessment: Assessment) -> str | None:
    hit = narrow_hit(assessment)
    agreed = hit and assessment.diagnosis.is_sure and assessment.diagnosis.kind == hit.rule.kind
    return assessment.diagnosis.kind if agreed else None
