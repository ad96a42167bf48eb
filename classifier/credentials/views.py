"""A text without its escapes, wrapped lines and split literals, and the way back to positions in it."""

import re
import string
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from classifier.credentials.values import is_hash, is_random
from classifier.lazy_regex import lazy_regex

_WORD_CHARACTERS = string.ascii_letters + string.digits + "_-"
_TO_SHAPE = bytes(ord("w") if chr(byte) in _WORD_CHARACTERS else ord(" ") for byte in range(256))
_LONG_WORD = re.compile(b"w" * 16 + b"w*")
# _call_with_frames_removed, CalledProcessError, CUDA_VISIBLE_DEVICES
_IDENTIFIER = lazy_regex(
    r"(?:[_-]++|[A-Z]?[a-z]{3,15}+(?![a-z])|(?:[a-z]{1,2}+|[A-Z]{1,15}+|\d{1,8}+)(?![^_-]))*+"
)

_ENTITIES = {"quot": '"', "amp": "&", "lt": "<", "gt": ">", "nbsp": " "}
_PUNCTUATION = {"\xa0": " ", "\u200b": "", "“": '"', "”": '"', "‘": "'", "’": "'", "：": ":", "＝": "="}
_CHINESE = {
    "密码": "password",
    "密钥": "secret key",
    "秘钥": "secret key",
    "令牌": "token",
    "是": "is",
    "为": "is",
}
_NOT_ASCII = _PUNCTUATION | {word: f" {english} " for word, english in _CHINESE.items()}
_MEANINGS = _ENTITIES | _NOT_ASCII | {"3D": "=", "26": "&", "3F": "?", "n": "\n", "r": "\r", "t": "\t"}
# A mask must not be read as a name.
_MEANINGS["masked"] = "<>"
_COLOUR = r"\[[\d;]{0,20}[mK]"
# The codes of printable ASCII characters.
_HEX, _OCTAL, _DECIMAL = "[2-7][0-9a-fA-F]", "(?:0[4-7]|1[0-7])[0-7]", r"(?:3[2-9]|[4-9]\d|1[01]\d|12[0-6])"
_BASES = {"hex": 16, "octal": 8, "decimal": 10}
# By the character that they begin with. Each is replaced by what its group means, or else by nothing.
_ESCAPES = {
    "\x1b": lazy_regex(rf"\x1b{_COLOUR}"),
    # JSON inside JSON, Markdown's WANDB\_KEY, a colour code that is spelled out, and \x68, \u0068 or \150.
    "\\": lazy_regex(
        rf"""\\\\{{0,6}}+(?:([nrt"'/_])|(?:x1b|u001b|033){_COLOUR}"""
        rf"|(?:x|u00|U000000)(?P<hex>{_HEX})|(?P<octal>{_OCTAL}))"
    ),
    "[": lazy_regex(r"\[(?:(masked) [\w &]{1,30}\]|\d\d?(?:;\d{1,3}){0,8}m)"),
    "&": lazy_regex(f"&(?:({'|'.join(_ENTITIES)})|#x(?P<hex>{_HEX})|#(?P<decimal>{_DECIMAL}));"),
    # A URL inside a URL, and a letter, a digit, _ or - that needed no escape.
    "%": lazy_regex(r"%(?:(3D|(?:26|3F)(?=\w{1,40}%3D))|(?P<hex>3\d|[46][1-9A-F]|[57][\dA]|5F|2D))"),
}
_NOT_ASCII_ESCAPE = lazy_regex(f"({'|'.join(_NOT_ASCII)})")

# A line break, with the marks of a Markdown quote or the borders of a box; and the same read backwards.
_WRAP = lazy_regex(r" {0,4}+│?\r{0,2}+\n[> ]{0,40}+(?:│ {1,40}+)?")
_WRAP_BACKWARDS = lazy_regex(r"(?: {1,40}+│)?[> ]{0,40}+\n\r{0,2}+│? {0,4}+(?=[\w+/.-])", re.ASCII)
_PIECE = lazy_regex(r"[\w+/.-]{1,300}+", re.ASCII)
_NAME_ENDING = lazy_regex(r"=[^\s=\"']|[:(\[]| = ")
# Between the parts of one string: "ab" "cd" and 'ab' + f'cd', also over lines that may end in a comment or \.
_SEAM = lazy_regex(
    r"""["'](?<=[^\s"'(\[{,]["'])(?:["']{2})?+[ \t]{0,80}+(?:\+[ \t]{0,8}+)?+
    (?:(?:\#.{0,100}+|\\)?+\r?+\n[> \t]{0,80}+(?:\+[ \t]{0,8}+)?+)?+
    [bfru]{0,2}+["']{1,3}+(?=[^\s"',:;)\]}])(?!--)""",
    re.VERBOSE,
)

