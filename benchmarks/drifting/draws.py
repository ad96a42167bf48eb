"""Drifts drawn at random, each with a script that fails on one side of its boundary."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, takewhile
from typing import get_args

from drifting.environments import Outcome, Script
from drifting.things import Sort, Thing, drawn, lot

PER_BOUNDARY = 4

# With {} for the name.
_ERRORS = {
    "module": r"^\w+: .*No module named '[\w.]+\.{}'",
    "name": r"(?:import name|no attribute) \W{}\b|\b{}\W* (?:was|has been) removed",
    "attribute": r"no attribute \W{}\b|^AttributeError: {}$|\b{}\W* (?:was|has been) removed",
    "keyword": r"(?:[Uu]nexpected|[Uu]nknown|recognized|positional-only) .{0,60}\b{}\b",
}


@dataclass(frozen=True)
class Draw:
    thing: Thing
    script: Script
    # The places of two adjacent releases, by what the index says of them.
    works: int
    fails: int

    @property
    def change(self) -> str:
        return "removed" if self.works < self.fails else "added"

    def is_its_error(self, outcome: Outcome) -> bool:
        pattern = _ERRORS[self.thing.sort].replace("{}", self.thing.name)
        return self._is_at_the_end(outcome) and bool(re.search(pattern, outcome.error, re.DOTALL))

    def gets_past(self, outcome: Outcome) -> bool:
        """The script found the thing. An earlier error, as of a missing dependency, shows nothing."""
        if not outcome.error:
            return True
        if self.is_its_error(outcome) or not self._is_at_the_end(outcome):
            return False
        if self.thing.sort == "module":
            return f"/{str(self.thing).replace('.', '/')}" in outcome.traceback
        if self.thing.sort == "keyword":
            # A decorator may refuse the dummy arguments before Python has looked at the keywords.
            function = self.thing.owner.rpartition(".")[2]
            entered = rf", in (?:{function}|__init__)\n|\(\) missing \d+ required"
            return bool(re.search(entered, outcome.traceback))
        return self.thing.sort == "attribute"

    def _is_at_the_end(self, outcome: Outcome) -> bool:
        return outcome.line == self.script.text.count("\n")


def draw_drifts(things: Sequence[Thing], usable: Sequence[bool], boundaries: int, seed: str) -> list[Draw]:
    """Each sort in turn, and removed as often as added, or new names would be nearly all."""
    changing = [thing for thing in things if thing.has and thing.lacks]
    places = [place for place in range(len(usable) - 1) if usable[place] and usable[place + 1]]
    at_each = (_at(place, changing, seed) for place in sorted(places, key=lambda place: lot(seed, place)))
    chosen = islice(filter(None, (list(islice(draws, PER_BOUNDARY)) for draws in at_each)), boundaries)
    return [draw for draws in chosen for draw in draws]


def _at(place: int, things: Sequence[Thing], seed: str) -> Iterator[Draw]:
    left = {
        (thing, works, fails)
        for works, fails in ((place, place + 1), (place + 1, place))
        for thing in things
        if thing.has >> works & 1 and thing.lacks >> fails & 1
    }
    for turn, sort in enumerate(cycle(sorted(get_args(Sort), key=lambda sort: lot(seed, place, sort)))):
        if not left:
            return
        works = drawn({works for thing, works, _ in left if thing.sort == sort}, seed, place, turn)
        if thing := drawn((one for one, side, _ in left if one.sort == sort and side == works), seed):
            fails = 2 * place + 1 - works
            left.remove((thing, works, fails))
            yield Draw(thing, script_for(thing, thing.name, 3 << place, seed), works, fails)


def script_for(thing: Thing, name: str, releases: int, seed: str) -> Script:
    """Its last line uses `name` in the place of the thing."""
    module, (owner, _, method) = thing.module, thing.owner.partition(".")
    is_direct = lot(seed, "form", thing) % 2
    if thing.sort == "module":
        return Script(f"import {module}.{name}\n", (module,))
    if thing.sort == "name":
        text = f"from {module} import {name}" if is_direct else f"import {module}\nprint({module}.{name})"
        return Script(f"{text}\n", (module,))
    # Most classes cannot be built without data or a model.
    unbuilt = f"thing = {owner}.__new__({owner})\n"
    if thing.sort == "keyword":
        call = f"({'None, ' * _required(thing, releases)}{name}=None)"
        use = f"{unbuilt}thing.{method}{call}" if method else f"result = {owner}{call}"
    elif thing.is_method:
        use = f"print({owner}.{name})" if is_direct else f"{unbuilt}step = thing.{name}"
    else:
        use = f"try:\n    thing = {owner}()\nexcept Exception:\n    thing = {owner}\nvalue = thing.{name}"
    return Script(f"from {module} import {owner}\n{use}\n", (module,))


def _required(thing: Thing, releases: int) -> int:
    """How many positional arguments before the keyword all of these releases require."""
    return min(
        len(list(takewhile(lambda word: word.isidentifier() and word != thing.name, one.words)))
        for one, some in thing.signatures
        if some & releases
    )
