"""What changed in a project: merged pull requests, commits, and the items of release notes and changelogs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from knowledge.project.snapshot import Release, Snapshot

MOST_TEXT = 4000
_MOST_ITEMS = 3000

_CHANGELOG = re.compile(
    r"(?:docs?/(?:\w+/){0,2}|src/\w+/)?(?:change[-_]?log|changes|history|news|release[-_]?notes|releases?)"
    r"(?:\.(?:md|rst|txt))?",
    re.IGNORECASE,
)
# "[1.4.0] - 2024-05-01", "v0.9 (2021/03/02)", "Version 2.0.1", "trainer 1.2.0rc1"
_VERSION = re.compile(r"(?<![\w.])v?(\d{1,4}(?:\.\d{1,4}){1,3}(?:[-.]?(?:a|b|rc|post)\d{1,3})?)(?![\w])")
_UNRELEASED = re.compile(
    r"unreleased|upcoming|next release|in development|^(?:master|main|dev)\b", re.IGNORECASE
)
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_UNDERLINE = re.compile(r"([=~^*-])\1{2,}")
_BULLET = re.compile(r" {0,3}(?:[-*+]|\d{1,3}\.)\s+")


@dataclass(frozen=True)
class Change:
    source: Literal["pull", "commit", "release", "changelog"]
    # Unique within a project: "pull/12", "release/v1.2/3".
    key: str
    title: str
    # A description, or the heading that an item stands under.
    text: str = ""
    url: str | None = None
    # When it was merged or released.
    at: str | None = None
    # The release whose notes hold it. None for what is unreleased, and for pull requests and commits.
    tag: str | None = None


def is_changelog(path: str) -> bool:
    return bool(_CHANGELOG.fullmatch(path))


def release_changes(release: Release) -> Iterator[Change]:
    for index, (_, headings, item) in enumerate(_items(release.notes)):
        key, under = f"release/{release.tag}/{index}", headings[-1] if headings else ""
        yield Change("release", key, item, under, release.url, release.published_at, release.tag)


def changelog_changes(snapshot: Snapshot) -> Iterator[Change]:
    """Items under a version or under "Unreleased". Nobody can tell when the others came."""
    for path in filter(is_changelog, snapshot.files):
        for line, headings, item in _items(snapshot.files[path]):
            dated = next((h for h in headings if _VERSION.search(h) or _UNRELEASED.search(h)), None)
            if dated is not None:
                version = None if _UNRELEASED.search(dated) else _VERSION.search(dated)
                url = snapshot.permalink(path, f"L{line}", as_source=True)
                yield Change(
                    "changelog", f"{path}/{line}", item, headings[-1], url, None, version and version[1]
                )


def _items(notes: str) -> list[tuple[int, list[str], str]]:
    """Each list item or paragraph: its line, the headings above it from the outermost in, and its text."""
    items: list[tuple[int, list[str], list[str]]] = []
    headings: dict[int, str] = {}
    # In reStructuredText, the order in which underlines first appear gives their levels.
    underlines: list[str] = []
    is_open = in_fence = False
    lines = notes.split("\n")
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        text = line.strip()[:MOST_TEXT]
        in_fence ^= text.startswith("```")
        level = 0
        if not in_fence and (marked := _HEADING.fullmatch(text)):
            level, text = len(marked[1]), marked[2]
        elif (
            not in_fence
            and text
            and not _BULLET.match(line)
            and (under := _UNDERLINE.fullmatch(following.strip()))
        ):
            underlines += [] if under[1] in underlines else [under[1]]
            level = underlines.index(under[1]) + 1
        if level:
            headings = {depth: name for depth, name in headings.items() if depth < level} | {
                level: text[:200]
            }
        if level or not text or _UNDERLINE.fullmatch(text):
            is_open = in_fence and is_open
        elif is_open and (in_fence or not _BULLET.match(line)):
            items[-1][2].append(text)
        elif len(items) < _MOST_ITEMS:
            items.append(
                (
                    number,
                    list(headings.values()),
                    [_BULLET.sub("", text, count=1) if _BULLET.match(text) else text],
                )
            )
            is_open = True
        else:
            break
    return [(number, above, " ".join(parts)[:MOST_TEXT]) for number, above, parts in items]
