"""Which libraries a reporter uses, and which of their releases they may have."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from classifier.logs.types import Frame
from classifier.report import Report
from knowledge.releases.customary_names import CUSTOMARY_NAMES
from knowledge.releases.index import ReleaseIndex
from knowledge.releases.library import Library
from knowledge.releases.lookup import union
from knowledge.releases.release import Release, numbers_of
from knowledge.stated_versions import page_of, stated_versions

# Nobody is taken to have a release that is older than this, unless they say so.
YEARS_IN_USE = 4

_INSTALLED = re.compile(r"(?:(?:site|dist)-packages/(?:[^/]+\.egg/)?|/(\w+)/src/(?=\1/))([\w/*]+)\.py$")
_IMPORT = re.compile(r"\bimport ([\w.]+) as (\w+)|\bfrom ([\w.]+) import \(?([\w ,]{1,300})")
_TEXT_LIMIT = 60_000


@dataclass(frozen=True)
class ProjectNeeds:
    """What the project's files say about libraries."""

    # By package, the specifiers of which any one will do.
    ranges: Mapping[str, tuple[SpecifierSet, ...]] = field(default_factory=dict)
    # Of its latest commit, in ISO 8601.
    changed: str | None = None
    # Of its files, from its root.
    paths: Container[str] = ()


def module_of(frame: Frame) -> str:
    """Empty for a frame that is not in an installed package."""
    found = _INSTALLED.search(frame.path)
    return re.sub(r"/[_*]*init[_*]*$", "", found[2]).replace("/", ".") if found else ""


def allows(specifier: str, version: str) -> bool:
    try:
        return SpecifierSet(specifier).contains(version, prereleases=True)
    except InvalidSpecifier:
        return True


def admits_any(ranges: Sequence[SpecifierSet], releases: Sequence[Release]) -> bool:
    """A pin of another patch release counts for the one that the index has."""
    pinned = {Release(clause.version).series for one in ranges for clause in one if clause.operator == "=="}
    return any(r.series in pinned or any(one.contains(r.version) for one in ranges) for r in releases)


class Environment:
    """`filed` hides the releases from that day on, for a report of the past."""

    def __init__(self, report: Report, index: ReleaseIndex, project: ProjectNeeds, filed: str | None) -> None:
        self.report, self.index, self.project, self._filed = report, index, project, filed
        self.python = ".".join((report.setup.facts.python or "").split(".")[:2])
        self._prominences: dict[str, int] = {}
        self._versions: dict[str, list[str]] = {}

    def version(self, name: str) -> str | None:
        """As stated. None also where the report states several series."""
        versions = self.versions(name)
        return versions[0] if len({Release(version).series for version in versions}) == 1 else None

    def versions(self, name: str) -> list[str]:
        """All that the report states."""
        if name not in self._versions:
            spellings = [
                name,
                *(p.lower() for p, owner in self.index.packages.items() if owner == name and p.isalpha()),
            ]
            stated = [one.text for one in stated_versions(page_of(self.report), spellings)]
            listed = self.report.setup.packages.get(name) if name == "torch" or not stated else None
            self._versions[name] = [listed] if listed else stated
        return self._versions[name]

    def release(self, library: Library) -> Release | None:
        """The one that the index has of the reporter's series."""
        if version := self.version(library.name):
            near = library.releases[library.place_of(numbers_of(version)) :][:1]
            return next((release for release in near if release.series == Release(version).series), None)
        return None

    def published(self, library: Library) -> int:
        releases = enumerate(library.releases, 1)
        # A late patch of an old series leaves no gap.
        count = max((n for n, one in releases if not self._filed or one.opened <= self._filed), default=0)
        return (1 << count) - 1

    def possible(self, library: Library) -> int:
        """For a reporter who states no version."""
        years = [int(day[:4]) for day in (self._filed, library.releases[-1].published) if day]
        if self.python:
            # Python 3.8 came to its end in 2024, and 2.7 in 2020.
            years.append(2016 + int(self.python[2:]) if self.python[0] == "3" else 2020)
        oldest = str(min(years) - YEARS_IN_USE) if years else ""
        return self.published(library) & union(
            1 << place
            for place, release in enumerate(library.releases)
            if (release.published or oldest) >= oldest and self.runs(release)
        )

    def runs(self, release: Release) -> bool:
        """On the reporter's Python."""
        wanted = release.requires.get("python", "")
        return not self.python or any(allows(wanted, f"{self.python}{patch}") for patch in (".0", ".99"))

    def prominence(self, name: str) -> int:
        """0 for a library that the report shows no sign of."""
        if name not in self._prominences:
            self._prominences[name] = self._prominence(name)
        return self._prominences[name]

    def _prominence(self, name: str) -> int:
        packages = [package for package, owner in self.index.packages.items() if owner == name]
        if any(f"{module}.".startswith(f"{p}.") for module in self._modules for p in packages):
            return 3
        words = {name, *(package.lower().replace("_", "-") for package in packages)}
        if not any(
            word in self._text and re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", self._text)
            for word in words
        ):
            return 0
        return 2 if self.version(name) else 1

    def full_names(self, written: str) -> list[str]:
        """What a dotted name in the reporter's code may stand for, the likeliest first."""
        first, dot, rest = written.partition(".")
        meanings = (
            [self._imports[first]] if first in self._imports else [*CUSTOMARY_NAMES.get(first, ()), first]
        )
        names = [meaning + dot + rest for meaning in meanings]
        known = [(name, library) for name in names if (library := self.index.owner(name))]
        return [name for name, library in sorted(known, key=lambda pair: -self.prominence(pair[1].name))]

    def is_own(self, name: str) -> bool:
        """The reporter has pasted its definition, or imports it from where the index does not reach."""
        if name in self._imports:
            return not self.index.owner(self._imports[name])
        return bool(re.search(rf"\b(?:class|def) {re.escape(name)}\b", self.report.text[:_TEXT_LIMIT]))

    @cached_property
    def words(self) -> str:
        """The reporter's own sentences, in lower case."""
        return self.report.reporter.words

    @cached_property
    def _imports(self) -> dict[str, str]:
        imports = {}
        for module, alias, origin, names in _IMPORT.findall(self.report.text[:_TEXT_LIMIT]):
            if module:
                imports[alias] = module
            for words in filter(None, map(str.split, names.split(","))):
                imports[words[2] if words[1:2] == ["as"] and words[2:] else words[0]] = f"{origin}.{words[0]}"
        return imports

    @cached_property
    def _modules(self) -> set[str]:
        return {module_of(frame) for error in self.report.errors[:3] for frame in error.frames}

    @cached_property
    def _text(self) -> str:
        return self.report.lower[:_TEXT_LIMIT].replace("_", "-")
