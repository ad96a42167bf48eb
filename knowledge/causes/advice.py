"""What the causes and the checks say about one report."""

from dataclasses import dataclass

from classifier.diagnosis import Diagnosis
from classifier.logs.types import LoggedError
from classifier.report import Report
from classifier.rules import Hit
from knowledge.causes.cause import Cause
from knowledge.checks.finding import Finding


@dataclass(frozen=True)
class CauseAdvice:
    """The texts are Markdown, in which whatever came from the report stands in code spans."""

    report: Report
    diagnosis: Diagnosis
    hits: tuple[Hit[Cause], ...]
    findings: tuple[Finding, ...]
    cause: Cause | None = None
    # The cause was matched by the reporter's words, and not by any error in the report.
    by_symptom: bool = False
    explanation: str = ""
    checklist: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    # The cause is one that the repository added.
    by_own_cause: bool = False
    # The error that the diagnosis began from, where the advice is about another.
    first_root: LoggedError | None = None

    @property
    def telling_findings(self) -> list[Finding]:
        """The findings that can explain this kind of failure."""
        return [finding for finding in self.findings if self.diagnosis.kind in finding.kinds]
