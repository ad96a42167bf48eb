"""Turning a file's bytes into text."""

import io
import json
from typing import IO

from charset_normalizer import from_bytes

GZIP_MARK = b"\x1f\x8b"

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# What consoles write where they do not write Unicode.
_CODE_PAGES = ["cp1252", "gb18030", "cp1251", "cp932", "cp949"]


class UnreadableError(ValueError):
    """The bytes are not text."""


def decode(data: bytes) -> str:
    """The text in `data`, in whatever encoding a console or an editor saved it."""
    match = from_bytes(
        data,
        cp_isolation=_UNICODE + _CODE_PAGES,
        # A log is mostly ASCII, so it takes many samples to meet the rest.
        steps=32,
        # Bars and terminal codes look more disorderly than prose.
        threshold=0.6,
        # An "encoding=gbk" in a log is about some other file.
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise UnreadableError("it is binary, not text, or its encoding is damaged: save it as UTF-8")
    return str(match)


def decode_json_stream(data: io.BufferedReader) -> IO[str]:
    """For JSON of any length, whose first bytes tell its encoding. A stray byte becomes a lone surrogate."""
    return io.TextIOWrapper(data, json.detect_encoding(data.peek(4)[:4]), errors="surrogateescape")
