"""What the classifier, the causes and the checks make of one report."""

from dataclasses import dataclass

from classifier.diagnosis import Diagnosis
from classifier.logs.types import LoggedError
from classifier.report import Report
from classifier.rules import Hit
from knowledge.causes.cause import Cause
from knowledge.checks.finding import Finding


@dataclass(frozen=True)
class Assessment:
    report: Report
    diagnosis: Diagnosis
    hits: tuple[Hit[Cause], ...]
    findings: tuple[Finding, ...]
    # The cause that fits best, once the kind is sure enough.
    hit: Hit[Cause] | None = None
    # That cause is one that the repository added.
    by_own_cause: bool = False
    # The error that the diagnosis began from. The report is rooted at the one that the cause matched.
    first_root: LoggedError | None = None

    @property
    def cause(self) -> Cause | None:
        return self.hit.rule if self.hit else None

    @property
    def error(self) -> LoggedError | None:
        """The one that the advice is about. A default cause says nothing of the line that it matched."""
        hit = self.hit
        if hit and hit.error and (not hit.rule.default or hit.error is self.first_root):
            return hit.error
        return self.report.root

    @property
    def diagnosed_report(self) -> Report:
        """The report as the classifier saw it, before the cause moved its root."""
        return self.report.rooted_at(self.first_root) if self.first_root else self.report

    @property
    def by_symptom(self) -> bool:
        """The cause was matched by the reporter's words, and not by any error in the report."""
        return bool(self.hit and self.hit.place == "symptom")

    @property
    def telling_findings(self) -> list[Finding]:
        """The findings that can explain this kind of failure."""
        return [finding for finding in self.findings if self.diagnosis.kind in finding.kinds]
