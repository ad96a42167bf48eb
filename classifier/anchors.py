"""Anchors: plain texts, one of which is in every match of a pattern. They let most patterns be skipped."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Generic, TypeVar

import ahocorasick

_OPTIONAL = r"(?P<{}>[?*]|\{{[^}}]*\}})?"
_TOKEN = re.compile(
    r"(?P<text>(?:[^\\\[(){|.*+?^$]+|\\\W)+)"
    + _OPTIONAL.format("last_varies")
    + r"|(?P<open>\((?:\?:|\?P?<\w+>|(?P<special>\?))?)|(?P<close>\))"
    + _OPTIONAL.format("group_varies")
    + r"|(?P<bar>\|)"
    r"|\\(?:x\w\w|u\w{4}|U\w{8}|[pPN]\{[^}]*\}|[pP]\w|\d+|.)|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\{[^}]*\}?|.",
    re.DOTALL,
)
_VERBOSE = re.compile(r"\(\?[a-zA-Z]*x")
_ESCAPED = re.compile(r"\\(\W)")

T = TypeVar("T")


@dataclass
class Branch:
    """One alternative of a pattern. With no anchors, it may match any text."""

    start: int = 0
    end: int = 0
    anchors: tuple[str, ...] = ()
    # The plain texts outside groups, all of which a match holds.
    runs: list[str] = field(default_factory=list)
    # The anchors of each run and of each group that cannot be left out. The longest come first.
    needs: list[tuple[str, ...]] = field(default_factory=list)

    def offer(self, anchors: tuple[str, ...]) -> None:
        if not anchors:
            return
        if not self.anchors or min(map(len, anchors)) > min(map(len, self.anchors)):
            self.anchors = anchors
            self.needs.insert(0, anchors)
        else:
            self.needs.append(anchors)

    def may_match(self, lower: str) -> bool:
        # Plain loops, since generators would take longer than the searches.
        for anchors in self.needs:
            for anchor in anchors:
                if anchor in lower:
                    break
            else:
                return False
        return True


def branches(source: str) -> list[Branch]:
    """The top-level alternatives of a pattern, with their anchors in lower case."""
    if _VERBOSE.search(source):
        return [Branch(0, len(source))]
    current = [Branch()]
    outer: list[tuple[list[Branch], bool]] = []
    for token in _TOKEN.finditer(source):
        text, last_varies, opens, special, closes, group_varies, bar = token.groups()
        if text:
            text = (_ESCAPED.sub(r"\1", text) if "\\" in text else text).lower()
            if text := text[:-1] if last_varies else text:
                current[-1].runs.append(text)
                current[-1].offer((text,))
        elif opens:
            outer.append((current, bool(special)))
            current = [Branch()]
        elif closes and outer:
            inner = anchors_of(current)
            current, is_special = outer.pop()
            if not (is_special or group_varies):
                current[-1].offer(inner)
        elif bar:
            current[-1].end = token.start()
            current.append(Branch(token.end()))
    current[-1].end = len(source)
    return current


def anchors_of(alternatives: list[Branch]) -> tuple[str, ...]:
    """The anchors of a whole alternation: none, unless every branch has some."""
    if not all(branch.anchors for branch in alternatives):
        return ()
    return tuple(anchor for branch in alternatives for anchor in branch.anchors)


class AnchorIndex(Generic[T]):
    """Finds, in one pass over a text, the entries whose anchors occur in it."""

    def __init__(self, entries: Iterable[tuple[tuple[str, ...], T]]) -> None:
        self._entries: list[T] = []
        by_anchor: dict[str, list[int]] = defaultdict(list)
        for anchors, entry in entries:
            for anchor in anchors or ("",):
                by_anchor[anchor].append(len(self._entries))
            self._entries.append(entry)
        self._always = by_anchor.pop("", [])
        self._automaton = ahocorasick.Automaton()
        for anchor, numbers in by_anchor.items():
            self._automaton.add_word(anchor, tuple(numbers))
        self._automaton.make_automaton()

    def candidates(self, lower: str) -> list[T]:
        """In the order in which the entries were given."""
        found = set(self._always)
        for _, numbers in self._automaton.iter(lower) if self._automaton else ():
            found.update(numbers)
        return [self._entries[number] for number in sorted(found)] if found else []


class Families(Generic[T]):
    """Named patterns for lower-case text, of which only the branches that may match are run."""

    def __init__(self, families: Iterable[tuple[T, str]]) -> None:
        self._index = AnchorIndex(
            (branch.anchors, (name, source[branch.start : branch.end]))
            for name, source in families
            for branch in branches(source)
        )
        self._compiled: dict[str, re.Pattern[str]] = {}

    def matches(self, lower: str) -> Iterator[tuple[T, int]]:
        """The name and the position for each branch that matches, in the order of the families."""
        for name, source in self._index.candidates(lower):
            pattern = self._compiled.get(source) or self._compiled.setdefault(source, re.compile(source))
            if found := pattern.search(lower):
                yield name, found.start()


def finder(source: str) -> Callable[[str], bool]:
    """Tells whether a pattern of many branches occurs in a lower-case text."""
    families = cache(lambda: Families([(True, source)]))
    return lambda lower: any(families().matches(lower))
