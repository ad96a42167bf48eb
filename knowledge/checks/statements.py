"""What the checks propose: each finding that can explain the failure, and a word on a leaked credential."""

from collections.abc import Iterable, Iterator

from classifier.diagnosis import Diagnosis
from classifier.report import Report
from knowledge.checks.finding import Finding
from knowledge.statement import Statement

_LIKELY_KIND = 0.15


def check_statements(findings: Iterable[Finding], diagnosis: Diagnosis) -> Iterator[Statement]:
    for finding in findings:
        if (chance := sum(diagnosis.chances[kind] for kind in finding.kinds)) >= _LIKELY_KIND:
            evidence = {"chance of its kind": chance}
            yield Statement(
                f"check/{finding.id}",
                "check",
                "step",
                finding.id,
                finding.message,
                evidence=evidence,
                settles=finding.topics,
            )


def credential_statements(report: Report) -> Iterator[Statement]:
    if report.credentials:
        text = (
            f"**Your report seems to hold a credential ({', '.join(report.credentials)}).** "
            "Revoke it and make a new one: editing the issue leaves it in the history."
        )
        yield Statement("check/credential", "check", "request", "credential", text, is_trusted=True)
