"""What search compares: the terms, errors and frames of a report or of each post of a thread."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Annotated
from zlib import crc32

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from classifier.cleaning import clean
from classifier.logs.messengers import discount
from classifier.logs.ranking import base_ranker
from classifier.logs.signs import EXCEPTION
from classifier.logs.types import Frame, LoggedError
from classifier.reading import read_report, read_sources
from classifier.report import Report
from knowledge.causes.base import load_knowledge
from knowledge.terms import FOLDERS, terms
from knowledge.threads import Thread, ThreadComment

_ERRORS = 3
_FRAMES = 8
_MESSAGE_CHARACTERS = 300
_PROSE_CHARACTERS = 2000
_END_CHARACTERS = 3000
_COMMENTS = 300

_QUOTED = re.compile(r"'[^' ]{1,80}'|\"[^\" ]{1,80}\"")
# What a logger puts first: "F0517 00:29:24.590405 16941 layer.cu:437] ", "2024-05-31 12:00:00,123 "
_STAMP = re.compile(r"^[^\]]{0,120}\.\w{1,4}:\d{1,6}\]|^.{0,24}?\d\d:\d\d:\d\d[.,\d]{0,10}")
_SUBJECT = re.compile(
    r"(?:no attribute|[Mm]odule named|keyword argument|KeyError:|import name|NameError: name) "
    r"['\"]?([\w.]{1,80})"
)
_QUOTE_OR_LINK = re.compile(r"^>.*|https?://\S+", re.MULTILINE)
# Most comments hold no error, and need no reading as a log.
_MAY_HOLD_AN_ERROR = re.compile(
    r"rror|ERROR|xception|ail|ault|illed|bort|ssert|emory|atal|exit|\bnan\b|dumped"
)

Terms = Annotated[
    frozenset[str],
    PlainValidator(lambda text: frozenset(text.split())),
    PlainSerializer(lambda found: " ".join(sorted(found)), return_type=str),
]


@dataclass(frozen=True)
class ErrorLine:
    terms: Terms
    # The same for one message whatever its numbers, folders and quoted names, apart from its subject.
    fingerprint: str
    # The name that was missing, where that is the whole point: "yaml" in "No module named 'yaml'".
    subject: str = ""


@dataclass(frozen=True)
class Post:
    """An opening post or a comment."""

    # Of its title, its sentences, its errors and their frames.
    core: Terms
    # The further terms of its logs, code and settings.
    rest: Terms = frozenset()
    # The root cause first. Messengers are left out.
    errors: tuple[ErrorLine, ...] = ()
    frames: Terms = frozenset()
    created_at: str | None = None


@dataclass(frozen=True)
class Profile:
    title: Terms
    kind: str
    opening: Post
    comments: tuple[Post, ...] = ()

    @cached_property
    def tokens(self) -> frozenset[str]:
        """What the full-text index holds of a thread, or is asked for a query."""
        posts = (self.opening, *self.comments)
        return self.headline.union(*(post.core for post in posts), *(post.rest for post in posts))

    @cached_property
    def headline(self) -> frozenset[str]:
        """The terms of the title and the errors once more, marked so as to match only each other."""
        errors = [error for post in (self.opening, *self.comments) for error in post.errors]
        marked = {f"†{term}" for term in self.title.union(*(error.terms for error in errors))}
        return frozenset(marked | {f"‡{error.fingerprint}" for error in errors})

    def to_document(self) -> str:
        return _DOCUMENT.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_document(document: str) -> "Profile":
        return _DOCUMENT.validate_json(document)


_DOCUMENT = TypeAdapter(Profile)


def thread_profile(thread: Thread) -> Profile:
    report = read_report(thread.title, thread.body)
    title = frozenset(terms(report.title))
    opening = _post(title, report.prose, report.text, report.errors, thread.created_at)
    kind = load_knowledge().assess(report).diagnosis.kind
    return Profile(title, kind, opening, tuple(map(_comment, thread.comments[:_COMMENTS])))


def query_profile(report: Report, kind: str) -> Profile:
    """Unlike a thread's profile, this holds nothing of a messenger line, so nothing can match on one."""
    title = report.title
    if (printed := EXCEPTION.search(title)) and discount(title[printed.start() :]):
        title = title[: printed.start()]
    # A launcher prints a banner around its message, which is alike whatever failed.
    has_messenger = any(error.is_messenger for error in report.errors)
    log = "" if has_messenger or any(map(discount, _ends(report.text).split("\n"))) else report.text
    lines = report.prose[:_PROSE_CHARACTERS].split("\n")
    prose = "\n".join(line for line in lines if not (discount(line) and _is_printed(line, report.errors)))
    words = frozenset(terms(title))
    return Profile(words, kind, _post(words, prose, log, report.errors, None))


def place_of(frame: Frame) -> str:
    """One term for a frame's file and function."""
    return "·".join(terms(f"{frame.path.rpartition('/')[2]} {frame.function}"))[:80]


def _is_printed(line: str, errors: Sequence[LoggedError]) -> bool:
    return bool(EXCEPTION.search(line)) or any(error.text[:40] in line for error in errors)


def _comment(comment: ThreadComment) -> Post:
    body = _QUOTE_OR_LINK.sub("", comment.body)
    if not _MAY_HOLD_AN_ERROR.search(body):
        return _post(frozenset(), clean(body[:_PROSE_CHARACTERS]), _ends(body), (), comment.created_at)
    source = read_sources("", body)[1]
    errors = base_ranker().rank(source.candidates, "")
    return _post(frozenset(), source.prose, source.text, errors, comment.created_at)


def _post(
    title: frozenset[str], prose: str, text: str, errors: Iterable[LoggedError], created_at: str | None
) -> Post:
    own = list(islice((error for error in errors if not error.is_messenger), _ERRORS))
    lines = tuple(map(_error_line, own))
    frames = [frame for error in own for frame in error.frames[-_FRAMES:]]
    places = set(map(place_of, frames))
    in_frames = frozenset(places.union(*(terms(frame.code[:200]) for frame in frames)) - {""})
    core = title.union(terms(prose[:_PROSE_CHARACTERS]), in_frames, *(line.terms for line in lines))
    return Post(core, frozenset(terms(FOLDERS.sub(" ", _ends(text)))) - core, lines, in_frames, created_at)


def _error_line(error: LoggedError) -> ErrorLine:
    message = FOLDERS.sub(" ", _STAMP.sub("", error.message[:1000]))[:_MESSAGE_CHARACTERS]
    shape = " ".join(re.findall(r"[^\W\d]+", _QUOTED.sub("", message).lower())[:14])
    subject = found[1].strip("_.") if (found := _SUBJECT.search(message)) else ""
    fingerprint = crc32(f"{shape} {subject}".encode(errors="replace"))
    return ErrorLine(frozenset(terms(message)), f"{fingerprint:x}", subject)


def _ends(text: str) -> str:
    if len(text) <= 2 * _END_CHARACTERS:
        return text
    return f"{text[:_END_CHARACTERS]}\n{text[-_END_CHARACTERS:]}"
