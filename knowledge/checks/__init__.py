"""Checks that find conflicts in a report's settings and environment."""

from classifier.report import Report
from knowledge.checks import batches, cuda, darknet, devices, memory, packages, precision, sizes
from knowledge.checks.case import Case
from knowledge.checks.check import Check
from knowledge.checks.finding import Finding

# In the order in which they are defined, which is that of their findings.
_CHECKS = tuple(
    check
    for topic in (sizes, darknet, memory, cuda, packages, precision, devices, batches)
    for check in vars(topic).values()
    if isinstance(check, Check)
)
CHECK_IDS = frozenset(check.id for check in _CHECKS)


def find_conflicts(report: Report) -> list[Finding]:
    """The conflicts that the report proves, at most one for each check. In doubt, a check finds nothing."""
    case = Case(report)
    return [
        Finding(check.id, message, check.kinds, check.topic)
        for check in _CHECKS
        if (message := check.find(case))
    ]
