"""Reading what the command line is given: files and standard input, as text or as JSON Lines."""

import gzip
import io
import json
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.errors import InputError
from classifier.decoding import GZIP_MARK, UnreadableError, decode

MAX_BYTES = 256 * 1024 * 1024


def read_text(source: str) -> str:
    """The text of a file, also a gzipped one, or of standard input when `source` is "-"."""
    name = _name(source)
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


def read_reports(source: str) -> Iterator[dict[str, Any]]:
    """The objects of a JSON Lines file, each with `title` and `body` as text. Blank lines are skipped."""
    for number, line in enumerate(read_text(source).split("\n"), 1):
        if not line.strip():
            continue
        where = f"{_name(source)}, line {number}"
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{where}: not valid JSON: {getattr(error, 'msg', error)}") from error
        if not isinstance(row, dict) or not row.keys() & {"title", "body"}:
            raise InputError(f'{where}: expected an object with "title" and "body"')
        for key in ("title", "body"):
            if not isinstance(row.get(key), str | None):
                raise InputError(f'{where}: "{key}" must be text or null')
            row[key] = row.get(key) or ""
        yield row


def _name(source: str) -> str:
    return "standard input" if source == "-" else source
