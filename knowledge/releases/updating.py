"""Adding a library's releases to an index."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from filelock import FileLock

from knowledge.releases.distribution import read_distribution
from knowledge.releases.facts import DEFINES, GUARDS, ITSELF, NEEDS, OPTION, RAISES, STAND_INS, Fact, Kind
from knowledge.releases.fetching import FetchError, File, PackageIndex
from knowledge.releases.index import PACKAGES, ReleaseIndex, read_packages
from knowledge.releases.library import Entry, LibraryFile, write_library
from knowledge.releases.reading.modules import Module, module_facts
from knowledge.releases.release import Release

Progress = Callable[[Sequence[File]], Iterable[File]]

# A name that more scopes define, such as `forward`, identifies nothing.
_MOST_DEFINITIONS = 25


def update_library(
    name: str, index: ReleaseIndex, source: PackageIndex, folder: Path, progress: Progress = iter
) -> list[str]:
    """Write the library to `folder` with the releases that `index` lacks, and return their versions.

    When it fails or is interrupted, the releases that were read so far are kept.
    """
    known = index.file(name)
    versions = {release.version for release in known.releases} if known else set()
    oldest = known.releases[0].numbers if known else ()
    files = [f for f in source.files(name) if str(f.version) not in versions and f.version.release > oldest]
    if not files:
        return []
    table, added = _Table(known), []
    try:
        for file in progress(files):
            table.add(file, source.download(file))
            added.append(str(file.version))
    finally:
        if packages := table.packages() if added else set():
            _save(name, table, packages, folder)
    if not packages:
        raise FetchError(f"the releases of {name} hold no Python package")
    return added


class _Table:
    """Facts with their releases, whose bits are in the order of reading."""

    def __init__(self, known: LibraryFile | None) -> None:
        self.releases = list(known.releases) if known else []
        self._facts = {
            Fact(key, name, value): releases
            for key, entry in (known.entries() if known else ())
            if not key.startswith((DEFINES, GUARDS))
            for name, values in entry.items()
            for value, releases in values.items()
        }
        # Most files do not change from one release to the next.
        self._last_read: dict[Module, set[Fact]] = {}

    def add(self, file: File, path: Path) -> None:
        distribution = read_distribution(path)
        read = {
            module: self._last_read.get(module) or module_facts(module) for module in distribution.modules
        }
        requires = distribution.requires
        if file.newest_python:
            limits = (requires.get("python"), f"<={file.newest_python}")
            requires["python"] = ",".join(filter(None, limits))
        bit, self._last_read = 1 << len(self.releases), read
        for facts in read.values():
            for one in facts:
                self._facts[one] = self._facts.get(one, 0) | bit
        self.releases.append(
            Release(str(file.version), str(file.published or ""), str(file.opened or ""), requires)
        )

    def packages(self) -> set[str]:
        """The outermost ones, such as "sklearn" and "google.protobuf"; none that was packed by mistake."""
        modules = {one.key: releases for one, releases in self._facts.items() if one.value == Kind.MODULE}
        parents = {name.rpartition(".")[0] for name in modules}
        newest = max(range(len(self.releases)), key=lambda bit: self.releases[bit].numbers, default=0)
        return {
            name
            for name, releases in modules.items()
            if "." not in name
            or (name in parents and name.count(".") == 1 and name.partition(".")[0] not in modules)
            if releases >> newest & 1 or releases.bit_count() * 2 > len(self.releases)
        }

    def in_order(self) -> tuple[list[Release], dict[str, Entry]]:
        order = sorted(range(len(self.releases)), key=lambda bit: self.releases[bit].numbers)

        @cache
        def moved(releases: int) -> int:
            return sum(1 << place for place, bit in enumerate(order) if releases >> bit & 1)

        entries: dict[str, Entry] = {}
        for (key, name, value), releases in self._facts.items():
            # An interrupted release has set bits that belong to none.
            if kept := moved(releases):
                entries.setdefault(key, {}).setdefault(name, {})[value] = kept
        return [self.releases[bit] for bit in order], entries | _definitions(entries) | _guards(entries)


def _definitions(entries: Mapping[str, Entry]) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for scope, entry in entries.items():
        if scope.startswith((NEEDS, RAISES, OPTION)) or STAND_INS in scope:
            continue
        kinds = (Kind.FUNCTION,) if ":" in scope else (Kind.FUNCTION, Kind.CLASS, Kind.VALUE)
        for name, values in entry.items():
            if name != ITSELF and any(value.startswith(kinds) for value in values):
                found.setdefault(DEFINES + name, {})[scope] = {}
    return {
        key: scopes if len(scopes) <= _MOST_DEFINITIONS else {ITSELF: {}} for key, scopes in found.items()
    }


def _guards(entries: Mapping[str, Entry]) -> dict[str, Entry]:
    """Only those that have stood over more than one message."""
    found: dict[str, Entry] = {}
    for key in (key for key in entries if key.startswith(RAISES)):
        for message, places in entries[key].items():
            for place, releases in places.items():
                found.setdefault(GUARDS + place.split()[1], {})[message] = {"": releases}
    return {key: messages for key, messages in found.items() if len(messages) > 1}


def _save(name: str, table: _Table, packages: set[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        write_library(folder / f"{name}.zip", *table.in_order())
        owners = read_packages(folder)
        for package in packages:
            # lightning has shipped a copy of pytorch_lightning.
            if package not in owners or package.replace("_", "-") == name:
                owners[package] = name
        unfinished = (folder / PACKAGES).with_suffix(".part")
        unfinished.write_text(json.dumps(owners, indent=0, sort_keys=True) + "\n")
        unfinished.replace(folder / PACKAGES)
