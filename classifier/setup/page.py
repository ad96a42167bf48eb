"""A report's text, indexed so that a pattern runs only when its first word occurs."""

import re
from copy import copy
from functools import cache
from itertools import islice

from classifier.cleaning import safe_to_lower

# Patterns stop after this many matches, which keeps hostile input cheap.
MAX_MATCHES = 40
# In a longer text, a word that recurs without end is tried only where it first and last occurs.
_SHORT_TEXT = 24_000
_PLACES_AT_EACH_END = 200

_LETTERS = bytes(byte if 97 <= byte <= 122 else 32 for byte in range(256))
_FIRST_WORD = re.compile(r"[a-z]+")

# Unfilled examples of issue templates, and instructions that name versions.
_EXAMPLES = re.compile(
    # (e.g., Linux Ubuntu 16.04)   [e.g. 3.8]   (for example, 1.0)
    r"[(\[（] ?(?:[eE]\.? ?g\b|[fF]or example|ex[.:]|i\.e\.|例如|如[:：]?)[^()\[\]（）\n]{0,120}+[)\]）]"
)
_INSTRUCTIONS = re.compile(r"TF [12]\.0: `?python -c|e\.g\.,? [^\n,;:()]{0,40}")
# A list of systems to choose from: "Windows / Linux / MacOS", "(Ubuntu, Windows)".
_SYSTEM = r"(?:Windows|Linux|Ubuntu|[Mm]ac ?(?:OS)?X?|OSX)"
_CHOICES = re.compile(rf"{_SYSTEM}(?: ?[/|,] ?{_SYSTEM}){{1,4}}|`lsb_release -a` [io]n Ubuntu")


class Page:
    """Text without template examples, in its own case and in lower case, with the same offsets."""

    def __init__(self, text: str) -> None:
        text = _EXAMPLES.sub("", safe_to_lower(text).replace("\xa0", " "))
        if "Windows" in text or "lsb_release" in text:
            text = _CHOICES.sub(_unless_one_system, text)
        self.text = "\n" + (_INSTRUCTIONS.sub("", text) if "e.g." in text or "TF " in text else text)
        self.lower = self.text.lower()
        self.words = frozenset(self.lower.encode("ascii", "replace").translate(_LETTERS).decode().split())
        self._starts: dict[str, list[int]] = {}

    def narrowed(self, text: str) -> "Page":
        """A page of what is left of this one's text."""
        page = copy(self)
        page.text, page.lower, page._starts = text, text.lower(), {}
        return page

    def find(self, pattern: str, limit: int = MAX_MATCHES) -> list[re.Match[str]]:
        """The matches in the lower-case text of a pattern that starts with a whole word."""
        word = _first_word(pattern)
        if word not in self.words:
            return []
        compiled = _compile(pattern)
        if len(self.lower) <= _SHORT_TEXT:
            return list(islice(compiled.finditer(self.lower), limit))
        attempts = (compiled.match(self.lower, start) for start in self._starts_of(word))
        return list(islice(filter(None, attempts), limit))

    def may_match(self, patterns: tuple[str, ...]) -> bool:
        """Whether the first word of any of the patterns occurs."""
        return not self.words.isdisjoint(_first_words(patterns))

    def first(self, *patterns: str) -> re.Match[str] | None:
        """The first match of the first pattern that has one."""
        if self.may_match(patterns):
            for pattern in patterns:
                if _first_word(pattern) in self.words and (matches := self.find(pattern, 1)):
                    return matches[0]
        return None

    def before(self, position: int, width: int) -> str:
        """Up to `width` lower-case characters of the same line that end at `position`."""
        return self.lower[max(0, position - width) : position].rpartition("\n")[2]

    def after(self, position: int, width: int) -> str:
        """Up to `width` lower-case characters of the same line that start at `position`."""
        return self.lower[position : position + width].partition("\n")[0]

    def _starts_of(self, word: str) -> list[int]:
        if word not in self._starts:
            starts = [match.start() for match in _compile(word).finditer(self.lower)]
            del starts[_PLACES_AT_EACH_END:-_PLACES_AT_EACH_END]
            self._starts[word] = starts
        return self._starts[word]


def _unless_one_system(choices: re.Match[str]) -> str:
    return "" if "Windows" in choices[0] or "lsb_release" in choices[0] else choices[0]


@cache
def _first_words(patterns: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_first_word, patterns))


@cache
def _first_word(pattern: str) -> str:
    match = _FIRST_WORD.match(pattern)
    return match[0] if match else ""


@cache
def _compile(pattern: str) -> re.Pattern[str]:
    # The boundary is tested after the word, as `re` skips ahead quickly only to a leading literal.
    word = _first_word(pattern)
    return re.compile(f"{word}(?<![a-z]{word})(?![a-z]){pattern[len(word) :]}")
