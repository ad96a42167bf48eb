"""Finding the change that mends a report's error. An update in vain costs more than silence."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from classifier.logs.types import LoggedError
from knowledge.project.changes import Change
from knowledge.project.quotes import Message, Quoter, message_of, words_of
from knowledge.project.snapshot import Release
from knowledge.project.sources.locating import Location
from knowledge.project.versions.own import OwnVersion
from knowledge.stated_versions import parse_version
from knowledge.terms import FOLDERS

_TYPE_NAMED = re.compile(r"\w(?:error|exception)\b")
_QUOTED = re.compile(r"['\"`‘] *([\w.]{2,80})['\"`’]")
_MENDS = re.compile(
    r"\b(?:bug|hot)?fix|\bresolv|\bsolve|\bavoid|\bhandle|\bprevent|\bguard|no longer"
    r"|\bcorrect|\bworkaround|修复"
)
_FAILS = re.compile(r"error|exception|crash|\bfail|报错")
_ADDRESS = re.compile(r"https?://\S+")
# Such a pull request quotes the release notes of another project.
_BUMP = re.compile(r"(?:\w+\(deps[\w-]*\): )|(?:\w+: )?bump \S+ from |update dependency ", re.IGNORECASE)
# Libraries and the system say these of any tensor, checkpoint or file.
_ANY_FAULT = re.compile(
    r"\[(?:errno|winerror) |\bshapes?\b|\bsizes?\b|out of bounds|state_dict|expected (?:all|device|object)"
)
_CLOSES = re.compile(r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d{1,9})\b", re.IGNORECASE)
# Names that any traceback may hold.
_COMMON = frozenset(
    """nonetype none tensor dict list tuple str int float bool object module namespace main forward train
    run test call init __init__ __call__ __getitem__ step fit model models data utils util trainer base core
    wrapper setup shape size type name self args config true false cuda cpu torch numpy
    load save build get load_model load_data train_step compute_loss""".split()  # noqa: SIM905
)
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
            for change, text, quoter in self._mending
            if (score := signs.score(text, quoter) + 2 * _closes_any(change, same_threads)) >= 2
        ]
        # If the reporter has the best match already, then a lesser one is no remedy.
        best = max((score for score, _ in scored), default=0)
        fixes = (self._as_fix(change, location, version) for score, change in scored if score == best)
        return next(filter(None, fixes), None)

    @cached_property
    def _mending(self) -> list[tuple[Change, str, Quoter]]:
        """Each with its text in lower case."""
        own = (change for change in self._changes if not _BUMP.match(change.title))
        texts = ((change, _ADDRESS.sub(" ", f"{change.title}\n{change.text}")) for change in own)
        return [(c, text.lower(), Quoter(text)) for c, text in texts if _MENDS.search(text.lower())]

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

    message: Message
    # The last name that the message quotes: "scores" in "KeyError: 'scores'".
    subject: str
    # The failing function and its module.
    places: tuple[str, ...]
    # The function, if its failing line is no longer on the default branch.
    rewritten: str
    is_general: bool

    @staticmethod
    def of(error: LoggedError, location: Location | None, is_general: bool) -> "_Signs":
        text = FOLDERS.sub(" ", error.message[:600]).partition(" Did you mean")[0].lower()
        subject = next(reversed(_QUOTED.findall(text)), "")
        function = location.function.rpartition(".")[2].lower() if location else ""
        module = location.path.rpartition("/")[2].partition(".")[0].lower() if location else ""
        places = tuple(p for p in (function, module) if len(p) > 3 and p not in _COMMON and p != subject)
        return _Signs(
            message_of(error),
            subject,
            places,
            function if location and location.state == "changed" and function in places else "",
            is_general or bool(_ANY_FAULT.search(text)),
        )

    def score(self, text: str, quoter: Quoter) -> int:
        """2 or more is a match.

        A change matches if it quotes the message, names the exception's type with the subject or the place,
        names both and speaks of a failure, or has the rewritten function in its title. A message that many
        faults share is not enough alone: it also needs the subject or the place.
        """
        words = quoter.spaced
        is_rare = bool(self.subject) and self.subject not in _COMMON
        has_subject = is_rare and _holds(text, self.subject)
        has_type = bool(self.message.type) and f" {self.message.type} " in words
        if quoter.quotes_opening(self.message):
            if self.subject and not _holds(text, self.subject):
                # The same mistake about another name is another fault.
                return 0
            has_place = any(f" {p} " in words or f" {p.replace('_', ' ')} " in words for p in self.places)
            is_telling = len(self.message.words) >= _TELLING_WORDS and not self.is_general
            return 1 + has_place + (has_subject or is_telling)
        has_place = any(_names(text, place) for place in self.places)
        has_subject = has_subject and (has_place or _names(text, self.subject))
        if has_type:
            if (is_rare and not has_subject) or self._quotes_another(text):
                return 0
            return has_subject * 2 + has_place * (1 if has_subject or self.is_general else 2)
        title = text.partition("\n")[0]
        if self.rewritten and _holds(title, self.rewritten) and not _TYPE_NAMED.search(text):
            # A plain word, such as "sample", is too often just that.
            is_about_it = "_" in self.rewritten and not is_rare and bool(_FAILS.search(title))
            return 2 * (not self.is_general and (has_subject or is_about_it))
        return 2 * (has_subject and has_place and bool(_FAILS.search(words)))

    def _quotes_another(self, text: str) -> bool:
        """Whether the exception's type is followed by a message that begins otherwise."""
        _, colon, rest = text.partition(f"{self.message.type}: ")
        opening = words_of(FOLDERS.sub(" ", rest[:200]))[: min(2, len(self.message.words))]
        return bool(colon) and tuple(opening) != self.message.words[:2]


def _holds(text: str, name: str) -> bool:
    """As a whole: "keras.engine" does not hold "keras"."""
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w|\.(?!py\b)\w)", text))


def _names(text: str, name: str) -> bool:
    """As code. A name that is a plain word, such as "download", must be marked as a name."""
    if name not in text:
        return "_" in name.strip("_") and _holds(text, name.replace("_", " "))
    if not name.isalpha():
        return _holds(text, name)
    before = rf"[`'\".]{name}\b(?! \w)|(?:\w\.|\b(?:in|missing|key|attribute) ){name}\b"
    return bool(re.search(rf"{before}|\b{name}(?:\(|\.py\b| key\b| attribute\b)", text))


def _closes_any(change: Change, numbers: Set[int]) -> bool:
    return bool(numbers) and any(int(n) in numbers for n in _CLOSES.findall(f"{change.title}\n{change.text}"))
