"""The forms that one field of a line's prefix can have. A prefix is one field or several in a row."""

import re
from functools import lru_cache
from typing import NamedTuple

from classifier.lazy_regex import lazy_regex

_DAY = r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?"
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DATE = (
    rf"{_DAY}(?:\d{{1,4}}[-/.]\d\d?(?:[-/.]\d{{1,4}})?|\d{{8}}|{_MONTH} {{1,2}}\d\d?(?:,? \d{{4}})?"
    rf"|\d\d?[-/ ]{_MONTH}[-/ ]\d{{2,4}})"
)
_CLOCK = (
    r"\d{1,3}:\d\d:\d\d(?:[.,:]\d{1,9})?(?: [AP]M)?(?:Z| ?[+-]\d\d:?\d\d| (?:UTC|GMT|[A-Z]{1,2}[SDE]T)\b)?"
)
# "2025-03-02T16:01:51.12Z", "Mar  2 16:01:51", "1740931311.25", "+12.5s"
TIME = lazy_regex(
    rf"(?:{_DATE}[T _:-])?{_CLOCK}|1\d{{9,18}}(?:\.\d{{1,9}})?\b|\+?\d{{1,6}}(?:\.\d{{1,9}})?m?s\b"
)
LEVEL = lazy_regex(
    r"\b(?:trace|debug|info|notice|warn(?:ing)?|err(?:or)?|critical|fatal|(?:std)?out|stderr)\b", re.I
)

_WORD = r"[\w#@/][\w#@/.+=,-]{0,99}+(?:\[[^\]]{0,60}\]|\(\d{1,9}\))?"
_BRACKETS = r"\[(?:[^\[\]]|\[[^\[\]]{0,60}\]){1,160}+\]|\([^()]{1,120}\)|<[^<>]{1,80}>|\{[^{}\"']{1,80}\}"
_CHANGING = lazy_regex(r"\b(?:[a-f]*\d[a-f\d]*|[a-f]{6,})\b|\d+")


class Form(NamedTuple):
    """A pattern whose group is the field. A plain line seldom begins with a `distinctive` one by chance."""

    pattern: re.Pattern[str]
    distinctive: bool
    # Every line that has the field holds one of these.
    marks: tuple[str, ...]


def _form(pattern: str, *, distinctive: bool = False, marks: tuple[str, ...] = ("",)) -> Form:
    # The log may be quoted in Markdown, and fields are padded to a width.
    return Form(lazy_regex(rf"(?:> ?){{0,3}} {{0,24}}({pattern})"), distinctive, marks)


STAMP = _form(rf"(?>{TIME.pattern})(?![\w.])|\[ *(?:{TIME.pattern}|\d+\.\d+)\]", distinctive=True)
# A container runtime marks a line as full or partial.
STREAM = _form(
    r"std(?:out|err)(?: [FP])?(?= |$)|<std(?:out|err)>:", distinctive=True, marks=("stdout", "stderr")
)
# "trainer-1  |"
COLUMN = _form(rf"{_WORD}(?: {_WORD}){{0,5}} {{1,40}}[|│](?= |$)", distinctive=True, marks=(" |", " │"))
TABBED = _form(r"[^\s][^\t]{0,100}(?=\t)", marks=("\t",))
# "[pod/train/main]", "(Worker pid=7)", "[1,0]<stderr>:"
BRACKETED = _form(rf"(?:{_BRACKETS}):?")
# "3:", "node-2:", "host python[41]:"
LABEL = _form(rf"{_WORD}(?: {_WORD})?[:>|](?=\s|$)|\d{{1,4}}[:>|](?!\d\d\b)")
SEPARATOR = _form(r"(?:[:|│>»-]|>>|::|--|->)(?=\s|$)|:")
WORD = _form(r"\S{1,120}(?=\s|$)")
# "default0:Traceback"
GLUED = _form(r"[^\s:>|]{1,120}[:>|]")

FORMS = (STAMP, STREAM, COLUMN, BRACKETED, LABEL, TABBED, SEPARATOR, WORD, GLUED)


@lru_cache(maxsize=1024)
def shape_of(field: str) -> str:
    """What stays the same from line to line: the field without its numbers, ids, levels and padding."""
    return _CHANGING.sub("0", LEVEL.sub("level", field)).replace(" ", "")
