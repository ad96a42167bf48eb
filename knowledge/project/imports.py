"""What a project's files show about an import that failed."""

import re
import sys
from dataclasses import dataclass
from functools import cached_property

from classifier.logs.types import LoggedError
from knowledge.project.docs.finding import is_doc
from knowledge.project.identity.reading import HOMES, LIBRARIES, Identity, read_identity
from knowledge.project.requirements.conflicts import Requirements
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.locating import Location
from knowledge.releases.missing import read_missing

_NO_MODULE = re.compile(r"No module named \W?(\w++)((?:\.\w++)*+)")


@dataclass(frozen=True)
class OwnModule:
    """A module of the project that Python did not find."""

    name: str
    # The folder to put on the path.
    home: str
    is_installable: bool


@dataclass(frozen=True)
class Undeclared:
    """A missing package that the project imports, and that a plain install does not bring."""

    name: str
    # What to install for it, where an extra has it: "trainer[audio]".
    extra: str | None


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

    def undeclared(
        self, error: LoggedError, location: Location | None, requirements: Requirements
    ) -> Undeclared | None:
        name = _missing_package(error)
        if not name or not location or location.state != "same" or name in sys.stdlib_module_names:
            return None
        if not re.match(rf"(?:import|from) {name}\b", location.code) or not requirements.leave_out(name):
            return None
        if any(f"/{name}/" in f"/{path.removesuffix('.py')}/" for path in self._files):
            return None
        if extra := requirements.extra_with(name):
            return Undeclared(name, f"{self._identity.names[0]}[{extra}]") if self._identity.names else None
        # Under an `if` or in a function, it is meant to be optional.
        is_outright = f"\n{location.code}" in f"\n{self._files[location.path]}"
        installs = re.compile(rf"\binstall\b[^\n]{{0,200}}\b{name}\b", re.IGNORECASE)
        is_documented = any(
            name in text and is_doc(p) and installs.search(text) for p, text in self._files.items()
        )
        return Undeclared(name, None) if is_outright and not is_documented else None

    @cached_property
    def _identity(self) -> Identity:
        return read_identity(self._snapshot)


def wanted_name(error: LoggedError) -> tuple[str, str]:
    """The module that lacks something, and the name asked of it. Each is "" where it is not shown."""
    missing = read_missing(error)
    return (missing.owner, missing.name) if missing and missing.sort in ("module", "name") else ("", "")


def _missing_package(error: LoggedError) -> str | None:
    found = _NO_MODULE.search(error.message)
    return found[1] if found and not found[2] else None
