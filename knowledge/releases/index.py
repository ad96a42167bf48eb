"""The libraries that are known: the shipped ones, and those that were updated or added in a folder."""

import json
import os
from functools import cached_property, lru_cache
from pathlib import Path
from zipfile import BadZipFile

from knowledge.releases.library import FORMAT, Library, LibraryFile

SHIPPED = Path(__file__).with_name("shipped")
# The library of each package that can be imported: {"sklearn": "scikit-learn"}.
PACKAGES = "packages.json"


def _forget_open_files() -> None:
    """Forked processes would share the position in each."""
    _opened.cache_clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_open_files)


class ReleaseIndex:
    """It reads nothing until it is asked, and sees a file as it was when first asked for."""

    def __init__(self, *folders: Path) -> None:
        self._folders = folders
        self._libraries: dict[str, LibraryFile | None] = {}

    @cached_property
    def packages(self) -> dict[str, str]:
        return {name: owner for folder in self._folders for name, owner in read_packages(folder).items()}

    @property
    def names(self) -> list[str]:
        return sorted(set(self.packages.values()))

    def library(self, name: str) -> Library | None:
        return self.file(name)

    def file(self, name: str) -> LibraryFile | None:
        """Of several copies, the one that knows the newest release, and then the most."""
        if name not in self._libraries:
            paths = [path for folder in self._folders if (path := folder / f"{name}.zip").exists()]
            copies = [copy for path in paths if (copy := _opened(path, path.stat().st_mtime_ns))]
            if len(copies) > 1:
                copies.sort(key=lambda copy: (copy.releases[-1].numbers, len(copy.releases)))
            self._libraries[name] = copies[-1] if copies else None
        return self._libraries[name]

    def owner(self, dotted: str) -> Library | None:
        """The library of a module, or of a full name in one."""
        parts = dotted.split(".")
        name = self.packages.get(parts[0]) or self.packages.get(".".join(parts[:2]))
        return self.library(name) if name else None


def read_packages(folder: Path) -> dict[str, str]:
    path = folder / PACKAGES
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


@lru_cache(256)
def _opened(path: Path, _changed: int) -> LibraryFile | None:
    """A file that is damaged, or of another format, is read again from the releases by the next update."""
    try:
        library = LibraryFile(path)
    except BadZipFile:
        return None
    return library if library.format == FORMAT else None
