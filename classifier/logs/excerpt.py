"""Cutting a long log down to its two ends and its errors and its settings, in one linear pass."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from classifier.cleaning import unify_line_ends
from classifier.lazy_regex import lazy_regex
from classifier.logs.landmarks import Landmarks, error_weight
from classifier.logs.progress_lines import is_progress
from classifier.logs.starts import is_command, is_dump

WHOLE_CHARACTERS = 128 * 1024
WHOLE_LINES = 4000
GAP = "[…]"

# Each budget is in characters, with every line counted as at least _LINE_COST of them.
_HEAD, _TAIL, _WINDOWS, _SETUPS = 56 * 1024, 24 * 1024, 64 * 1024, 48 * 1024
_BEFORE, _AFTER, _DUMP = 10 * 1024, 1536, 12 * 1024
# The lines before a traceback show the step that it came at.
_LEAD_LINES = 3
_LINE_COST = 32
_CHUNK = 1024 * 1024
_PIECE = 2000
_MAX_WINDOWS = 400
_SETUPS_PER_CHUNK = 60
# How many errors get the settings that were stated before them.
_SETUP_ERRORS = 3

# "  lr: 0.1", "--seed 3 \", "}", "INFO   warmup .... 10"
_IN_A_DUMP = lazy_regex(r"^\s|^[-+|\[\]{}()'\"]|\w['\"]? {0,40}[:=](?!\d\d[:.,])|\.{4} ")
_PIECES = lazy_regex(rf".{{{_PIECE // 2},{_PIECE}}} |.{{1,{_PIECE}}}")

# A line, or a piece of a very long one: its place in the log, its line number and its text.
_Piece = tuple[int, int, str]
# A line that states settings: its place, its shape, and the lines around it.
_Setup = tuple[int, bytes, list[_Piece]]


@dataclass(frozen=True)
class Excerpt:
    """Some or all lines of a text, with the number that each has in the whole."""

    text: str
    numbers: Sequence[int]


class _Window(NamedTuple):
    """An error's weight, its place, and the lines around it."""

    weight: float
    place: int
    pieces: list[_Piece]


def excerpt(text: str) -> Excerpt:
    """All of a short text. Of a long one its ends, distinct errors and settings, with `GAP` between."""
    if len(text) <= 2 * WHOLE_CHARACTERS:
        text = unify_line_ends(text)
        count = text.count("\n") + 1
        if len(text) <= WHOLE_CHARACTERS and count <= WHOLE_LINES:
            return Excerpt(text, range(1, count + 1))
    head: list[_Piece] = []
    recent: list[_Piece] = []
    windows: dict[tuple[bytes, bool], _Window] = {}
    unfinished: list[list[_Piece]] = []
    setups: list[_Setup] = []
    for chunk in _chunks(text):
        head = head or _take(chunk.after(0), _HEAD)
        for window in unfinished:
            window += _take(chunk.after(0), _AFTER)
        unfinished = []
        errors = []
        for index, shape in chunk.landmarks.errors():
            # The first time that an error shows, and the latest.
            key = shape, (shape, False) in windows
            weight = windows[shape, False].weight if key[1] else error_weight(chunk.pieces[index])
            if weight > 0:
                errors.append((weight, index))
                earlier = chunk.before(index, recent)
                before = [*_take(earlier, _BEFORE, until="Traceback (most"), *islice(earlier, _LEAD_LINES)]
                window = before[::-1] + _take(chunk.after(index), _AFTER)
                windows[key] = _Window(weight, chunk.start + index, window)
                if window[-1][0] == chunk.start + len(chunk.pieces) - 1:
                    unfinished.append(window)
        setups += chunk.setups([index for _, index in sorted(errors)[-_SETUP_ERRORS:]], recent)
        if len(windows) > _MAX_WINDOWS:
            windows = dict(sorted(windows.items(), key=lambda item: item[1])[-_MAX_WINDOWS:])
        recent = _take(chunk.before(len(chunk.pieces), recent), _TAIL)
    kept = {*head, *recent}
    telling = sorted(windows.values(), reverse=True)
    _keep(kept, (window.pieces for window in telling), _WINDOWS)
    ends = [*(window.place for window in telling[:_SETUP_ERRORS]), recent[0][0]]
    _keep(kept, _nearest(setups, ends), _SETUPS)
    return _join(sorted(kept))


