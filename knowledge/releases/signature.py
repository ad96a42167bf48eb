"""The parameters of a function, as the index writes them: `a b= * c= **`."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

POSITIONAL_ONLY = "/"
# What follows is keyword-only; the same, and any number of positional arguments is taken.
KEYWORDS, ANY_POSITIONAL = "*", "*+"
# Further keywords go where the source does not show; they go to the base class.
ANY_KEYWORD, TO_THE_BASE = "**", "^"


@dataclass(frozen=True)
class Signature:
    """Without `self`. A parameter with a default ends in "="."""

    words: tuple[str, ...]

    @property
    def keywords(self) -> list[str]:
        start = self.words.index(POSITIONAL_ONLY) if POSITIONAL_ONLY in self.words else 0
        return _names(self.words[start:])

    @property
    def positional(self) -> list[str]:
        return _names(takewhile(lambda word: word[0] not in "*^", self.words))

    def has_keyword(self, name: str) -> bool:
        """Quick for a no, since a class of settings has hundreds of parameters and many signatures."""
        return (name in self.words or f"{name}=" in self.words) and name in self.keywords

    def requires(self, name: str) -> bool:
        return name in self.words

    def takes(self, count: int) -> bool:
        """So many positional arguments, or more."""
        return ANY_POSITIONAL in self.words or len(self.positional) >= count


def _names(words: Iterable[str]) -> list[str]:
    return [name for word in words if (name := word.rstrip("=")).isidentifier()]
