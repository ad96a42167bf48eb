"""How a check is declared."""

from collections.abc import Callable
from dataclasses import dataclass

from knowledge.checks.case import Case

Find = Callable[[Case], str | None]


@dataclass(frozen=True)
class Check:
    """A test of a report. `find` gives the message of the finding, or None."""

    id: str
    kinds: frozenset[str]
    find: Find
    topics: frozenset[str]


def check(check_id: str, *kinds: str, topics: str = "") -> Callable[[Find], Check]:
    """Make a function a check, whose finding can explain the `kinds`. `topics` are apart by spaces."""
    return lambda find: Check(check_id, frozenset(kinds), find, frozenset(topics.split()))
