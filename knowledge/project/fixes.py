"""Finding the change that mends a report's error. An update in vain costs more than silence."""

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from classifier.logs.types import LoggedError
from knowledge.project.changes import Change
from knowledge.project.snapshot import Release
from knowledge.project.sources import Location
from knowledge.project.versions import OwnVersion, parse_version

_WORD = re.compile(r"[^\W\d]\w*")
_PATH = re.compile(r"(?<![\w.~+-])(?:[A-Za-z]:)?(?:[\w.~+-]{0,60}+[/\\]){2,30}+")
_TYPE = re.compile(r"(\w+(?:Error|Exception))\b:?")
_QUOTED = re.compile(r"['\"`‘]([\w.]{2,80})['\"`’]")
_MENDS = re.compile(
    r"\b(?:bug|hot)?fix|\bresolv|\bsolve|\bavoid|\bhandle|\bprevent|\bguard|no longer"
    r"|\bcorrect|\bworkaround|修复"
)
_FAILS = re.compile(r"error|exception|crash|\bfail|报错")
_CLOSES = re.compile(r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d{1,9})\b", re.IGNORECASE)
# Names that any traceback may hold.
_COMMON = frozenset(
    """nonetype none tensor dict list tuple str int float bool object module namespace main forward train
    run call init __init__ __call__ __getitem__ step fit model models data utils util trainer base core
    wrapper setup shape size type name self args config true false cuda cpu torch numpy
    load save build get""".split()  # noqa: SIM905
)
_QUOTED_WORDS = 10
# Words alone identify a failure from this many on. Python's own messages are shorter.
_TELLING_WORDS = 7


@dataclass(frozen=True)
class Fix:
    change: Change
    # The first release that has it. None when only the default branch does.
    tag: str | None
    # False when the report does not show whether the reporter's copy lacks it.
    is_surely_newer: bool


class Fixes:
    def __init__(self, changes: Sequence[Change], releases: Sequence[Release]) -> None:
        self._changes = changes
        finals = (r for r in releases if (version := parse_version(r.tag)) and not version.is_prerelease)
        self._releases = sorted((r.published_at, r.tag) for r in finals if r.published_at)

    def for_error(
        self,
        error: LoggedError,
        location: Location | None,
        version: OwnVersion | None,
        *,
        is_general: bool,
        same_threads: Set[int] = frozenset(),
    ) -> Fix | None:
        """`is_general` marks a message that many faults share, such as "out of memory".

        `same_threads` are the numbers of past issues with this error. A pull request that closes one counts.
        """
        signs = _Signs.of(error, location, is_general)
        scored = [
            (score, change)
            for change, words in self._mending
            if (score := signs.score(words) + 2 * _closes_any(change, same_threads)) >= 2
        ]
        # If the reporter has the best match already, then a lesser one is no remedy.
        best = max((score for score, _ in scored), default=0)
        fixes = (self._as_fix(change, location, version) for score, change in scored if score == best)
        return next(filter(None, fixes), None)

    @cached_property
    def _mending(self) -> list[tuple[Change, str]]:
        texts = ((change, f"{change.title}\n{change.text}".lower()) for change in self._changes)
        return [(change, _spaced(_words(text))) for change, text in texts if _MENDS.search(text)]

    def _as_fix(self, change: Change, location: Location | None, version: OwnVersion | None) -> Fix | None:
        tag = change.tag or next((tag for at, tag in self._releases if change.at and at >= change.at), None)
        is_newer = _is_newer(change, tag, version)
        if is_newer is not None:
            return Fix(change, tag, True) if is_newer else None
        if location and location.state != "unquoted":
            return Fix(change, tag, False) if location.state == "changed" else None
        is_recent = tag is None or tag == (self._releases[-1][1] if self._releases else None)
        return Fix(change, tag, False) if is_recent else None


def _is_newer(change: Change, tag: str | None, version: OwnVersion | None) -> bool | None:
    """None when that cannot be told."""
    if version is None:
        return None
    theirs = None if version.is_commit else parse_version(version.stated)
    if theirs and tag and (fixed := parse_version(tag)):
        return fixed > theirs
    if change.at and version.released_at:
        return change.at > version.released_at
    if change.source == "changelog" and tag is None and theirs and not theirs.is_devrelease:
        return True
    return None


@dataclass(frozen=True)
class _Signs:
    """What a change may say of an error. All is in lower case."""

    exception: str
    # The first words of the message.
    message: tuple[str, ...]
    # The names that the message quotes: "scores" in "KeyError: 'scores'".
    subjects: tuple[str, ...]
    # The failing function and its module.
    places: tuple[str, ...]
    is_general: bool

    @staticmethod
    def of(error: LoggedError, location: Location | None, is_general: bool) -> "_Signs":
        text = _PATH.sub(" ", error.message[:600]).partition(" Did you mean")[0]
        named = _TYPE.search(text)
        message = text[named.end() :] if named else text
        subjects = [name.lower() for name in _QUOTED.findall(message)]
        places = [location.function, location.path.rpartition("/")[2].partition(".")[0]] if location else []
        return _Signs(
            named[1].lower() if named else "",
            tuple(_words(message.lower())[:_QUOTED_WORDS]),
            tuple(_spaced(_words(name)) for name in subjects[-1:] if name not in _COMMON),
            tuple(
                _spaced([place.lower()])
                for place in places
                if len(place) > 3 and place.lower() not in _COMMON
            ),
            is_general,
        )

    def score(self, words: str) -> int:
        """2 or more is a match."""
        has_subject = any(subject in words for subject in self.subjects)
        if self.subjects and not has_subject:
            # The same mistake about another name is another fault.
            return 0
        has_place = any(place in words or place.replace("_", " ") in words for place in self.places)
        has_type = bool(self.exception) and f" {self.exception} " in words
        if self._is_quoted_in(words):
            is_telling = len(self.message) >= _TELLING_WORDS and not self.is_general
            return 1 + has_place + (has_subject or is_telling)
        if has_type:
            return has_subject * 2 + has_place * (1 if has_subject or self.is_general else 2)
        return 2 * (has_subject and has_place and bool(_FAILS.search(words)))

    def _is_quoted_in(self, words: str) -> bool:
        needed = max(3, round(0.7 * len(self.message)))
        if sum(f" {word} " in words for word in self.message) < needed:
            return False
        return (
            SequenceMatcher(None, self.message, words.split(), autojunk=False).find_longest_match().size
            >= needed
        )


def _closes_any(change: Change, numbers: Set[int]) -> bool:
    return bool(numbers) and any(int(n) in numbers for n in _CLOSES.findall(f"{change.title}\n{change.text}"))


def _words(text: str) -> list[str]:
    return _WORD.findall(text)


def _spaced(words: Iterable[str]) -> str:
    return f" {' '.join(words)} "
