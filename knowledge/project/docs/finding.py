"""The one section of a project's documentation that quotes a report's error."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from classifier.report import Report
from knowledge.project.docs.sections import Section, split_page
from knowledge.project.quotes import Message, Quoter, message_of, words_of
from knowledge.project.snapshot import Snapshot

MAX_PAGE = 300_000
MAX_TOTAL = 8_000_000
MAX_SECTIONS = 10_000
_CANDIDATES = 20

_PAGE = re.compile(r".*\.(?:md|mdx|qmd|markdown|rst)")
_NAMED_PAGE = re.compile(r"(?:readme|faqs?|troubleshoot\w*|install\w*|known[_-]issues)(?:\.txt)?")
_NOT_HELP = re.compile(
    r"(?:^|/)(?:change[_-]?log|changes|history|news|release[_-]?(?:notes?"
    r"|log)?s?|whats[_-]?new|licen[sc]e|notice"
    r"|authors|contributors|contributing|code[_-]of[_-]conduct|security"
    r"|citation|requirements|cmakelists|agents|claude"
    r"|(?:issue|pull_request)_template|blogs?|_posts|node_modules"
    r"|third[_-]?party|3rdparty|vendor|site-packages"
    r"|tests?|\.(?!github/)\w+)(?:[/.]|[_-][^/]*$|$)"
)
_LANGUAGES = "zh|cn|ch|chs|ja|jp|ko|kr|ru|es|fr|de|pt|it|tr|vi|ar|hi|fa|pl|uk|chinese|japanese|korean"
_TRANSLATED = re.compile(
    rf"(?:^|[/._-])(?:{_LANGUAGES})(?:[_-][a-z]{{2,4}})?(?:/|\.\w+$)|(?:^|/)(?:i18n|locales?)/"
)
NEWS = re.compile(
    r"\W*(?:change ?log|(?:latest )?news|release notes|what's new|updates|v?\d+\.\d+\.\d+\b.*)\W*"
)
GENERAL = re.compile(
    r"^[^/]*$|(?:^|/)(?:docs?|docsrc|documentation|website|wiki|guides?|\.github)/|faq|troubleshoot"
)
_SIGNS = ("error", "exception", "fail", "cannot", "can't", "unable", "invalid", "no module", "memory")
_OUT_OF_MEMORY = re.compile(r"out[ -]of[ -](?:gpu |cuda )?memory|\boom\b", re.IGNORECASE)


def is_doc(path: str) -> bool:
    """Whether the file is documentation for the project's users. Changelogs and licences are not."""
    path = path.lower()
    name = path.rpartition("/")[2]
    in_docs = name.endswith(".txt") and path.startswith(("docs/", "doc/"))
    return bool(_PAGE.fullmatch(name) or _NAMED_PAGE.fullmatch(name) or in_docs) and not _NOT_HELP.search(
        path
    )


@dataclass(frozen=True)
class _Entry:
    section: Section
    quoter: Quoter
    # For the README of one example or model, the words of its folder. A report must show them.
    scope: tuple[str, ...]


class Docs:
    """A project's documentation at one commit. It is read on the first question, or by `prepare`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot

    def prepare(self) -> None:
        """Does now the work that the first question would do."""
        _ = self._postings

    def section_for(self, report: Report, kind: str) -> Section | None:
        """Usually there is none. Of equally good ones, it is the first that was read."""
        found = []
        if kind == "gpu-oom":
            found = [entry for entry in self._entries if _OUT_OF_MEMORY.search(entry.section.heading)]
        if report.root and (report.shows_error or not report.root.in_prose):
            found += self._quoting(message_of(report.root))
        return next((e.section for e in found if all(word in report.lower for word in e.scope)), None)

    def _quoting(self, message: Message) -> list[_Entry]:
        """The best quote first."""
        if message.is_commonplace:
            return []
        weights: dict[int, float] = {}
        for word in message.telling | set(message.subject):
            for number in (numbers := self._postings.get(word, [])):
                weights[number] = weights.get(number, 0) + 0.1 + 1 / len(numbers)
        likely = sorted(weights, key=lambda number: (-round(weights[number], 6), number))[:_CANDIDATES]
        quotes = sorted((-self._entries[number].quoter.strength(message), number) for number in likely)
        return [self._entries[number] for strength, number in quotes if strength]

    @cached_property
    def _postings(self) -> dict[str, list[int]]:
        postings: dict[str, list[int]] = {}
        for number, entry in enumerate(self._entries):
            for word in set(entry.quoter.spaced.split()):
                postings.setdefault(word, []).append(number)
        return postings

    @cached_property
    def _entries(self) -> list[_Entry]:
        entries: list[_Entry] = []
        room = MAX_TOTAL
        for path in sorted(filter(is_doc, self._snapshot.files), key=reading_order):
            text = self._snapshot.files[path][:MAX_PAGE]
            room -= len(text)
            if room < 0 or len(entries) > MAX_SECTIONS:
                break
            entries += _entries_of(path, text)
        return entries


def _entries_of(path: str, page: str) -> Iterator[_Entry]:
    """The sections that may speak of trouble. Most of a manual does not, and is not worth indexing."""
    scope = () if GENERAL.search(path.lower()) else tuple(words_of(path.split("/")[-2]))
    for passage in split_page(path, page):
        text, heading = passage.text.lower(), passage.section.heading
        if (passage.is_help or any(sign in text for sign in _SIGNS)) and not NEWS.fullmatch(heading.lower()):
            yield _Entry(passage.section, Quoter(passage.text, heading), scope)


def reading_order(path: str) -> tuple[bool, bool, int, str]:
    lower = path.lower()
    return (
        bool(_TRANSLATED.search(lower)),
        "faq" not in lower and "trouble" not in lower,
        path.count("/"),
        path,
    )
