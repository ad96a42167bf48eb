"""Whoever has given the fix needs no advice, only news."""

from collections.abc import Sequence
from dataclasses import replace

from classifier.report import Report
from knowledge.statement import Statement

_NEWS = ("project/fixed-upstream", "project/regression", "project/ours")


def without_lectures(proposed: Sequence[Statement], report: Report) -> list[Statement]:
    if not report.reporter.has_given_the_fix:
        return list(proposed)
    return [
        s
        if s.is_trusted or s.ruled_out or s.id.startswith(_NEWS)
        else replace(s, ruled_out="the reporter has given the fix")
        for s in proposed
    ]
