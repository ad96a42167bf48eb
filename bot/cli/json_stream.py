"""Reading JSON Lines as a stream, past bad lines. It also takes the arrays and indented JSON of gh and jq."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import IO

import ijson

from classifier.lazy_regex import lazy_regex

MOST_CHARACTERS = 256 * 1024 * 1024

# The first line of a value that spans lines.
_OPENING = lazy_regex(r"\[\s*(?:\{(?:.*,)?)?|\{")
_UNDECODED = lazy_regex("[\udc80-\udcff]")
_TOO_LONG = f"longer than {MOST_CHARACTERS >> 20} MiB: write one thread a line, as `gh --jq '.[]'` does"


@dataclass(frozen=True)
class Entry:
    """One value, or what is wrong in its place."""

    # Such as "line 7" or "line 1, item 12".
    place: str
    value: object = None
    mistake: str | None = None

    def checked(self) -> object:
        """The value. Raises a ValueError with the mistake."""
        if self.mistake:
            raise ValueError(self.mistake)
        return self.value


class _Stop(Exception):
    """After this mistake there is no telling where the next value starts."""

    def __init__(self, number: int, mistake: str) -> None:
        self.entry = Entry(f"line {number}", mistake=f"{mistake}; the rest of the file is left out")


def read_entries(text: IO[str]) -> Iterator[Entry]:
    """Each item of an array is an entry of its own."""
    lines = _lines(text)
    try:
        for place, (number, line) in enumerate(lines):
            if place == 0 and _OPENING.fullmatch(line.strip()):
                yield from _spanning(chain([(number, line)], lines))
            else:
                yield from _line(line, number)
    except _Stop as stop:
        yield stop.entry


def _lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    """Those that are not blank, with their numbers."""
    number = 1
    try:
        while line := text.readline(MOST_CHARACTERS):
            if len(line) == MOST_CHARACTERS:
                raise _Stop(number, _TOO_LONG)
            if line.strip():
                yield number, line
            number += 1
    except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError) as error:
        raise _Stop(number, f"the file cannot be read from here on: {error}") from None


def _line(line: str, number: int) -> Iterator[Entry]:
    try:
        if _UNDECODED.search(line):
            raise UnicodeError
        yield from _items(json.loads(line.strip().lstrip("\ufeff")), number)
    except (ValueError, RecursionError) as error:
        yield Entry(f"line {number}", mistake=_explain(error))


def _spanning(lines: Iterable[tuple[int, str]]) -> Iterator[Entry]:
    """The parser is fed a line at a time, so that a mistake has its number."""
    values, start, length = ijson.sendable_list(), 0, 0
    # The C backend refuses half a surrogate pair, which a cut emoji leaves, and integers over 64 bits.
    parser = ijson.get_backend("python").items_coro(values, "", multiple_values=True, use_float=True)
    try:
        for number, line in lines:
            start, length = start or number, length + len(line)
            if length >= MOST_CHARACTERS:
                raise _Stop(start, _TOO_LONG)
            parser.send(line.encode())
            while values:
                yield from _items(values.pop(0), start or number)
                start = length = 0
        parser.close()
    except (ijson.JSONError, UnicodeError) as error:
        raise _Stop(number, _explain(error)) from None
    finally:
        # Left to the collector in the middle of a value, it would print a traceback.
        with suppress(ijson.JSONError):
            parser.close()


def _items(value: object, number: int) -> Iterator[Entry]:
    if isinstance(value, list):
        yield from (Entry(f"line {number}, item {index}", item) for index, item in enumerate(value, 1))
    else:
        yield Entry(f"line {number}", value)


def _explain(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "not UTF-8 text: save the file as UTF-8"
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    if isinstance(error, ijson.JSONError):
        return f"not valid JSON: {str(error).splitlines()[0].rstrip('.')}"
    return "nested too deeply" if isinstance(error, RecursionError) else "a number is too long"
