"""What a project's files show about an import that failed."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from posixpath import dirname

from classifier.logs.types import LoggedError
from knowledge.project.identity.reading import HOMES, LIBRARIES, Identity, read_identity
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.locating import Location

_NO_MODULE = re.compile(r"No module named \W?(\w++)((?:\.\w++)*+)")
_NO_NAME = re.compile(r"cannot import name \W?(\w+)\W?(?: from \W([\w.]+))?")
_NO_ATTRIBUTE = re.compile(r"module \W([\w.]+)\W has no attribute \W(\w+)")
_FROM = re.compile(r"from ([\w.]+) import \(?(\w*)")


@dataclass(frozen=True)
class OwnModule:
    """A module of the project that Python did not find."""

    name: str
    # The folder to put on the path.
    home: str
    is_installable: bool


@dataclass(frozen=True)
class MovedName:
    name: str
    # The module to import it from.
    module: str
    # The file that defines it.
    path: str


class Imports:
    def __init__(self, snapshot: Snapshot) -> None:
        self._files = snapshot.files
        self._snapshot = snapshot

    def own_module(self, error: LoggedError) -> OwnModule | None:
        if not (name := _missing_package(error)):
            return None
        # A folder "datasets" does not make the library of that name the project's.
        if name.lower() in LIBRARIES - self._identity.packages:
            return None
        for home in HOMES:
            inside = re.compile(rf"{home}{name}(?:/\w+)?\.py")
            if any(map(inside.fullmatch, self._files)):
                is_packaged = not self._files.keys().isdisjoint(("pyproject.toml", "setup.py"))
                return OwnModule(name, home.rstrip("/") or ".", is_packaged)
        return None

    def foreign_module(self, error: LoggedError, location: Location | None) -> str | None:
        """The missing package, if current code of the project imports it from outside."""
        name = _missing_package(error)
        if not name or not location or location.state != "same" or name in sys.stdlib_module_names:
            return None
        is_imported = re.match(rf"(?:import|from) {name}\b", location.code)
        is_own = any(f"/{name}/" in f"/{path.removesuffix('.py')}/" for path in self._files)
        return name if is_imported and not is_own else None

    def moved_name(self, error: LoggedError) -> MovedName | None:
        """A class or function that was asked of one of the project's modules, and is in just one other."""
        module, name = wanted_name(error)
        package = module.partition(".")[0]
        if not name or not (folder := self._identity.folders.get(package.lower())):
            return None
        home = folder.removesuffix(f"{package}/")
        defines = re.compile(rf"^(?:class|def) {name}\b", re.MULTILINE)
        paths = [
            path
            for path, text in self._files.items()
            if path.startswith(folder) and path.endswith(".py") and name in text and defines.search(text)
        ]
        asked = _source(self._files, home + module.replace(".", "/"))
        # If the module may offer it after all, then the reporter has something else by the project's name.
        if len(paths) != 1 or re.search(rf"\b{name}\b|import \*", asked):
            return None
        place = paths[0].removesuffix(".py").removesuffix("/__init__")
        # The shortest import: a package above may export it.
        while (
            re.search(rf"\b{name}\b", self._files.get(f"{dirname(place)}/__init__.py", "")) and "/" in place
        ):
            place = dirname(place)
        return MovedName(name, place.removeprefix(home).replace("/", "."), paths[0])

    @cached_property
    def _identity(self) -> Identity:
        return read_identity(self._snapshot)


def wanted_name(error: LoggedError) -> tuple[str, str]:
    """The module that lacks something, and the name asked of it. Each is "" where it is not shown."""
    line = _FROM.match(error.frames[-1].code.strip()) if error.frames else None
    if found := _NO_NAME.search(error.message):
        # Before Python 3.7, the message does not name the module.
        return found[2] or (line[1] if line else ""), found[1]
    if found := _NO_ATTRIBUTE.search(error.message):
        return found[1], found[2]
    if (found := _NO_MODULE.search(error.message)) and found[2]:
        return found[1] + found[2], line[2] if line else ""
    return "", ""


def _missing_package(error: LoggedError) -> str | None:
    found = _NO_MODULE.search(error.message)
    return found[1] if found and not found[2] else None


def _source(files: Mapping[str, str], place: str) -> str:
    return files.get(f"{place}/__init__.py") or files.get(f"{place}.py", "")
