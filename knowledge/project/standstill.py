"""A project that has stood still and pins nothing is best run on the libraries of its day."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from knowledge.project.changes import Change

_STILL = timedelta(days=365)


@dataclass(frozen=True)
class Standstill:
    # The day after its requirements or its code last changed.
    day: date
    # The file that lists its requirements.
    path: str


def find_standstill(
    latest: str | None,
    now: date,
    requirements: str,
    failing: str,
    commits_touching: Callable[[str], Sequence[Change]] | None,
) -> Standstill | None:
    """`latest` is the time of its last commit, which may have changed only the README."""
    if not latest or now - date.fromisoformat(latest[:10]) < _STILL:
        return None
    paths = requirements, failing.partition("/")[0]
    times = (
        [commit.at or "" for path in paths for commit in commits_touching(path)] if commits_touching else []
    )
    changed = max(times, default="") or latest
    return Standstill(date.fromisoformat(changed[:10]) + timedelta(days=1), requirements)
