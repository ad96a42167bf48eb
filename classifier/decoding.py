"""Turning a file's bytes into text."""

import io
import json
from collections.abc import Iterable
from typing import IO

from charset_normalizer import from_bytes

GZIP_MARK = b"\x1f\x8b"

# These exclude each other, so the choice among them is no guess.
UNICODE = ("utf_8", "utf_16", "utf_32")
# What consoles write besides: UTF-16 with no byte order mark, and code pages.
_ANY = (*UNICODE, "utf_16_le", "utf_16_be", "cp1252", "gb18030", "cp1251", "cp932", "cp949")


class UnreadableError(ValueError):
    """The bytes are not text."""


def decode(data: bytes, encodings: Iterable[str] = _ANY) -> str:
    """The text in `data`, in whatever encoding a console or an editor saved it."""
    # A job that is killed can leave half a character in its log, after which no detector says UTF-8.
    text = data.decode("utf-8-sig", errors="replace")
    continuation_bytes = len(data) - len(text)
    if continuation_bytes > 2 * text.count("\ufffd"):
        return text
    match = from_bytes(
        data,
        cp_isolation=list(encodings),
        # A log is mostly ASCII, so it takes many samples to meet the rest.
        steps=32,
        # Bars and terminal codes look more disorderly than prose.
        threshold=0.6,
        # An "encoding=gbk" in a log is about some other file.
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise UnreadableError(
            "it is binary, not text, or its encoding is damaged or unknown: save it as UTF-8"
        )
    return str(match)


def decode_json_stream(data: io.BufferedReader) -> IO[str]:
    """For JSON of any length, whose first bytes tell its encoding. A stray byte becomes a lone surrogate."""
    return io.TextIOWrapper(data, json.detect_encoding(data.peek(4)[:4]), errors="surrogateescape")
