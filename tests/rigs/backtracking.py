"""An upper bound on the steps that `re.search` takes for each character of any text, read off the pattern.

A finite bound proves that the search is linear. `re` tries every way through a pattern from every position,
so its work is the number of times that it arrives at each part of the pattern, summed over the positions.
We walk the tree that `re` itself parses, and bound the arrivals at one position. Only a repeat makes them
grow: it gathers all those that entered it earlier in the same run of characters. In `\\w+Error` that is any
number. In ` \\w+Error` it is one, because the space ends the run.
"""

import math
import re
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache, reduce
from re import _compiler, _parser
from re import _constants as op
from typing import NamedTuple

_UNICODE = "".join(map(chr, range(sys.maxunicode + 1)))
_ONE_CHARACTER = (op.LITERAL, op.NOT_LITERAL, op.ANY, op.IN)
_REPEATS = (op.MAX_REPEAT, op.MIN_REPEAT)
# These two trade the bound's tightness for speed. It holds whatever they are.
_REMEMBERED = 32
_WAYS_KEPT_APART = 4


@dataclass(frozen=True, eq=False)
class _Characters:
    """A bit for each code point."""

    bits: int


# What lies before the text counts as a character that no pattern matches.
_START = _Characters(1 << len(_UNICODE))


class _Behind(NamedTuple):
    """What is known of the text just before a position."""

    characters: tuple[_Characters, ...] = ()
    at_word_boundary: bool = False


# For each way to get to a part of the pattern, how often it can arrive at one position of the text.
_Arrivals = Counter[_Behind]


class _UnboundedError(Exception):
    pass


def steps_per_character(source: str, flags: int = 0) -> float:
    """Infinite when the search cannot be shown to be linear."""
    tree = _parser.parse(source, flags)
    search = _Search()
    try:
        search.sequence(tree, Counter([_Behind()]), tree.state.flags, ends_match=True)
    except _UnboundedError:
        return math.inf
    return search.steps


class _Search:
    def __init__(self) -> None:
        self.steps = 0.0
        # The groups that are one run of characters, by their number and flags.
        self._runs = {}

    def sequence(self, nodes, arrivals: _Arrivals, flags: int, ends_match: bool = False) -> _Arrivals:
        for number, (kind, argument) in enumerate(nodes, 1):
            self.steps += sum(times / _spacing(behind.characters) for behind, times in arrivals.items())
            is_last = ends_match and number == len(nodes)
            arrivals = self._node(kind, argument, arrivals, flags, is_last)
            if kind is op.LITERAL and len(arrivals) > _WAYS_KEPT_APART:
                arrivals = _merged(arrivals)
        return arrivals

    def _node(self, kind, argument, arrivals: _Arrivals, flags: int, ends_match: bool) -> _Arrivals:
        if kind in _ONE_CHARACTER:
            return _each(arrivals, lambda behind: _past(behind, _characters(kind, argument, flags)))
        if kind is op.SUBPATTERN:
            number, added, removed, body = argument
            flags = (flags | added) & ~removed
            if len(body) == 1 and body[0][0] in _REPEATS and _single(body[0][1][2], flags):
                self._runs[number, flags] = body
            return self.sequence(body, arrivals, flags, ends_match)
        if kind is op.GROUPREF and (argument, flags) in self._runs:
            # It reads one of the texts that its group could.
            return self.sequence(self._runs[argument, flags], arrivals, flags)
        if kind is op.BRANCH:
            return sum((self.sequence(body, arrivals, flags, ends_match) for body in argument[1]), Counter())
        if kind in _REPEATS:
            return self._repeat(*argument, arrivals, flags, ends_match)
        if kind is op.AT:
            return _each(arrivals, lambda behind: _anchored(behind, argument, flags))
        if kind in (op.ASSERT, op.ASSERT_NOT):
            return self._look(kind, *argument, arrivals, flags)
        raise _UnboundedError

    def _look(self, kind, direction: int, body, arrivals: _Arrivals, flags: int) -> _Arrivals:
        self.sequence(body, arrivals if direction > 0 else Counter({_Behind(): arrivals.total()}), flags)
        if kind is op.ASSERT_NOT and direction < 0 and (refused := _single(body, flags)):
            return _each(arrivals, lambda behind: behind if behind.characters else _Behind((_not(refused),)))
        return arrivals

    def _repeat(self, least: int, most: int, body, arrivals: _Arrivals, flags: int, ends_match: bool):
        repeated = _single(body, flags)
        longest = math.inf if most == op.MAXREPEAT else most
        if repeated and ends_match:
            # Past the least count nothing can fail, so the rest of the run is read only once.
            self.steps += 1
            most = least
        elif repeated and longest - least > 1:
            gathered = sum(times * _entries(behind, repeated, longest) for behind, times in arrivals.items())
            self.steps += gathered
            return Counter({_Behind((repeated,)): gathered}) + (Counter() if least else arrivals)
        elif longest == math.inf:
            raise _UnboundedError
        for _ in range(least):
            arrivals = self.sequence(body, arrivals, flags)
        leaving = arrivals
        for _ in range(most - least):
            arrivals = self.sequence(body, arrivals, flags)
            leaving = leaving + arrivals
        return leaving


