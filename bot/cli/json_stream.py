"""Reading JSON Lines as a stream, past bad lines. It also takes the arrays and indented JSON of gh and jq."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, cast

import click

from bot.cli.sources import MAX_BYTES
from classifier.decoding import GZIP_MARK

# The first line of a value that spans lines.
_OPENING = re.compile(r"\[\s*(?:\{(?:.*,)?)?|\{")
_SPACE = re.compile(r"\s*")
_UNDECODED = re.compile("[\udc80-\udcff]")
_TOO_LONG = (
    f"longer than {MAX_BYTES >> 20} MiB, so the rest of the file is left out: "
    "write one thread a line, as `gh --jq '.[]'` does"
)


@dataclass(frozen=True)
class Entry:
    """One value, or what is wrong in its place."""

    # Such as "line 7" or "line 1, item 12".
    place: str
    value: object = None
    mistake: str | None = None


def read_entries(source: str) -> Iterator[Entry]:
    """The values in a file, which may be gzipped, or in standard input when `source` is "-"."""
    with click.open_file(source, "rb") as file:
        yield from _entries(cast(io.BufferedReader, file))


def _entries(file: io.BufferedReader) -> Iterator[Entry]:
    number, is_first = 0, True
    try:
        text = _as_text(file)
        while line := text.readline(MAX_BYTES):
            number += 1
            if is_first and _OPENING.fullmatch(line.strip()):
                yield from _spanning(line + text.read(MAX_BYTES - len(line)), number)
                return
            elif len(line) == MAX_BYTES:
                yield Entry(f"line {number}", mistake=_TOO_LONG)
                return
            elif line.strip():
                yield from _line(line, number)
            is_first = is_first and not line.strip()
    except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError) as error:
        yield Entry(f"line {number + 1}", mistake=f"the file cannot be read from here on: {error}")


def _as_text(file: io.BufferedReader) -> IO[str]:
    data = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(GZIP_MARK) else file
    # PowerShell redirects output as UTF-16. A byte that is not UTF-8 spoils its own line only.
    return io.TextIOWrapper(data, json.detect_encoding(data.peek(4)[:4]), errors="surrogateescape")


def _line(line: str, number: int) -> Iterator[Entry]:
    try:
        _check_decoded(line)
        yield from _items(json.loads(line.strip().lstrip("\ufeff")), number)
    except (ValueError, RecursionError) as error:
        yield Entry(f"line {number}", mistake=_explain(error))


def _spanning(text: str, number: int) -> Iterator[Entry]:
    """Values that span lines. After a mistake there is no telling where the next one starts."""
    if len(text) == MAX_BYTES:
        yield Entry(f"line {number}", mistake=_TOO_LONG)
        return
    position, decoder = len(text) - len(text.lstrip()), json.JSONDecoder()
    try:
        _check_decoded(text)
        while position < len(text):
            value, end = decoder.raw_decode(text, position)
            yield from _items(value, number)
            end = cast(re.Match[str], _SPACE.match(text, end)).end()
            number, position = number + text.count("\n", position, end), end
    except (ValueError, RecursionError) as error:
        number += text.count("\n", position, getattr(error, "pos", position))
        yield Entry(f"line {number}", mistake=f"{_explain(error)}; the rest of the file is left out")


def _items(value: object, number: int) -> Iterator[Entry]:
    if isinstance(value, list):
        yield from (Entry(f"line {number}, item {index}", item) for index, item in enumerate(value, 1))
    else:
        yield Entry(f"line {number}", value)


def _check_decoded(text: str) -> None:
    if _UNDECODED.search(text):
        raise UnicodeError


def _explain(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "not UTF-8 text: save the file as UTF-8"
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return "nested too deeply" if isinstance(error, RecursionError) else "a number is too long"
