"""The knowledge base: from a report to its kind and its cause."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from classifier.adaptation import Adaptation
from classifier.diagnosis import REPLY_THRESHOLD, diagnose, silence_threshold
from classifier.model import Model, base_model
from classifier.report import Report
from classifier.rules import Hit
from knowledge.causes.assessment import Assessment
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.cause import Cause
from knowledge.checks import find_conflicts

# In log-odds of being the root cause: twelve to one.
_FAR_LIKELIER = 2.5


@dataclass(frozen=True)
class Knowledge:
    catalogue: Catalogue
    model: Model
    # What a repository's own threads add to the model.
    adaptation: Adaptation | None = None
    threshold: float = REPLY_THRESHOLD

    def assess(self, report: Report, kind: str | None = None) -> Assessment:
        """With a maintainer's word on the `kind`, only the causes of that kind count."""
        findings = tuple(find_conflicts(report))
        hits = tuple(self.catalogue.rules.match(report, {finding.id for finding in findings}))
        diagnosis = diagnose(report, hits, self.model, decisive=self.catalogue.own)
        if self.adaptation:
            diagnosis = self.adaptation.adjust(report, diagnosis)
        if kind:
            hits = tuple(hit for hit in hits if hit.rule.kind == kind)
            diagnosis = replace(
                diagnosis, chances={kind: 1.0} | {k: 0.0 for k in diagnosis.chances if k != kind}
            )
        diagnosis = replace(diagnosis, threshold=self.threshold, silence_threshold=silence_threshold(report))
        hit = self.catalogue.choose(hits, diagnosis.kind, report) if diagnosis.is_sure else None
        return Assessment(
            report.rooted_at(hit.error) if hit and hit.error and _tells_more(hit, report) else report,
            diagnosis,
            hits,
            findings,
            hit,
            by_own_cause=bool(hit and hit.rule.id in self.catalogue.own),
            first_root=report.root,
        )


def _tells_more(hit: Hit[Cause], report: Report) -> bool:
    """Whether the error that a cause matched is a better root than the one that was ranked first."""
    if not (report.root and hit.error) or report.root.is_messenger:
        return True
    # Only a narrow signature can vouch for a line that was never ranked. A broad one matches "build failed".
    is_vouched_for = not hit.rule.broad and hit.error not in report.errors
    return is_vouched_for or report.root.score - hit.error.score < _FAR_LIKELIER


def load_knowledge(extra: Mapping[str, str] | None = None) -> Knowledge:
    """The built-in knowledge, with a repository's cause files on top: their names and their texts."""
    return Knowledge(Catalogue(extra), base_model()) if extra else _built_in()


@cache
def _built_in() -> Knowledge:
    return Knowledge(Catalogue(), base_model())
