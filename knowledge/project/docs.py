"""The one section of a project's documentation that speaks of a report's error."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from classifier.report import Report
from knowledge.project.docs_quotes import Message, message_of, quote_strength, words_of
from knowledge.project.docs_troubles import TROUBLES, Trouble, naming_strength, troubles_shown
from knowledge.project.sections import Passage, Section, split_page
from knowledge.project.snapshot import Snapshot

MAX_PAGE = 300_000
MAX_TOTAL = 12_000_000
MAX_SECTION = 12_000
_CANDIDATES = 30

_PAGE = re.compile(r".*\.(?:md|mdx|markdown|rst)")
_NAMED_PAGE = re.compile(r"(?:readme|faqs?|troubleshoot\w*|install\w*|known[_-]issues)(?:\.txt)?")
_NOT_HELP = re.compile(
    r"(?:^|/)(?:change[_-]?log|changes|history|news|release[_-]?(?:notes?|log)?s?|whats[_-]?new|licen[sc]e|notice"
    r"|authors|contributors|contributing|code[_-]of[_-]conduct|security|citation|requirements|cmakelists|agents|claude"
    r"|(?:issue|pull_request)_template|blogs?|_posts|node_modules|third[_-]?party|3rdparty|vendor|site-packages"
    r"|tests?|\.(?!github/)\w+)(?:[/.]|[_-][^/]*$|$)"
)
_LANGUAGES = "zh|cn|ch|chs|ja|jp|ko|kr|ru|es|fr|de|pt|it|tr|vi|ar|hi|fa|pl|uk|chinese|japanese|korean"
_TRANSLATED = re.compile(
    rf"(?:^|[/._-])(?:{_LANGUAGES})(?:[_-][a-z]{{2,4}})?(?:/|\.\w+$)|(?:^|/)(?:i18n|locales?)/"
)
_NEWS = re.compile(
    r"\W*(?:change ?log|(?:latest )?news|release notes|what's new|updates|v?\d+\.\d+\.\d+\b.*)\W*"
)
_MISSING_MODULE = re.compile(r"No module named ['\"]?([A-Za-z_]\w+)")
_MISSING = r"no module|import ?error|modulenotfound|missing|not (?:be )?(?:found|installed)|can(?:no|')t (?:be )?(?:import|find)"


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
    passage: Passage
    # Its words, each with a space on both sides.
    spaced: str
    is_translation: bool
    # What it gains over an equally good match, for being where readers look for help.
    standing: float


class Docs:
    """A project's documentation at one commit. It is read on the first question, or by `prepare`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._naming: dict[Trouble, list[tuple[float, _Entry]]] = {}

    def prepare(self) -> None:
        """Does now all the work that the first questions would do."""
        for trouble in TROUBLES:
            self._sections_naming(trouble)
        self._holding(frozenset())

    def section_for(self, report: Report, kind: str) -> Section | None:
        """The section that quotes the report's error or names its trouble. Usually there is none."""
        matches = [
            match for trouble in troubles_shown(report, kind) for match in self._sections_naming(trouble)
        ]
        if report.root:
            matches += self._sections_quoting(message_of(report.root))
            if module := _MISSING_MODULE.search(report.root.message):
                matches += self._sections_on_module(module[1].lower())
        if not matches:
            return None
        _, best = max(matches, key=lambda match: (not match[1].is_translation, match[0] + match[1].standing))
        return best.passage.section

    def _sections_quoting(self, message: Message) -> Iterator[tuple[float, _Entry]]:
        for entry in self._holding(message.telling | set(message.subject)):
            if strength := quote_strength(message, entry.passage.text, entry.spaced):
                in_heading = len(message.telling & set(words_of(entry.passage.section.heading)))
                yield strength + 0.3 * in_heading / max(len(message.telling), 1), entry

    def _sections_naming(self, trouble: Trouble) -> list[tuple[float, _Entry]]:
        if trouble not in self._naming:
            found = ((naming_strength(trouble, entry.passage), entry) for entry in self._entries)
            self._naming[trouble] = [match for match in found if match[0]]
        return self._naming[trouble]

    def _sections_on_module(self, module: str) -> Iterator[tuple[float, _Entry]]:
        name = rf"(?<![\w./-]){module.replace('_', '[_-]')}(?![\w/-])"
        for entry in self._holding(frozenset({module})):
            heading = entry.passage.section.heading.lower()
            if re.search(name, heading) and re.search(_MISSING, heading):
                yield 0.7, entry

    def _holding(self, words: frozenset[str]) -> list[_Entry]:
        """The entries that hold the most, and the rarest, of the words."""
        postings = self._postings
        weights: Counter[int] = Counter()
        for numbers in sorted((postings[word] for word in sorted(words) if word in postings), key=len)[:12]:
            weight = 100 + 1000 // len(numbers)
            for number in numbers[:2000]:
                weights[number] += weight
        return [self._entries[number] for number, _ in weights.most_common(_CANDIDATES)]

    @cached_property
    def _postings(self) -> dict[str, list[int]]:
        postings: dict[str, list[int]] = {}
        for number, entry in enumerate(self._entries):
            for word in set(entry.spaced.split()):
                postings.setdefault(word, []).append(number)
        return postings

    @cached_property
    def _entries(self) -> list[_Entry]:
        entries = []
        room = MAX_TOTAL
        for path in sorted(filter(is_doc, self._snapshot.files), key=_reading_order):
            text = self._snapshot.files[path][:MAX_PAGE]
            if (room := room - len(text)) < 0:
                break
            is_translation = bool(_TRANSLATED.search(path.lower()))
            for passage in split_page(path, text):
                if not _NEWS.fullmatch(passage.section.heading.lower()):
                    spaced = f" {' '.join(words_of(passage.text[:MAX_SECTION]))} "
                    standing = 0.15 * passage.is_help - 0.02 * path.count("/")
                    entries.append(_Entry(passage, spaced, is_translation, standing))
        return entries


def _reading_order(path: str) -> tuple[bool, bool, int, str]:
    lower = path.lower()
    return (
        bool(_TRANSLATED.search(lower)),
        "faq" not in lower and "trouble" not in lower,
        path.count("/"),
        path,
    )
