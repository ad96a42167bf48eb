"""Checks that find conflicts in a report's settings and environment, and read its failing line.

A false finding is worse than none, so a check keeps quiet when the report leaves room for doubt. Many fire on
no report of the training data, and their only evidence is their test cases.
"""

from classifier.report import Report
from knowledge.checks import (
    batches,
    cuda,
    darknet,
    devices,
    host_memory,
    memory,
    nones,
    options,
    packages,
    paths,
    precision,
    script,
    shapes,
    sizes,
    weights,
)
from knowledge.checks.case import Case
from knowledge.checks.check import Check
from knowledge.checks.finding import Finding

_OF_THE_SETUP = (sizes, darknet, memory, cuda, packages, precision, devices, batches)
_OF_THE_ERROR = (nones, script, shapes, weights, paths, options, host_memory)
# In the order in which they are defined, which is that of their findings.
_CHECKS = tuple(
    check
    for module in (*_OF_THE_SETUP, *_OF_THE_ERROR)
    for check in vars(module).values()
    if isinstance(check, Check)
)
CHECK_IDS = frozenset(check.id for check in _CHECKS)


def find_conflicts(report: Report) -> list[Finding]:
    """The conflicts that the report proves, at most one for each check. In doubt, a check finds nothing."""
    case = Case(report)
    return [
        Finding(check.id, message, check.kinds, check.topics)
        for check in _CHECKS
        if (message := check.find(case))
    ]
