"""Whether a report is worth asking the release index about, and what its answer rules out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from classifier.logs.types import LoggedError
from classifier.report import Report
from knowledge.causes.assessment import Assessment
from knowledge.releases.age import seems_older
from knowledge.releases.index import ReleaseIndex
from knowledge.releases.missing import Missing, read_missing
from knowledge.statement import Statement

if TYPE_CHECKING:
    from knowledge.releases.environment import ProjectNeeds

_CHAINED = 4
_INSTALLED = re.compile(r"-packages/|/src/")


def with_release_statements(
    proposed: Sequence[Statement],
    assessment: Assessment,
    index: ReleaseIndex,
    project: "ProjectNeeds | None" = None,
    filed: str | None = None,
) -> list[Statement]:
    report = assessment.diagnosed_report
    if not (root := report.root) or assessment.by_own_cause:
        return list(proposed)
    missing = read_missing(root)
    may_be_a_check = not missing and (not root.frames or _INSTALLED.search(root.frames[-1].path))
    is_older = bool(may_be_a_check) and seems_older(report.reporter.words, root.message)
    if not (missing or is_older or (may_be_a_check and project)):
        return list(proposed)
    # Only now, so that a diagnosis that has no use for the index does not wait for its code.
    from knowledge.releases.environment import Environment, ProjectNeeds
    from knowledge.releases.proposing import check_statement, drift_statement

    environment = Environment(report, index, project or ProjectNeeds(), filed)
    if not missing:
        return [*proposed, *filter(None, [check_statement(root, environment, is_older)])]
    if not (statement := drift_statement(_as_first_raised(report, root, missing), missing, environment)):
        return list(proposed)
    return [*map(_beside_a_drift, proposed), statement]


def warm_up(index: ReleaseIndex) -> None:
    """Load the code and open the files that the first report to need them would wait for."""
    import_module("knowledge.releases.proposing")
    for name in index.names:
        index.library(name)


def _as_first_raised(report: Report, root: LoggedError, missing: Missing) -> LoggedError:
    """A lazy import raises the error again in its own words, and without the frame that asked."""
    same = [error for error in report.errors[:_CHAINED] if error.frames and read_missing(error) == missing]
    return next((error for error in same if "Failed to import" not in error.message), root)


def _beside_a_drift(statement: Statement) -> Statement:
    """The causes can add only what to write instead."""
    if (statement.source == "cause" and statement.topic != "replacement") or statement.role == "request":
        return replace(statement, ruled_out=statement.ruled_out or "the library's releases answer it")
    return statement
