"""Turning a file's bytes into text.

A detector is asked only about code pages. Left to itself, it takes a log with terminal codes, a run of NUL or
a character that a kill has cut in half for another encoding, or for binary.
"""

import codecs
import io
import json
from typing import IO

GZIP_MARK = b"\x1f\x8b"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 65536
# NUL is left out: logs on network file systems have long runs of it. So are the codes that terminals use.
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])
# What consoles write where they do not write Unicode.
_CODE_PAGES = ["cp1252", "gb18030", "cp1251", "cp932", "cp949"]


class UnreadableError(ValueError):
    """The bytes are not text."""


def decode(data: bytes) -> str:
    """The text in `data`, in whatever encoding a console or an editor saved it."""
    sample = data[:_SAMPLE_BYTES]
    encoding = next((name for mark, name in _MARKS if sample.startswith(mark)), None) or _unmarked(sample)
    return data.decode(encoding, errors="replace")


def decode_unicode(data: bytes) -> str:
    """For a file in which no byte may be guessed at, such as a config. Raises UnicodeDecodeError."""
    return data.decode(json.detect_encoding(data))


def decode_json_stream(data: io.BufferedReader) -> IO[str]:
    """For JSON of any length, whose first bytes tell its encoding. A stray byte becomes a lone surrogate."""
    return io.TextIOWrapper(data, json.detect_encoding(data.peek(4)[:4]), errors="surrogateescape")


def _unmarked(sample: bytes) -> str:
    half = len(sample) // 2
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > half / 2 and min(even, odd) < half / 10:
        return "utf-16-le" if odd > even else "utf-16-be"
    written = sample.replace(b"\0", b"")
    controls = len(written) - len(written.translate(None, _CONTROLS))
    if sample and (not written or controls > len(written) / 50 or written.startswith((b"%PDF", b"\x89PNG"))):
        raise UnreadableError("it is binary, not text")
    text = sample.decode(errors="replace")
    broken = text.count("\ufffd")
    # A progress bar cut in the middle of a character does not make a log any less UTF-8.
    if broken <= (len(text) - len(text.encode("ascii", errors="ignore"))) / 2:
        return "utf-8"
    from charset_normalizer import from_bytes

    guess = from_bytes(sample[: sample.rfind(b"\n") + 1] or sample, cp_isolation=_CODE_PAGES).best()
    return guess.encoding if guess else "utf-8"
