"""Which version of the project the reporter runs, and whether there is a newer one."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from packaging.utils import canonicalize_name
from packaging.version import Version

from classifier.report import Report
from classifier.setup.page import Page
from knowledge.project.identity.reading import Identity, read_identity
from knowledge.project.snapshot import Release, Snapshot
from knowledge.stated_versions import (
    NUMBER,
    page_of,
    parse_version,
    spelling,
    stated_versions,
    tag_prefix,
)

State = Literal["older", "current", "unknown"]

_SHORT = 7
_HASH = r"(?P<hash>(?=\d{0,39}[a-f])(?=[a-f]{0,39}\d)[\da-f]{7,40})(?![\w-])"
_ANY_HASH = r"(?P<hash>[\da-f]{7,40})(?![\w-])"
# After the project's name: "commit: 1a2b3c4", "@ git+https://host/owner/name.git@1a2b3c4"
_NAMED_COMMIT = r"(?:\.git@|@|[`*]{0,2} (?:git )?(?:commit|version|revision|sha)(?: id| hash)?[\s:=*`]{1,8})"
# Without the name, a hash counts only if it is one of the project's.
_COMMITS = (
    r"commit(?: id| hash| sha)?(?: is)?[\s:=*`#(]{1,8}",
    r"git[ _](?:hash|sha|rev(?:ision|-parse head))[\s:=*`]{1,8}",
    *(rf"{word}[\s:=*`@(]{{1,8}}(?:at )?" for word in ("version", "revision", "sha", "main", "master")),
)
_BUILT_FROM = re.compile(r"[+-](?:\d+\.)?(?:git\.?|g)?([\da-f]{7,40})")
# A form's field that names no package: "### Version", "**Version:** 1.2.0".
_BARE_FIELD = r"version[*:： ]{0,6}+\s{0,4}+[`v]{0,2}" + NUMBER
_TAG_WORDS = frozenset({"", "release", "releases", "rel", "version", "ver", "stable"})


@dataclass(frozen=True)
class OwnVersion:
    """The reporter's version of the project."""

    name: str
    # As the reporter gave it, without a leading "v".
    stated: str
    is_commit: bool
    # The newest release, or else the version in the files. None for a commit that is only known to
    # be behind the branch's head.
    latest: str | None
    state: State
    # When the reporter's release or commit was made.
    released_at: str | None


class Versions:
    """Reads the project's own version out of reports."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot

    @cached_property
    def names(self) -> frozenset[str]:
        """What the project is called, normalised as on PyPI."""
        return frozenset(self._identity.names)

    def read(self, report: Report) -> OwnVersion | None:
        """None when the report does not say."""
        page, names = page_of(report), self._identity.names
        statements = stated_versions(page, names)
        stated = (statements[0].name, statements[0].text) if statements else self._bare_field(page)
        name = stated[0] if stated else names[0] if names else self._snapshot.name
        built = _BUILT_FROM.search(stated[1]) if stated else None
        named = [m["hash"] for each in names for m in page.find(spelling(each) + _NAMED_COMMIT + _HASH)]
        # Beside a version, a loose hash is more likely the commit that the reporter suspects.
        loose = [] if stated else [m["hash"] for each in _COMMITS for m in page.find(each + _ANY_HASH)]
        for short in [*([built[1]] if built else []), *named, *loose]:
            full = self._commits.get(short[:_SHORT], "")
            if full.startswith(short):
                return self._of_commit(name, short, full)
        if stated and (version := parse_version(stated[1])):
            return self._of_version(name, stated[1], version)
        return OwnVersion(name, named[0], True, self._latest_text, "unknown", None) if named else None

    def _bare_field(self, page: Page) -> tuple[str, str] | None:
        for match in page.find(_BARE_FIELD) if self._identity.names else ():
            before = page.before(match.start(), 20)
            is_heading = before.startswith("#") and not before.strip("# ")
            # `pip show` has a bare "Version:" too, under the package's name.
            above = page.lower[max(0, match.start() - 80) : match.start()].rstrip(" \n>").rpartition("\n")[2]
            shown = above.partition("name: ")[2].strip()
            is_release = not before.strip("-* ") and parse_version(match["version"]) in self._releases
            if canonicalize_name(shown) in self.names if shown else is_heading or is_release:
                return self._identity.names[0], match["version"]
        return None

    def _of_version(self, name: str, stated: str, version: Version) -> OwnVersion:
        release = self._releases.get(Version(version.public))
        state = _compare(version, self._latest) if self._latest else "unknown"
        released_at = release.published_at if release else None
        return OwnVersion(name, stated, False, self._latest_text, state, released_at)

    def _of_commit(self, name: str, stated: str, full: str) -> OwnVersion:
        snapshot = self._snapshot
        version = next((v for v, release in self._releases.items() if release.commit == full), None)
        made_at = snapshot.commits.get(full) or (self._releases[version].published_at if version else None)
        newest = self._releases.get(self._latest) if self._latest else None
        latest = self._latest_text
        state: State
        if full == snapshot.commit:
            state = "current"
        elif version and self._latest:
            state = "older" if version < self._latest else "current"
        elif made_at and newest and newest.published_at:
            cut_at = snapshot.commits.get(newest.commit or "", newest.published_at)
            state = "older" if made_at < cut_at else "current"
        else:
            state, latest = "older" if snapshot.commit else "unknown", None
        return OwnVersion(name, stated, True, latest, state, made_at)

    @cached_property
    def _identity(self) -> Identity:
        return read_identity(self._snapshot)

    @cached_property
    def _releases(self) -> dict[Version, Release]:
        """Without those of the other packages in the repository, such as "kernel-v0.2"."""
        return {
            version: release
            for release in reversed(self._snapshot.releases)
            if (version := parse_version(release.tag))
            and canonicalize_name(tag_prefix(release.tag)) in _TAG_WORDS | self.names
        }

    @cached_property
    def _latest(self) -> Version | None:
        finals = [version for version in self._releases if not version.is_prerelease]
        # A lone number among dotted ones is a date or a build: "weights-20240101".
        dotted = [version for version in finals if len(version.release) > 1]
        return max(dotted or finals, default=None) or parse_version(self._identity.version or "")

    @cached_property
    def _latest_text(self) -> str | None:
        return str(self._latest) if self._latest else None

    @cached_property
    def _commits(self) -> dict[str, str]:
        snapshot = self._snapshot
        known = [*snapshot.commits, *(release.commit for release in snapshot.releases), snapshot.commit]
        return {full[:_SHORT]: full for full in known if full}


def _compare(stated: Version, latest: Version) -> State:
    if (stated.major >= 1000) != (latest.major >= 1000) or stated.major > latest.major + 1:
        # Another scheme, or another thing's number.
        return "unknown"
    if Version(stated.public) >= Version(latest.public) or (
        latest.is_postrelease and stated == Version(latest.base_version)
    ):
        return "current"
    if len(stated.release) < len(latest.release) and latest.release[: len(stated.release)] == stated.release:
        # "2.1" may be 2.1.3.
        return "unknown"
    return "unknown" if latest.is_prerelease and _may_precede(stated, latest) else "older"


def _may_precede(stated: Version, coming: Version) -> bool:
    """Whether `stated` may be the last release before a version that is still being worked on."""
    if stated.release[:3] == coming.release[:3]:
        return True
    if coming.micro:
        return (stated.major, stated.minor, stated.micro + 1) == coming.release[:3]
    if coming.minor:
        return (stated.major, stated.minor + 1) == coming.release[:2]
    return stated.major + 1 == coming.major
