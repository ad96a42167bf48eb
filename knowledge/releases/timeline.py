"""A name's history, in words."""

import re
from collections.abc import Iterator
from itertools import groupby

from knowledge.releases.facts import ITSELF, Kind
from knowledge.releases.history import Histories, History
from knowledge.releases.index import ReleaseIndex
from knowledge.releases.library import Library

_ASKED = re.compile(r"(\w+(?:\.\w+)*)(?:\((\w+)=?\))?", re.ASCII)


def timeline(asked: str, index: ReleaseIndex) -> list[str]:
    """Of `a.b.name`, `a.b.function(argument)` or a bare name. Empty if no release is known to have it."""
    if not (parts := _ASKED.fullmatch(asked)):
        return []
    name, keyword = parts.groups()
    histories = Histories(index)
    lines = []
    for full in [name] if index.owner(name) else _full_names(name, histories):
        if (history := _history(full, keyword, histories)) and history.works:
            shown = f"{full}({keyword})" if keyword else full
            lines += [f"{shown}, in {history.library.name}:", *(f"  {line}" for line in _runs(history))]
    return lines


def coverage(library: Library) -> str:
    first, last = library.releases[0], library.releases[-1]
    day = f" ({last.published})" if last.published else ""
    return f"{library.name}: {len(library.releases)} releases, from {first.version} to {last.version}{day}"


def _full_names(name: str, histories: Histories) -> Iterator[str]:
    first, dot, rest = name.partition(".")
    for library in filter(None, map(histories.index.library, histories.index.names)):
        scopes = dict.fromkeys(binding.scope for binding in histories.lookup(library).named(first).bindings)
        yield from (f"{scope.replace(':', '.')}.{first}{dot}{rest}" for scope in scopes)


def _history(name: str, keyword: str | None, histories: Histories) -> History | None:
    if not (library := histories.index.owner(name)):
        return None
    if keyword:
        return histories.of_keyword(library, histories.lookup(library).resolve(name), "", keyword)
    is_module = library.having(name, ITSELF, Kind.MODULE)
    return histories.of_module(name) if is_module else histories.of_name(name)


def _runs(history: History) -> Iterator[str]:
    def state(place: int) -> str:
        states = {"optional": history.conditional, "there": history.works, "not known": history.unsure}
        return next((word for word, releases in states.items() if releases >> place & 1), "absent")

    releases = history.library.releases
    for word, run in groupby(range(len(releases)), state):
        places = list(run)
        ends = dict.fromkeys(releases[place].version for place in (places[0], places[-1]))
        yield f"{word:<9}  {' to '.join(ends)}"
