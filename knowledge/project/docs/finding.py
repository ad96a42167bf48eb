"""The one section of a project's documentation that speaks of a report's error."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from classifier.report import Report
from knowledge.project.docs.circumstances import Circumstances
from knowledge.project.docs.mentions import Mentioner
from knowledge.project.docs.sections import Section, split_page
from knowledge.project.docs.troubles import TROUBLES, Trouble, naming, troubles_shown
from knowledge.project.quotes import COMMON, MAX_SECTION, Message, Quoter, message_of, stem_of, words_of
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
_NEWS = re.compile(
    r"\W*(?:change ?log|(?:latest )?news|release notes|what's new|updates|v?\d+\.\d+\.\d+\b.*)\W*"
)
_GENERAL = re.compile(
    r"(?:^|/)(?:docs?|docsrc|documentation|website|wiki|guides?|\.github)/|faq|troubleshoot"
)
_CENTRAL = re.compile(r"faq|trouble|issues|errors|problems|debug(?:ging)?\.|install|readme|index\.")
_ANY_FOLDER = frozenset({"cuda", "gpu", "torch", "pytorch", "python", "src", "examples", "scripts", "tools"})
_SIGNS = (
    *("error", "exception", "fail", "crash", "issue", "problem", "if you", "cannot", "can't", "unable"),
    *("invalid", "missing", "not found", "no module", "not installed", "memory", "oom", "nan", "killed"),
    *(" fault", "stuck", " hang", "mismatch", "expected", "denied", "out of", "too many", "in use"),
    *("segmentation", "diverge", "错", "不足", "卡"),
)
_MISSING_MODULE = re.compile(r"No module named ['\"]?([A-Za-z_]\w++)(?!\.\w)")
_MISSING = (
    r"no module|import ?error|modulenotfound|missing|not (?:be )?(?:found"
    r"|installed)|can(?:no|')t (?:be )?(?:import|find)|can(?:no|')t \S+ be imported"
)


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
    # In lower case.
    text: str
    is_help: bool
    quoter: Quoter
    mentioner: Mentioner
    is_translation: bool
    # What it gains over an equally good match, for being where readers look for help.
    standing: float
    # For the README of one example or model, the words of its folder. A report must show them.
    scope: frozenset[str]
    # For a page on one side topic, the words of its name. They tell where a commonplace error is meant.
    topic: frozenset[str]


_Match = tuple[float, _Entry]
# With the words that name the trouble.
_Naming = tuple[float, str, _Entry]


class Docs:
    """A project's documentation at one commit. It is read on the first question, or by `prepare`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._naming: dict[Trouble, list[_Naming]] = {}

    def prepare(self) -> None:
        """Does now the work that the first questions would do."""
        for trouble in TROUBLES:
            self._sections_naming(trouble)
        self._holding(frozenset())

    def section_for(self, report: Report, kind: str) -> Section | None:
        """The section that quotes the report's error or names its trouble. Usually there is none."""
        seen = Circumstances(report, self._snapshot.name)
        matches = [
            match for t in troubles_shown(report, kind) for match in self._sections_on_trouble(t, seen)
        ]
        if report.root and (report.shows_error or not report.root.in_prose):
            matches += self._sections_on_message(message_of(report.root), seen)
            module = _MISSING_MODULE.search(report.root.message)
            if module and module[1].lower() not in COMMON.union(words_of(self._snapshot.name)):
                matches += self._sections_on_module(module[1].lower())
        matches.sort(key=lambda match: (match[1].is_translation, -match[0] - match[1].standing))
        return next((e.section for _, e in matches[:100] if seen.shows_all(e.scope)), None)

    def _sections_on_message(self, message: Message, seen: Circumstances) -> Iterator[_Match]:
        for entry in self._holding(message.telling | set(message.subject)):
            section = entry.section
            if not (strength := entry.quoter.strength(message) or entry.mentioner.strength(message)):
                continue
            if message.is_commonplace and not _is_in_place(entry, seen, is_broad=True):
                continue
            if (message.subject or strength < 0.8) and not seen.is_on_platform(section.path):
                continue
            # A loose match in the middle of a side topic, or a library that many parts of a project need.
            is_loose = (strength < 0.8 and not entry.is_help) or message.holds(" open shared object ")
            if is_loose and entry.topic and not seen.shows_any(entry.topic):
                continue
            in_heading = len(message.telling & set(words_of(section.heading)))
            yield strength + 0.3 * in_heading / max(len(message.telling), 1), entry

    def _sections_on_trouble(self, trouble: Trouble, seen: Circumstances) -> Iterator[_Match]:
        for strength, phrase, entry in self._sections_naming(trouble):
            fit = seen.activity_fit(entry.section.heading.lower())
            if fit >= 0 and trouble.is_broad:
                fit = seen.particulars_fit(trouble, phrase)
            if fit >= 0 and _is_in_place(entry, seen, is_broad=trouble.is_broad):
                yield strength + 0.1 * fit, entry

    def _sections_naming(self, trouble: Trouble) -> list[_Naming]:
        if trouble not in self._naming:
            found = [
                (*named, e)
                for e in self._entries
                if (named := naming(trouble, e.section.heading.lower(), e.text, is_help=e.is_help))
            ]
            found.sort(key=lambda match: (match[2].is_translation, bool(match[2].scope), -match[0]))
            self._naming[trouble] = found[:_CANDIDATES]
        return self._naming[trouble]

    def _sections_on_module(self, module: str) -> Iterator[_Match]:
        name = rf"(?<![\w./-]){module.replace('_', '[_-]')}(?![\w/-]|\.\w)"
        beside = rf"{name}[^.\n]{{0,30}}(?:{_MISSING})|(?:missing|cannot (?:import|find)) \W?{name}"
        for entry in self._holding(frozenset({module})):
            heading = entry.section.heading.lower()
            is_about_imports = re.search(_MISSING, heading) and "module named" not in heading
            is_about_installing = "install" in heading and len(heading.split()) <= 4
            if re.search(name, heading) and ((is_about_imports and len(heading) < 80) or is_about_installing):
                yield 0.7, entry
            elif module in entry.text and (
                re.search(beside, entry.text)
                or (is_about_imports and re.search(rf"install [^\n]{{0,100}}{name}", entry.text))
            ):
                yield 0.5, entry

    def _holding(self, words: frozenset[str]) -> list[_Entry]:
        """The entries that hold the most, and the rarest, of the words."""
        postings = self._postings
        weights: Counter[int] = Counter()
        stems = sorted(set(map(stem_of, words)))
        for numbers in sorted((postings[stem] for stem in stems if stem in postings), key=len)[:12]:
            weight = 100 + 1000 // len(numbers)
            for number in numbers[:2000]:
                weights[number] += weight
        return [self._entries[number] for number, _ in weights.most_common(_CANDIDATES)]

    @cached_property
    def _postings(self) -> dict[str, list[int]]:
        postings: dict[str, list[int]] = {}
        for number, entry in enumerate(self._entries):
            for stem in set(map(stem_of, set(entry.quoter.spaced.split()))):
                postings.setdefault(stem, []).append(number)
        return postings

    @cached_property
    def _entries(self) -> list[_Entry]:
        entries: list[_Entry] = []
        room = MAX_TOTAL
        for path in sorted(filter(is_doc, self._snapshot.files), key=_reading_order):
            text = self._snapshot.files[path][:MAX_PAGE]
            room -= len(text)
            if room < 0 or len(entries) > MAX_SECTIONS:
                break
            entries += _entries_of(path, text)
        return entries


