"""Text to terms. A term is letters and digits only, so no punctuation ever reaches a query language."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

# The folders of a path, which differ from machine to machine.
FOLDERS = re.compile(r"(?<![\w.~+-])(?:[A-Za-z]:)?(?:[\w.~+-]{0,60}+[/\\]){2,30}+")

_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"[{_IDEOGRAPHS}]+|[^\W{_IDEOGRAPHS}]+")
_IS_IDEOGRAPH = re.compile(f"[{_IDEOGRAPHS}]")
# The words of DataLoader, CUDAError, num_workers and float16.
_PART = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|[A-Z]|\d+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|(?<![su])s)$")
_ADDRESS = re.compile(r"0x[0-9a-f]+|\d{7,}|(?=.*\d)[0-9a-f]{12,}")
_LONGEST = 40
_COMMON = frozenset(
    """a about after all also am an and any anyone are as at be been but by can could did do does for from get
    got had has have hello help hi how i if in is it its just me my of on or our please so some than thank
    thanks that the their then there these they this to us was we were what when where which while why will
    with would you your""".split()  # noqa: SIM905
)


def terms(text: str) -> list[str]:
    """In order. A compound name gives its words and itself, and Chinese gives pairs of characters."""
    found: list[str] = []
    for token in _TOKEN.findall(unicodedata.normalize("NFKC", text)):
        if _IS_IDEOGRAPH.match(token):
            found += map("".join, pairwise(token)) if len(token) > 1 else [token]
        elif len(token) <= 2 * _LONGEST:
            found += _word_terms(token)
    return found


@lru_cache(maxsize=50_000)
def _word_terms(token: str) -> tuple[str, ...]:
    whole = "".join(filter(str.isalnum, token.lower()))
    if _ADDRESS.fullmatch(whole):
        return ()
    parts = [part.lower() for part in _PART.findall(token)] if token.isascii() else []
    words = (
        [*(part for part in parts if len(part) > 1 and not part.isdigit()), whole]
        if len(parts) > 1
        else [whole]
    )
    return tuple(_ENDING.sub("", word[:_LONGEST]) for word in words if word and word not in _COMMON)