def _keep(kept: set[_Piece], windows: Iterable[list[_Piece]], budget: int) -> None:
    for window in windows:
        if (cost := sum(_cost(piece) for piece in window if piece not in kept)) <= budget:
            budget -= cost
            kept.update(window)


def _nearest(setups: Sequence[_Setup], ends: Sequence[int]) -> Iterator[list[_Piece]]:
    """For each end, the last statement of each shape before it. Commands and long dumps come first."""
    for end in ends:
        latest = {shape: window for place, shape, window in setups if place <= end}
        yield from sorted(latest.values(), key=lambda window: (not _is_full(window), -window[0][0]))


def _is_full(window: Sequence[_Piece]) -> bool:
    return len(window) > 2 * _LEAD_LINES + 3 or any(is_command(text) or is_dump(text) for *_, text in window)


class _Chunk:
    def __init__(self, text: str, start: int, number: int) -> None:
        self.start = start
        self.pieces = text.split("\n")
        self.numbers: Sequence[int] = range(number, number + len(self.pieces))
        if max(map(len, self.pieces)) > _PIECE:
            split = [_PIECES.findall(line) if len(line) > _PIECE else (line,) for line in self.pieces]
            self.numbers = [n for n, parts in zip(self.numbers, split, strict=True) for _ in parts]
            self.pieces = [part for parts in split for part in parts]
            text = "\n".join(self.pieces)
        self.landmarks = Landmarks(self.pieces, text)

    def after(self, index: int) -> Iterator[_Piece]:
        return ((self.start + i, self.numbers[i], self.pieces[i]) for i in range(index, len(self.pieces)))

    def before(self, index: int, earlier: list[_Piece]) -> Iterator[_Piece]:
        yield from ((self.start + i, self.numbers[i], self.pieces[i]) for i in range(index - 1, -1, -1))
        yield from earlier

    def setups(self, errors: Sequence[int], earlier: list[_Piece]) -> list[_Setup]:
        """Of each shape, the last statement before each of `errors` and before the end."""
        places = self.landmarks.setups()
        chosen: set[tuple[int, bytes]] = set()
        for end in [*errors, len(self.pieces)]:
            latest = {shape: index for index, shape in places[: bisect_left(places, (end, b""))]}
            chosen.update(sorted((index, shape) for shape, index in latest.items())[-_SETUPS_PER_CHUNK:])
        setups: list[_Setup] = []
        window: list[_Piece] = []
        for index, shape in sorted(chosen):
            if not window or window[-1][0] < self.start + index:
                window = _dump(self.before(index, earlier))[::-1] + _dump(self.after(index))
            setups.append((self.start + index, shape, window))
        return setups


def _chunks(text: str) -> Iterator[_Chunk]:
    position, start, number = 0, 0, 1
    while position < len(text):
        end = position + _CHUNK
        if end < len(text):
            end = text.rfind("\n", position, end) + 1 or text.rfind(" ", position, end) + 1 or end
        part = unify_line_ends(text[position:end])
        chunk = _Chunk(part.removesuffix("\n"), start, number)
        yield chunk
        position, start, number = end, start + len(chunk.pieces), chunk.numbers[-1] + part.endswith("\n")


def _dump(pieces: Iterator[_Piece]) -> list[_Piece]:
    """As far as the lines look like settings, and a little further."""
    taken: list[_Piece] = []
    budget, strays = _DUMP, 0
    for piece in pieces:
        goes_on = bool(taken) and taken[-1][1] == piece[1]
        taken.append(piece)
        strays = 0 if goes_on or (_IN_A_DUMP.search(piece[2]) and not is_progress(piece[2])) else strays + 1
        if (budget := budget - _cost(piece)) <= 0 or strays > _LEAD_LINES:
            break
    return taken


def _cost(piece: _Piece) -> int:
    return max(len(piece[2]), _LINE_COST)


def _take(pieces: Iterator[_Piece], budget: int, until: str = "\n") -> list[_Piece]:
    taken = []
    for piece in pieces:
        taken.append(piece)
        budget -= _cost(piece)
        if budget <= 0 or until in piece[2]:
            break
    return taken


def _join(pieces: list[_Piece]) -> Excerpt:
    lines: list[str] = []
    numbers: list[int] = []
    previous = -1
    for place, number, text in pieces:
        if place != previous + 1:
            lines.append(GAP)
            numbers.append(0)
        if numbers and numbers[-1] == number:
            lines[-1] += text
        else:
            lines.append(text)
            numbers.append(number)
        previous = place
    return Excerpt("\n".join(lines), numbers or [1])
