"""Checks that find conflicts in a report's settings and environment."""

from classifier.report import Report
from knowledge.checks import batches, cuda, darknet, devices, memory, packages, precision, sizes
from knowledge.checks.case import Case
from knowledge.checks.finding import Finding

_CHECKS = tuple(
    check
    for topic in (sizes, darknet, memory, cuda, packages, precision, devices, batches)
    for check in topic.CHECKS
)
CHECK_IDS = frozenset(check.id for check in _CHECKS)


def find_conflicts(report: Report) -> list[Finding]:
    """The conflicts that the report proves, at most one for each check. In doubt, a check finds nothing."""
    case = Case(report)
    return [Finding(check.id, message, check.kinds) for check in _CHECKS if (message := check.find(case))]
