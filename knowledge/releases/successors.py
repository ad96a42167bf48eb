"""What to write instead: a name's new place, its replacement, or the real name that it resembles."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from knowledge.releases.drift import Drift
from knowledge.releases.facts import ITSELF, PRESENT, Kind
from knowledge.releases.history import Histories, History
from knowledge.releases.lookup import Found, Lookup
from knowledge.releases.release import years_between
from knowledge.releases.signature import TO_THE_BASE, Signature

_PRIVATE = re.compile(r"\.(?:_|src\b|externals?\b)")
_TYPO = 0.84


def new_place(drift: Drift, last: int, theirs: int, histories: Histories) -> str | None:
    """The module to import it from in the release `theirs`. `last` is the last that had it in the old one."""
    name, library = drift.missing.name, drift.history.library
    if drift.missing.sort not in ("module", "name") or not name:
        return None
    lookup = histories.lookup(library)
    before = lookup.resolve(drift.wanted).within(1 << last).bindings
    for binding in before:
        if (
            binding.kind == Kind.IMPORT
            and binding.details[0].endswith(f".{name}")
            and histories.index.owner(binding.details[0]) is not library
        ):
            return binding.details[0].rpartition(".")[0]
    definitions = [binding for binding in lookup.named(name).bindings if ":" not in binding.scope]
    # A move leaves the name in both places for a while.
    ages = (years_between(one.published, library.releases[last].published) for one in library.releases[:last])
    then = max((place for place, age in enumerate(ages) if age >= 1), default=last)
    earlier = {binding.scope for binding in definitions if binding.releases >> then & 1}
    earlier -= {binding.scope for binding in before}
    now = [binding for binding in definitions if binding.releases >> theirs & 1]
    # A namesake that was there all along is the same thing only if the old place was its close kin.
    kin = drift.owner.rpartition(".")[0] if drift.owner.count(".") > 1 else "?"
    homes = {b.scope for b in now if b.scope not in earlier} or {
        b.scope for b in now if b.scope.rpartition(".")[0] == kin
    }
    if len(homes) != 1 or not before:
        return None
    parts = homes.pop().split(".")
    places = (".".join(parts[:length]) for length in range(1, len(parts) + 1))
    return next(
        (p for p in places if not _PRIVATE.search(p) and lookup.member(p, name).releases >> theirs & 1), None
    )


def replacement(drift: Drift, theirs: int, histories: Histories) -> str | None:
    """What its deprecation named, if the release `theirs` has that."""
    history, missing = drift.history, drift.missing
    lookup = histories.lookup(history.library)
    found = history.found if missing.sort == "keyword" else history.found | lookup.defined(history.found)
    modules = dict.fromkeys(binding.scope.partition(":")[0] for binding in found.bindings)
    notices = [one for module in modules for one in lookup.said(module, missing.name, Kind.INSTEAD)]
    for notice in sorted(notices, key=lambda one: -one.releases):
        new = notice.details[0]
        if missing.sort == "keyword":
            there = [lookup.accepting(_functions(lookup, drift), new)]
        else:
            there = [
                lookup.inside(history.owners, new),
                lookup.resolve(new),
                lookup.resolve(f"{drift.owner.partition('.')[0]}.{new}"),
            ]
        if new != missing.name and any(one.releases >> theirs & 1 for one in there):
            return new
    return None


def nearest(drift: Drift, theirs: int, histories: Histories) -> str | None:
    """For a name that no release has."""
    history, wanted = drift.history, drift.missing.name
    lookup = histories.lookup(history.library)
    if drift.missing.sort == "keyword":
        names = _parameters(lookup, _functions(lookup, drift).within(1 << theirs))
        related = [name for name in names if _is_related(wanted, name)]
        return _closest(wanted, names) or (related[0] if len(related) == 1 else None)
    if drift.missing.sort in ("name", "attribute"):
        return _closest(wanted, _names(lookup, history, theirs))
    return None


def _functions(lookup: Lookup, drift: Drift) -> Found:
    return lookup.signatures(drift.history.owners, drift.owner.partition(".")[2])


def _parameters(lookup: Lookup, functions: Found, depth: int = 5) -> list[str]:
    names = []
    for function in functions.bindings:
        if function.kind == Kind.FUNCTION:
            names += Signature(function.details).keywords
        if TO_THE_BASE in function.details and depth:
            names += _parameters(
                lookup, lookup.inherited(function.scope, function.name).within(function.releases), depth - 1
            )
    return list(dict.fromkeys(names))


def _names(lookup: Lookup, history: History, theirs: int) -> set[str]:
    scopes = [owner.inside for owner in history.owners.within(1 << theirs).bindings]
    names = {name for scope in scopes for name in lookup.library.names(scope) if name != ITSELF}
    return {
        name
        for name in names
        if any(one.releases >> theirs & 1 for scope in scopes for one in lookup.said(scope, name, *PRESENT))
    }


def _closest(wanted: str, names: Iterable[str]) -> str | None:
    by_plain = {name.lower().replace("_", ""): name for name in names if not name.startswith("_")}
    plain = wanted.lower().replace("_", "")
    # A long name may differ in a whole word and still be alike.
    least = max(_TYPO, 1 - 1.5 / len(plain or "?"))
    return next((by_plain[one] for one in get_close_matches(plain, by_plain, 1, least)), None)


def _is_related(wanted: str, name: str) -> bool:
    """As "learning_rate" is to "lr", "epochs" to "max_epochs" and "test_ratio" to "test_size"."""
    words, others = wanted.split("_"), name.split("_")
    is_initials = name == "".join(word[:1] for word in words) or wanted == "".join(
        word[:1] for word in others
    )
    is_counted = name in (f"max_{wanted}", f"num_{wanted}", f"n_{wanted}")
    is_sibling = len(words) == len(others) == 2 and words[0] == others[0] and len(words[0]) > 3
    return (
        (is_initials and len(words) + len(others) > 2) or is_counted or (is_sibling and others[1] != "kwargs")
    )
