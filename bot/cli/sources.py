"""Reading what the command line is given: files and standard input, as text or as JSON Lines."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from bot.cli.json_stream import Entry, read_entries
from bot.errors import InputError
from classifier.decoding import GZIP_MARK, UnreadableError, decode, decode_json_stream

MAX_BYTES = 256 * 1024 * 1024


def read_text(source: str) -> str:
    """The text of a file, also a gzipped one, or of standard input when `source` is "-"."""
    name = name_of(source)
    too_large = InputError(f"{name} is larger than {MAX_BYTES >> 20} MiB; pass its end, with `tail -c 200M`")
    try:
        if source == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        elif Path(source).stat().st_size > MAX_BYTES:
            raise too_large
        else:
            with Path(source).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        if data.startswith(GZIP_MARK):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise too_large
        return decode(data)
    except (OSError, EOFError, zlib.error, UnreadableError) as error:
        raise InputError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from error


def stream_entries(source: str) -> Iterator[Entry]:
    """The JSON values in a file of any length, also a gzipped one, or in standard input."""
    with click.open_file(source, "rb") as stream:
        file: Any = stream
        unpacked: Any = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(GZIP_MARK) else file
        try:
            text = decode_json_stream(unpacked)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            yield Entry("line 1", mistake=f"the file cannot be read: {error}")
        else:
            yield from read_entries(text)


def read_reports(source: str) -> Iterator[dict[str, Any]]:
    """The objects of a JSON Lines file, each with `title` and `body` as text. A bad line refuses the file."""
    for entry in read_entries(io.StringIO(read_text(source))):
        where, row = f"{name_of(source)}, {entry.place}", entry.value
        if entry.mistake:
            raise InputError(f"{where}: {entry.mistake}")
        if not isinstance(row, dict) or not row.keys() & {"title", "body"}:
            raise InputError(f'{where}: expected an object with "title" and "body"')
        for key in ("title", "body"):
            if not isinstance(row.get(key), str | None):
                raise InputError(f'{where}: "{key}" must be text or null')
            row[key] = row.get(key) or ""
        yield row


def name_of(source: str) -> str:
    return "standard input" if source == "-" else source
