"""A GitHub that fails in every way in turn, for as long as the run lasts."""

import itertools
from collections import Counter
from random import Random
from typing import Any

from tests.rigs.fake_github.faults import Fault, Faults

_WAIT = {"Retry-After": "1"}
_ANY: dict[str, dict[str, Any]] = {
    "502": {},
    "time-out": {"hangs": True},
    "403": {"status": 403, "message": "You have exceeded a secondary rate limit.", "headers": _WAIT},
    "429": {"status": 429, "message": "Too Many Requests", "headers": _WAIT},
}
_TAKEN: dict[str, dict[str, Any]] = {
    "502 after the write": {"lands": "at once"},
    "time-out after the write": {"lands": "at once", "hangs": True},
}
_LATE: dict[str, dict[str, Any]] = {"502 and a late write": {"lands": "late"}}
# Which requests, one in how many of them fails, and how.
_TARGETS = {
    "new comments": (r"POST .*/issues/\d+/comments", 5, _TAKEN | _LATE | _ANY),
    "other writes": (r"(?!POST .*/issues/\d+/comments$)(POST|PATCH|PUT|DELETE) .*", 5, _TAKEN | _ANY),
    "reads": (r"GET .*", 40, _ANY),
}
_ARMED = 4


class Outages:
    """With `harshness` 2, twice as many requests fail."""

    def __init__(self, faults: Faults, chance: Random, harshness: float) -> None:
        self._faults, self._chance, self._harshness = faults, chance, harshness
        self._ways = {target: itertools.cycle(ways) for target, (_, _, ways) in _TARGETS.items()}
        self._set: dict[str, list[tuple[str, Fault]]] = {target: [] for target in _TARGETS}

    def top_up(self) -> None:
        """Keep a few faults waiting. The fake GitHub takes those for the same requests one after another."""
        for target, (request, one_in, ways) in _TARGETS.items():
            while sum(fault.times for _, fault in self._set[target][-_ARMED:]) < _ARMED:
                way = next(self._ways[target])
                gap = self._chance.randint(0, max(0, round(2 * (one_in / self._harshness - 1))))
                self._set[target].append((way, self._faults.add(Fault(request, after=gap, **ways[way]))))

    def report(self) -> list[str]:
        """Print the faults that really struck. A kind that never did makes the run prove too little."""
        everywhere: Counter[str] = Counter()
        for target, (_, _, ways) in _TARGETS.items():
            struck = Counter(way for way, fault in self._set[target] if fault.struck.is_set())
            print(f"faults on {target}: " + ", ".join(f"{way} x{struck[way]}" for way in ways))
            everywhere += struck
        return [f"no {way} struck" for way in _TAKEN | _LATE | _ANY if not everywhere[way]]
