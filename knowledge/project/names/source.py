"""A project's packages as a library of one release, so that the release index's lookups work on them."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache

from knowledge.project.identity.reading import read_identity
from knowledge.project.snapshot import Snapshot
from knowledge.releases.facts import DEFINES
from knowledge.releases.index import ReleaseIndex
from knowledge.releases.library import Library, Stored
from knowledge.releases.reading.modules import Module, module_facts
from knowledge.releases.release import Release

_THE_ONE_RELEASE = "0 1"
_MODULES_KEPT = 128
_MOST_DEFINITIONS = 8
# Of source, for one report. Star imports can lead through a whole package.
_MOST_CHARACTERS = 1_000_000
_NOT_FOR_USERS = re.compile(r"/(?:tests?|examples?|_?vendor|third_party)/|/dummy_")


class Modules:
    """The modules of one snapshot's packages. Each is parsed when it is first asked about."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.scopes = lru_cache(_MODULES_KEPT)(self._read)

    @cached_property
    def paths(self) -> Mapping[str, str]:
        """By full name. A folder with no `__init__.py` is a package too, and has the path that one would."""
        paths: dict[str, str] = {}
        for folder in read_identity(self._snapshot).folders.values():
            home = folder.rstrip("/").rfind("/") + 1
            for path in self._snapshot.files:
                if path.startswith(folder) and path.endswith(".py"):
                    above = path.rpartition("/")[0]
                    paths.setdefault(above[home:].replace("/", "."), f"{above}/__init__.py")
                    paths[path[home:-3].removesuffix("/__init__").replace("/", ".")] = path
        return paths

    @property
    def packages(self) -> list[str]:
        return [module for module in self.paths if "." not in module]

    def text(self, module: str) -> str:
        return self._snapshot.files.get(self.paths[module], "")

    def called(self, name: str) -> list[str]:
        return [m for m, path in self.paths.items() if m.endswith(f".{name}") and _is_for_users(path)]

    def defining(self, name: str) -> list[str]:
        """By their text alone, and none if there are many."""
        line = re.compile(rf"^(?:(?:class|def) {re.escape(name)}\b|{re.escape(name)} ?[:=])", re.MULTILINE)
        found = [
            module
            for module, path in self.paths.items()
            if name in (text := self.text(module)) and _is_for_users(path) and line.search(text)
        ]
        return found if len(found) <= _MOST_DEFINITIONS else []

    def _read(self, module: str, is_parsed: bool) -> dict[str, Stored]:
        source = self.text(module).encode(errors="replace") if is_parsed else None
        try:
            facts = module_facts(Module(module, self.paths[module].endswith("/__init__.py"), source))
        except RecursionError:
            facts = module_facts(Module(module))
        scopes: dict[str, Stored] = {}
        for key, name, value in sorted(facts):
            scopes.setdefault(key, {}).setdefault(name, {})[value] = _THE_ONE_RELEASE
        return scopes


def _is_for_users(path: str) -> bool:
    return not _NOT_FOR_USERS.search(path)


class OwnLibrary(Library):
    """Make one for each report. Past its allowance of source, a module's names are not known."""

    def __init__(self, modules: Modules) -> None:
        super().__init__("project")
        self._modules, self._room = modules, _MOST_CHARACTERS
        self._read: dict[str, dict[str, Stored]] = {}

    @property
    def releases(self) -> list[Release]:
        return [Release("0")]

    def stored(self, key: str) -> Stored:
        if key.startswith(DEFINES):
            return {module: {} for module in self._modules.defining(key.removeprefix(DEFINES))}
        if (module := key.partition(":")[0]) not in self._modules.paths:
            return {}
        if module not in self._read:
            self._room -= len(self._modules.text(module))
            self._read[module] = self._modules.scopes(module, self._room >= 0)
        return self._read[module].get(key, {})


class OwnIndex(ReleaseIndex):
    """An index that holds the project alone."""

    def __init__(self, modules: Modules) -> None:
        super().__init__()
        self._own = OwnLibrary(modules)
        self.packages = dict.fromkeys(modules.packages, self._own.name)

    def library(self, name: str) -> Library | None:
        return self._own if name == self._own.name else None