def _entries(behind: _Behind, repeated: _Characters, most: float) -> int:
    """From how many positions a repeat can reach the same one."""
    # Of two entries into one run, the later has no character behind it that would have stopped the earlier.
    known = _past(behind, repeated).characters[:-1]
    stops = (distance for distance, each in enumerate(reversed(known)) if not _overlap(each, repeated))
    apart = min(most - 1, next(stops, math.inf))
    if apart == math.inf:
        raise _UnboundedError
    return int(apart) // _spacing(known) + 1


@cache
def _spacing(characters: tuple[_Characters, ...]) -> int:
    """How close together two positions can be that both have `characters` behind them."""
    shifts = range(1, len(characters) + 1)
    return next((shift for shift in shifts if all(map(_overlap, characters, characters[shift:]))), 1)


def _merged(arrivals: _Arrivals) -> _Arrivals:
    """Ways that need different text behind them never arrive together, so one way can stand for them."""
    groups: list[list[_Behind]] = []
    for behind in arrivals:
        if group := next((group for group in groups if all(_exclude(behind, each) for each in group)), None):
            group.append(behind)
        else:
            groups.append([behind])
    merged: _Arrivals = Counter()
    for group in groups:
        merged[reduce(_either, group)] += max(arrivals[behind] for behind in group)
    return merged


def _exclude(one: _Behind, other: _Behind) -> bool:
    return not all(map(_overlap, reversed(one.characters), reversed(other.characters)))


def _either(one: _Behind, other: _Behind) -> _Behind:
    backwards = tuple(map(_union, reversed(one.characters), reversed(other.characters)))
    return _Behind(backwards[::-1], one.at_word_boundary and other.at_word_boundary)


def _each(arrivals: _Arrivals, change) -> _Arrivals:
    changed: _Arrivals = Counter()
    for behind, times in arrivals.items():
        changed[change(behind)] += times
    return changed


def _past(behind: _Behind, read: _Characters) -> _Behind:
    no_word = _not(_characters(op.IN, [(op.CATEGORY, op.CATEGORY_WORD)], re.UNICODE))
    starts_word = behind.at_word_boundary and not behind.characters and not _overlap(read, no_word)
    return _Behind((no_word, read) if starts_word else (*behind.characters, read)[-_REMEMBERED:])


def _anchored(behind: _Behind, anchor, flags: int) -> _Behind:
    if anchor is op.AT_BOUNDARY and not flags & re.ASCII:
        return behind._replace(at_word_boundary=True)
    if anchor is op.AT_BEGINNING_STRING or (anchor is op.AT_BEGINNING and not flags & re.MULTILINE):
        return _Behind((_START,))
    return behind


def _single(body, flags: int) -> _Characters | None:
    return _characters(*body[0], flags) if len(body) == 1 and body[0][0] in _ONE_CHARACTER else None


def _characters(kind, argument, flags: int) -> _Characters:
    return _matched_by((kind, tuple(argument) if kind is op.IN else argument), flags)


@cache
def _matched_by(node, flags: int) -> _Characters:
    """Asks `re` about every code point, so case folding and `\\w` are exactly its own."""
    tree = _parser.SubPattern(_parser.State(), [node])
    if node[0] is not op.LITERAL:
        tree = _parser.SubPattern(tree.state, [(op.MAX_REPEAT, (1, op.MAXREPEAT, tree))])
    runs = _compiler.compile(tree, flags).finditer(_UNICODE)
    return _Characters(sum((1 << found.end()) - (1 << found.start()) for found in runs))


@cache
def _not(characters: _Characters) -> _Characters:
    return _Characters(~characters.bits)


@cache
def _union(one: _Characters, other: _Characters) -> _Characters:
    return one if one is other else _Characters(one.bits | other.bits)


@cache
def _overlap(one: _Characters, other: _Characters) -> bool:
    return bool(one.bits & other.bits)
