"""What changed in a project: merged pull requests, commits, and the items of release notes and changelogs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from knowledge.outline import ADORNMENT, Block, fenced_lines, markdown_blocks, underlined_headings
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
    lines = [line.rstrip() for line in notes.split("\n")]
    items: list[tuple[int, list[str], list[str]]] = []
    headings: dict[int, str] = {}
    end = None
    for block in _blocks(lines):
        if block.kind == "heading":
            headings = {level: name for level, name in headings.items() if level < block.level}
            headings[block.level] = block.text[:200]
        elif block.kind != "comment":
            # Code right under an item is part of it.
            if block.kind == "paragraph" or block.lines.start != end:
                items.append((block.lines.start + 1, list(headings.values()), []))
            items[-1][2].extend(block.text.split("\n") if block.text else (lines[i] for i in block.lines))
            end = block.lines.stop
    return [
        (number, above, " ".join(filter(None, map(str.strip, parts)))[:MOST_TEXT])
        for number, above, parts in items[:_MOST_ITEMS]
    ]


def _blocks(lines: list[str]) -> list[Block]:
    """Notes mix Markdown with the underlines of reStructuredText, which Markdown would take for fences."""
    bare = ["" if ADORNMENT.fullmatch(line) and "`" not in line else line for line in lines]
    fenced = fenced_lines(bare)
    underlined = [
        heading
        for heading in underlined_headings([line.lstrip() for line in lines])
        if heading.lines[1] not in fenced and not heading.text.startswith(("#", "- ", "* ", "+ "))
    ]
    for heading in underlined:
        bare[heading.lines[0]] = ""
    return sorted([*underlined, *markdown_blocks(bare)], key=lambda block: block.lines[0])