def _is_in_place(entry: _Entry, seen: Circumstances, *, is_broad: bool) -> bool:
    """Whether the report shows the platform that the section is for and, for a broad trouble, its topic."""
    if is_broad and entry.topic and not seen.shows_any(entry.topic):
        return False
    return seen.is_on_platform(entry.section.path) and seen.is_on_platform(entry.section.heading)


def _entries_of(path: str, page: str) -> Iterator[_Entry]:
    """The sections that may speak of trouble. Most of a manual does not, and is not worth indexing."""
    lower = path.lower()
    is_translation = bool(_TRANSLATED.search(lower))
    is_general = "/" not in path or _GENERAL.search(lower) or is_translation
    scope = (
        frozenset()
        if is_general
        else frozenset(re.findall(r"[a-z\d]{3,}", lower.split("/")[-2])) - _ANY_FOLDER
    )
    is_central = path.count("/") < 2 or _CENTRAL.search(lower)
    topic = frozenset(() if is_central else re.findall(r"[a-z\d]{3,}", PurePosixPath(lower).stem)) - COMMON
    for passage in split_page(path, page):
        text, heading = passage.text[:MAX_SECTION].lower(), passage.section.heading.lower()
        is_wanted = passage.is_help or "install" in heading or any(sign in text for sign in _SIGNS)
        if is_wanted and not _NEWS.fullmatch(heading):
            standing = 0.15 * passage.is_help - 0.02 * path.count("/")
            readers = Quoter(passage.text, passage.section.heading), Mentioner(passage)
            yield _Entry(
                passage.section, text, passage.is_help, *readers, is_translation, standing, scope, topic
            )


def _reading_order(path: str) -> tuple[bool, bool, int, str]:
    lower = path.lower()
    return (
        bool(_TRANSLATED.search(lower)),
        "faq" not in lower and "trouble" not in lower,
        path.count("/"),
        path,
    )
