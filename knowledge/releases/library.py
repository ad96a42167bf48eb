"""One library's file of the index: a zip of JSON pages, of which a lookup reads one.

A set of releases is a number, whose lowest bit stands for the oldest release. On a page it is the
places at which it begins and ends, as "3 7 9 12" for the releases 3 to 6 and 9 to 11.
"""

import json
import zipfile
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from knowledge.releases.release import Numbers, Release

FORMAT = 1
# By name, and then by what is said of it, the releases of which that is true.
Entry = dict[str, dict[str, int]]
# The same, with the releases as on a page.
Stored = dict[str, dict[str, str]]

_HEAD = "releases.json"
_PAGE_BYTES = 56_000
_PAGES_KEPT = 64
_ENTRIES_KEPT = 512


class Library(ABC):
    def __init__(self, name: str) -> None:
        self.name = name

    @property
    @abstractmethod
    def releases(self) -> list[Release]:
        """The oldest first."""

    @abstractmethod
    def stored(self, key: str) -> Stored:
        """Empty for a key of which nothing is known."""

    @property
    def everywhere(self) -> int:
        return (1 << len(self.releases)) - 1

    def entry(self, key: str) -> Entry:
        return _converted(self.stored(key), _unpacked)

    def names(self, key: str) -> Collection[str]:
        return self.stored(key).keys()

    def facts(self, key: str, name: str) -> dict[str, int]:
        """One name of an entry, which may have thousands."""
        return {value: _unpacked(edges) for value, edges in self.stored(key).get(name, {}).items()}

    def having(self, key: str, name: str, value: str) -> int:
        return _unpacked(self.stored(key).get(name, {}).get(value, ""))

    def place_of(self, version: Numbers) -> int:
        """Of the first release that is not older. For a version past the newest, the number of releases."""
        places = (i for i, release in enumerate(self.releases) if release.numbers >= version)
        return next(places, len(self.releases))

    def place_near(self, version: Numbers) -> int:
        """The same, but the newest release stands for any later one."""
        return min(self.place_of(version), len(self.releases) - 1)


class LibraryFile(Library):
    def __init__(self, path: Path) -> None:
        super().__init__(path.stem)
        self._file = zipfile.ZipFile(path)
        self._head = json.loads(self._file.read(_HEAD))

    @property
    def format(self) -> int:
        return int(self._head["format"])

    @cached_property
    def releases(self) -> list[Release]:
        return [Release(**release) for release in self._head["releases"]]

    def stored(self, key: str) -> Stored:
        page = bisect_right(self._head["pages"], key) - 1
        return _line(self._file, page, key) if page >= 0 else {}

    def entries(self) -> Iterator[tuple[str, Entry]]:
        for page in range(len(self._head["pages"])):
            stored = json.loads(_page(self._file, page))
            yield from ((key, _converted(entry, _unpacked)) for key, entry in stored.items())


@lru_cache(_PAGES_KEPT)
def _page(file: zipfile.ZipFile, number: int) -> bytes:
    return file.read(f"{number}.json")


@lru_cache(_ENTRIES_KEPT)
def _line(file: zipfile.ZipFile, page: int, key: str) -> Stored:
    """Each entry has a line, since parsing a whole page takes ten times as long as unpacking it."""
    text, opening = _page(file, page), f"\n{json.dumps(key)}:".encode()
    if (start := text.find(opening)) < 0:
        return {}
    return dict(json.loads(text[start + len(opening) : text.index(b"\n", start + 1)].rstrip(b",")))


def _converted(
    entry: Mapping[str, Mapping[str, Any]], convert: Callable[[Any], Any]
) -> dict[str, dict[str, Any]]:
    return {name: {value: convert(some) for value, some in values.items()} for name, values in entry.items()}


@cache
def _packed(releases: int) -> str:
    edges = releases ^ releases << 1
    return " ".join(str(place) for place in range(edges.bit_length()) if edges >> place & 1)


@cache
def _unpacked(edges: str) -> int:
    return sum((-1) ** (number + 1) << int(place) for number, place in enumerate(edges.split()))


def write_library(path: Path, releases: Sequence[Release], entries: Mapping[str, Entry]) -> None:
    """The same facts give the same bytes. A reader sees the old file or the new one."""
    pages: list[list[str]] = []
    starts, size = [], _PAGE_BYTES
    for key in sorted(entries):
        if size >= _PAGE_BYTES:
            pages.append([])
            starts.append(key)
            size = 0
        pages[-1].append(f"{json.dumps(key)}:{_compact(_converted(entries[key], _packed))}")
        size += len(pages[-1][-1])
    head = {"format": FORMAT, "releases": [asdict(release) for release in releases], "pages": starts}
    texts = {_HEAD: _compact(head)}
    texts |= {f"{number}.json": "{\n" + ",\n".join(page) + "\n}" for number, page in enumerate(pages)}
    unfinished = path.with_suffix(".part")
    with zipfile.ZipFile(unfinished, "w") as file:
        for name, text in texts.items():
            file.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, 9)
    unfinished.replace(path)


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), sort_keys=True)
