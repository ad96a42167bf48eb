"""A library's public things, from the index's raw facts and none of the code that answers from them."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from knowledge.releases.facts import ITSELF, PRESENT, Kind
from knowledge.releases.library import LibraryFile
from knowledge.releases.lookup import union
from knowledge.releases.signature import ANY_KEYWORD, Signature

Sort = Literal["module", "name", "attribute", "keyword"]
T = TypeVar("T")

_PRIVATE = re.compile(r"(?:^|\.)(?:_|tests?\b|test_|conftest|setup\b|dummy_)")
_SCOPE = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*(?::[A-Za-z]\w*)?", re.ASCII)


@dataclass(frozen=True)
class Thing:
    sort: Sort
    # Where a user imports it from, or its class or function.
    module: str
    # Within the module: the class of an attribute; for a keyword "function", "Class" or "Class.method".
    owner: str
    name: str
    # Sets of releases. One that lacks it has its module, class or function.
    has: int
    lacks: int
    # Of a keyword's function, with their releases.
    signatures: tuple[tuple[Signature, int], ...] = field(default=(), compare=False)
    is_method: bool = False

    def __str__(self) -> str:
        if self.sort == "keyword":
            return f"{self.module}.{self.owner}({self.name})"
        return ".".join(filter(None, (self.module, self.owner, self.name)))


def lot(*words: object) -> int:
    """A random number that only the words decide, so that a change of the index changes few draws."""
    return int.from_bytes(hashlib.blake2b(" ".join(map(str, words)).encode(), digest_size=8).digest())


def drawn(choices: Iterable[T], *words: object) -> T | None:
    return min(choices, key=lambda choice: lot(*words, choice), default=None)


class Things:
    def __init__(self, library: LibraryFile, package: str) -> None:
        self._scopes = {
            key: entry
            for key, entry in library.entries()
            if _SCOPE.fullmatch(key) and re.split("[.:]", key)[0] == package
        }

    def __iter__(self) -> Iterator[Thing]:
        for scope in self._scopes:
            module, _, owner = scope.partition(":")
            yield from self._of_a_class(module, owner) if owner else self._of_a_module(module)

    def _of_a_module(self, module: str) -> Iterator[Thing]:
        there, (parent, _, last) = self._releases(module, ITSELF, Kind.MODULE), module.rpartition(".")
        is_public = not _PRIVATE.search(module)
        if parent and is_public:
            yield Thing(
                "module", parent, "", last, there, self._releases(parent, ITSELF, Kind.MODULE) & ~there
            )
        for name, values in self._scopes[module].items():
            if not name[:1].isalpha():
                continue
            if is_public and any(self._is_offered(module, name, value) for value in values):
                has = self._releases(module, name, *PRESENT)
                yield Thing("name", module, "", name, has, there & ~has)
            if self._releases(module, name, Kind.FUNCTION):
                for home, within in self._homes(module, name):
                    yield from self._keywords(module, name, home, name, within)

    def _of_a_class(self, module: str, owner: str) -> Iterator[Thing]:
        scope = f"{module}:{owner}"
        for home, within in self._homes(module, owner):
            yield from self._keywords(scope, "__init__", home, owner, within)
            for name in filter(lambda name: name[:1].isalpha(), self._scopes[scope]):
                has = self._releases(scope, name, *PRESENT) & within
                lacks = self._releases(module, owner, Kind.CLASS) & within & ~has
                is_method = bool(self._releases(scope, name, Kind.FUNCTION))
                yield Thing("attribute", home, owner, name, has, lacks, is_method=is_method)
                yield from self._keywords(scope, name, home, f"{owner}.{name}", within)

    def _keywords(self, scope: str, function: str, home: str, owner: str, within: int) -> Iterator[Thing]:
        signatures = tuple(
            (Signature(tuple(value.split()[1:])), releases & within)
            for value, releases in self._scopes[scope].get(function, {}).items()
            if value.split()[0] == Kind.FUNCTION and releases & within
        )
        strict = union(releases for one, releases in signatures if ANY_KEYWORD not in one.words)
        for name in sorted({name for one, _ in signatures for name in one.keywords if name[0] != "_"}):
            has = union(releases for one, releases in signatures if name in one.keywords)
            yield Thing("keyword", home, owner, name, has, strict & ~has, signatures)

    def _homes(self, module: str, name: str) -> Iterator[tuple[str, int]]:
        """For each release, the outermost public module that hands out this definition."""
        parts, left = module.split("."), self._releases(module, name, Kind.CLASS, Kind.FUNCTION)
        for home in (".".join(parts[:end]) for end in range(1, len(parts) + 1)):
            entry = self._scopes.get(home, {})
            ways = {f"import {module}.{name}", f"import {module.rpartition('.')[0]}.{name}"}
            there = union(entry.get(name, {}).get(way, 0) for way in ways)
            if _PRIVATE.search(module):
                there |= entry.get(ITSELF, {}).get(f"star {module}", 0)
            there = left if home == module else left & there
            if there and not _PRIVATE.search(home):
                left &= ~there
                yield home, there

    def _is_offered(self, module: str, name: str, value: str) -> bool:
        """A package hands on what is below it. Any other import is there for the module's own use."""
        if value.startswith(Kind.IMPORT):
            return value.startswith(f"import {module}.") and value != f"import {module}.{name}"
        return value.startswith(PRESENT) and name != "logger"

    def _releases(self, scope: str, name: str, *kinds: Kind) -> int:
        values = self._scopes.get(scope, {}).get(name, {})
        return union(releases for value, releases in values.items() if value.partition(" ")[0] in kinds)
