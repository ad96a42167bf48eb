"""From an error to the part of a library that it is about, and that part's history."""

import re
from dataclasses import replace

from classifier.logs.types import LoggedError
from knowledge.releases.drift import Drift
from knowledge.releases.environment import Environment
from knowledge.releases.history import Histories
from knowledge.releases.missing import Missing
from knowledge.releases.tracing.calls import drifts_of_a_call
from knowledge.releases.tracing.failure import Failure
from knowledge.releases.tracing.names import drifts_of_a_name

# Python found something else under the library's name, or has not finished importing it.
_NOT_THE_LIBRARY = re.compile(
    r"partially initialized|circular import|unknown location|is not a package|consider renaming"
    r"|' \((?![^()]{0,400}(?:-packages|[/\\]src)[/\\])[^()]{1,400}\.py\)"
)
# They are released together, under one version.
_TWINS = {"lightning", "pytorch-lightning"}


def find_drift(
    error: LoggedError, missing: Missing, environment: Environment, histories: Histories
) -> Drift | None:
    """The first that some release would satisfy. Failing that, the first tells what was never there."""
    if _NOT_THE_LIBRARY.search(error.message):
        return None
    trace = drifts_of_a_name if missing.sort in ("module", "name", "attribute") else drifts_of_a_call
    drifts = [
        drift for drift in trace(Failure(error, missing, environment, histories)) if drift.history.fails
    ]
    if not (fitting := [drift for drift in drifts if drift.history.works]):
        return next(iter(drifts), None)
    best, name = fitting[0], fitting[0].history.library.name
    rivals = {drift.history.library.name for drift in fitting if drift.owner == best.owner} - {name}
    rivals = {rival for rival in rivals if environment.prominence(rival) == environment.prominence(name)}
    if rivals | {name} == _TWINS:
        return replace(best, twin=rivals.pop())
    return None if rivals else best
