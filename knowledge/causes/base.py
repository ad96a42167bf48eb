"""The knowledge base: from a report to advice."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from classifier.adaptation import Adaptation
from classifier.diagnosis import REPLY_THRESHOLD, diagnose
from classifier.model import Model, base_model
from classifier.report import Report
from knowledge.causes.advice import CauseAdvice
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.checklist import checklist, fill
from knowledge.causes.requests import missing
from knowledge.checks import find_conflicts

_BASICS = ("traceback", "command", "versions")


@dataclass(frozen=True)
class Knowledge:
    catalogue: Catalogue
    model: Model
    # What a repository's own threads add to the model.
    adaptation: Adaptation | None = None
    threshold: float = REPLY_THRESHOLD

    def advise(self, report: Report) -> CauseAdvice:
        findings = tuple(find_conflicts(report))
        found = {finding.id for finding in findings}
        hits = tuple(self.catalogue.rules.match(report, found))
        diagnosis = diagnose(report, hits, self.model, decisive=self.catalogue.own)
        if self.adaptation:
            diagnosis = self.adaptation.adjust(report, diagnosis)
        diagnosis = replace(diagnosis, threshold=self.threshold)
        advice = CauseAdvice(report, diagnosis, hits, findings)
        if diagnosis.action == "silent":
            return advice
        hit = self.catalogue.choose(hits, diagnosis.kind, report)
        if diagnosis.action == "ask" or not hit:
            passed_on = (
                report.root and report.root.is_messenger and "KeyboardInterrupt" not in report.root.text
            )
            return replace(
                advice, missing=missing(("first-error", *_BASICS[1:]) if passed_on else _BASICS, report)
            )
        if hit.error:
            # The reply quotes the error that its advice is about.
            report = report.rooted_at(hit.error)
        return replace(
            advice,
            report=report,
            cause=hit.rule,
            by_own_cause=hit.rule.id in self.catalogue.own,
            first_root=advice.report.root,
            by_symptom=hit.place == "symptom",
            explanation=fill(hit.rule.explanation, hit.groups, report),
            checklist=checklist(hit, report, found),
            missing=missing(hit.rule.ask, report),
        )


def load_knowledge(extra: Mapping[str, str] | None = None) -> Knowledge:
    """The built-in knowledge, with a repository's cause files on top: their names and their texts."""
    return Knowledge(Catalogue(extra), base_model()) if extra else _built_in()


@cache
def _built_in() -> Knowledge:
    return Knowledge(Catalogue(), base_model())
