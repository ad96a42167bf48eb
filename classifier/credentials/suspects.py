"""Words that may be secrets whose names stand elsewhere, as in a screenshot."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import islice

from classifier.credentials.masking import Secrets
from classifier.credentials.values import is_generated

# An upload's address and its label are random by nature.
_UPLOAD_OR_WORD = re.compile(
    r"""https?://\S++ | !\[[^\]]{0,200}+\] | \balt="[^"]{0,200}+" | (?P<word>[\w!#$%&*+/?@^~.-]++)""",
    re.ASCII | re.VERBOSE,
)
_MOST = 200
_SHORTEST, _LONGEST = 8, 200
# Two hexadecimal keys have about 0.3 in common.
_ALIKE = 0.7


def random_words(text: str) -> list[str]:
    """The first that read as random characters, commit hashes among them."""
    words = dict.fromkeys((match["word"] or "").rstrip(".?!*") for match in _UPLOAD_OR_WORD.finditer(text))
    return list(islice((w for w in words if len(w) <= _LONGEST and is_generated(w, _SHORTEST)), _MOST))


def as_typed(misread: Secrets, words: Sequence[str]) -> Secrets:
    """The `words` that these secrets stand for, if some of their characters were misread."""
    return {
        word: sort
        for value, sort in islice(misread.items(), 20)
        for word in get_close_matches(value[:_LONGEST], words, n=1, cutoff=_ALIKE)
    }