# The start, the end, and what replaces them.
_Edit = tuple[int, int, str]


class View:
    """A text after edits. One that begins inside an earlier one is left out."""

    def __init__(self, source: "View | str", edits: Iterable[_Edit]) -> None:
        self._source = source
        text = source if isinstance(source, str) else source.text
        # Where each edit starts and ends here, and where in the source.
        self._edits = [(0, 0, 0, 0)]
        parts = []
        position = length = 0
        for start, end, replacement in sorted(edits):
            if start >= position:
                parts += [text[position:start], replacement]
                length += start - position + len(replacement)
                self._edits.append((length - len(replacement), length, start, end))
                position = end
        self.text: str = "".join(parts) + text[position:]
        ascii_only = self.text.encode("ascii", "replace")
        # Unlike str.lower, this keeps every character at its offset.
        self.lower = ascii_only.lower().decode()
        # The long words that are no identifiers. Most texts have none, and are spared most searches.
        self.odd_words = [
            word.span()
            for word in _LONG_WORD.finditer(ascii_only.translate(_TO_SHAPE))
            if not _IDENTIFIER.fullmatch(self.text, *word.span())
        ]

    def original(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of this text was before any edit."""
        start, end = self._in_source(start)[0], self._in_source(end - 1)[1]
        return (start, end) if isinstance(self._source, str) else self._source.original(start, end)

    def _in_source(self, position: int) -> tuple[int, int]:
        index = bisect_right(self._edits, position, key=lambda edit: edit[0]) - 1
        _, end, source_start, source_end = self._edits[index]
        if position < end:
            return source_start, source_end
        return source_end + position - end, source_end + position - end + 1


def unescaped(text: str) -> View:
    """The text as it was meant, with the few Chinese words that name a secret put into English."""
    patterns = [pattern for first, pattern in _ESCAPES.items() if first in text]
    if not text.isascii():
        patterns.append(_NOT_ASCII_ESCAPE)
    matches = (match for pattern in patterns for match in pattern.finditer(text))
    return View(text, ((*match.span(), _meaning(match)) for match in matches))


def unwrapped(view: View) -> list[View]:
    """The text with the lines joined that break a random string, or nothing if none does."""
    wraps = [(start, end, "") for start, end in _wraps(view)]
    return [View(view, wraps)] if wraps else []


def joined(view: View) -> list[View]:
    """The text with its adjacent string literals made one, or nothing if it has none."""
    seams = [(*seam.span(), "") for seam in _SEAM.finditer(view.text)]
    return [View(view, seams)] if seams else []


def _meaning(match: re.Match[str]) -> str:
    if match.lastgroup:
        return chr(int(match[match.lastgroup], _BASES[match.lastgroup]))
    return _MEANINGS.get(match[1], match[1]) if match.lastindex else ""


def _wraps(view: View) -> Iterator[tuple[int, int]]:
    text = view.text
    for start, end in view.odd_words:
        word = text[start:end]
        after = _WRAP.match(text, end)
        if after and _goes_on(word, text, after.end()) and is_random(word):
            yield after.span()
        before = _WRAP_BACKWARDS.match(text[max(0, start - 90) : start][::-1])
        if before and not _NAME_ENDING.match(text, end) and is_random(word):
            yield start - before.end(), start


def _goes_on(word: str, text: str, position: int) -> bool:
    """Whether the line at `position` begins with the rest of `word`, and not with `Traceback` or `LR=1`."""
    piece = _PIECE.match(text, position)
    if not piece or _NAME_ENDING.match(text, piece.end()):
        return False
    rest = piece[0].rstrip(".")
    if is_hash(word):
        return is_hash(word + rest) and len(word + rest) in (32, 36, 40, 48, 64) and len(word) != 40
    if text.startswith(("'", '"'), piece.end()):
        return True
    return len(rest) > 3 and not _IDENTIFIER.fullmatch(rest) and is_random(rest)
