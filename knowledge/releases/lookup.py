"""Following a name through imports, star imports and base classes, in all of a library's releases at once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from knowledge.releases.facts import DEFINES, ITSELF, PRESENT, STAND_INS, Kind
from knowledge.releases.library import Library
from knowledge.releases.signature import ANY_KEYWORD, TO_THE_BASE, Signature

# Bases that bring no name that a library's user would miss.
_BARE_BASES = {"object", "ABC", "Generic", "Protocol", "Enum", "IntEnum", "NamedTuple"}
# Of more star imports than this, only those that lead towards a definition are followed.
_MOST_STARS = 40
# Bases can go round in a circle, where a class is named as the one that it extends.
_MOST_BASES = 12


class Binding(NamedTuple):
    """What a name is in one scope, in some releases."""

    scope: str
    name: str
    kind: str
    details: tuple[str, ...]
    releases: int

    @property
    def inside(self) -> str:
        """The scope of a module's or a class's own names."""
        return f"{self.scope}{'.' if self.kind == Kind.MODULE else ':'}{self.name}".lstrip(".")


@dataclass(frozen=True)
class Found:
    bindings: tuple[Binding, ...] = ()
    # The releases whose source cannot tell.
    unsure: int = 0
    # Base classes of other libraries that may bring it, each with the releases that inherit from it.
    foreign: frozenset[tuple[str, int]] = field(default_factory=frozenset)

    @property
    def releases(self) -> int:
        return union(binding.releases for binding in self.bindings)

    def within(self, releases: int) -> "Found":
        if not self.bindings and not self.foreign:
            return Found(unsure=self.unsure & releases)
        bindings = (
            b._replace(releases=b.releases & releases) for b in self.bindings if b.releases & releases
        )
        foreign = frozenset((base, some & releases) for base, some in self.foreign if some & releases)
        return Found(tuple(bindings), self.unsure & releases, foreign)

    def __or__(self, other: "Found") -> "Found":
        return Found(self.bindings + other.bindings, self.unsure | other.unsure, self.foreign | other.foreign)


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def merged(found: Iterable[Found]) -> Found:
    return reduce(or_, found, Found())


class Lookup:
    """It remembers its answers, so make one for each report."""

    def __init__(self, library: Library, is_own: Callable[[str], bool]) -> None:
        self.library, self._is_own = library, is_own
        self._members: dict[tuple[str, str], Found] = {}
        self._definitions: dict[tuple[str, int], Found] = {}

    def said(self, scope: str, name: str, *kinds: Kind) -> Iterator[Binding]:
        for value, releases in self.library.facts(scope, name).items():
            kind, _, details = value.partition(" ")
            if kind in kinds:
                yield Binding(scope, name, kind, tuple(details.split()), releases)

    def marked(self, scope: str, kind: Kind) -> int:
        return self.library.having(scope, ITSELF, kind)

    def module(self, dotted: str) -> Found:
        """What `import` finds, which is a file and never an attribute."""
        found = self._file(dotted)
        unsure, seen = 0, found.releases
        for up in range(1, dotted.count(".") + 1):
            # Only the nearest package that is there can make it up.
            package = dotted.rsplit(".", up)[0]
            unsure |= self.marked(package, Kind.PATHS) & ~seen
            seen |= self.marked(package, Kind.MODULE)
        return replace(found, unsure=unsure)

    def resolve(self, dotted: str, releases: int = -1) -> Found:
        """The definitions that a full name leads to in `releases`. One in another library stays an import."""
        parent, _, name = dotted.rpartition(".")
        if not (parent and self._is_own(parent)):
            return self._file(dotted).within(releases)
        releases &= self.library.everywhere
        if (dotted, releases) not in self._definitions:
            # Imports go round in circles.
            self._definitions[dotted, releases] = Found()
            self._definitions[dotted, releases] = self.defined(
                self.inside(self.container(parent, releases), name)
            )
        return self._definitions[dotted, releases]

    def container(self, dotted: str, releases: int = -1) -> Found:
        """As `resolve`, but a module comes before a function that hides it in its package."""
        found = self._file(dotted).within(releases)
        rest = self.library.everywhere & releases & ~found.releases
        return found | self.resolve(dotted, rest) if rest else found

    def defined(self, found: Found) -> Found:
        parts = [replace(found, bindings=())]
        for binding in found.bindings:
            if binding.kind == Kind.IMPORT and self._is_own(binding.details[0]):
                target = self.resolve(binding.details[0], binding.releases)
                # The name is there, even where it cannot be followed.
                parts.append(Found(target.bindings) | Found((binding,)).within(~target.releases))
            else:
                parts.append(Found((binding,)))
        return merged(parts)

    def inside(self, owners: Found, name: str) -> Found:
        """`name` in each module or class of `owners`."""
        parts = [Found(unsure=owners.unsure & ~owners.releases)]
        for owner in owners.bindings:
            if owner.kind in (Kind.MODULE, Kind.CLASS):
                parts.append(self.member(owner.inside, name).within(owner.releases))
            else:
                parts.append(Found(unsure=owner.releases))
        return merged(parts)

    def member(self, scope: str, name: str) -> Found:
        if (scope, name) not in self._members:
            self._members[scope, name] = Found()
            own = Found(tuple(self.said(scope, name, *PRESENT)))
            doubts = (binding.releases for binding in self.said(scope, name, Kind.MAYBE))
            found = own | Found(unsure=self.marked(scope, Kind.OPEN) | union(doubts))
            if rest := self.library.everywhere & ~own.releases:
                further = self.inherited(scope, name) if ":" in scope else self._from_stars(scope, name)
                found |= further.within(rest)
            if ":" not in scope:
                found |= self._file(f"{scope}.{name}")
            self._members[scope, name] = found
        return self._members[scope, name]

    def conditional(self, scope: str, name: str) -> int:
        """The releases in which the name, or the star import that brings it, stands under a condition."""
        brought = self._through(self.said(scope, ITSELF, Kind.CONDITIONAL), name).releases
        own = union(one.releases for one in self.said(scope, name, *PRESENT))
        return self.library.having(scope, name, Kind.CONDITIONAL) | (brought & ~own)

    def inherited(self, scope: str, name: str) -> Found:
        found = Found()
        for variant in self.said(scope, ITSELF, Kind.BASES):
            for base in variant.details:
                rest = variant.releases & ~found.releases
                if not rest or base.rpartition(".")[2] in _BARE_BASES:
                    continue
                if self._is_own(base):
                    classes = self.resolve(base, rest)
                    found |= (self.inside(classes, name) | Found(unsure=~classes.releases)).within(rest)
                else:
                    found |= Found(foreign=frozenset({(base, rest)}))
        return found

    def signatures(self, callables: Found, method: str = "") -> Found:
        """The functions that calling them runs, or calling their `method`."""
        if method:
            return self.inside(callables, method)
        classes = Found(tuple(b for b in callables.bindings if b.kind == Kind.CLASS))
        others = replace(callables, bindings=tuple(b for b in callables.bindings if b.kind != Kind.CLASS))
        return others | self.inside(classes, "__init__")

    def accepting(self, functions: Found, keyword: str, depth: int = _MOST_BASES) -> Found:
        """Those of `functions`, or of the inherited ones that they hand it to, that take `keyword`."""
        taking, unsure = [], functions.unsure & ~functions.releases
        handing_on = defaultdict[tuple[str, str], int](int)
        for function in functions.bindings:
            words = function.details if function.kind == Kind.FUNCTION else (ANY_KEYWORD,)
            if Signature(words).has_keyword(keyword):
                taking.append(function)
            elif TO_THE_BASE in words and depth:
                handing_on[function.scope, function.name] |= function.releases
            elif ANY_KEYWORD in words or TO_THE_BASE in words:
                unsure |= function.releases
        above = (self.inherited(*function).within(releases) for function, releases in handing_on.items())
        own = Found(tuple(taking), unsure, functions.foreign)
        return merged([own, *(self.accepting(inherited, keyword, depth - 1) for inherited in above)])

    def named(self, name: str) -> Found:
        """Every definition of a bare name, methods too. None where there are very many."""
        scopes = set(self.library.names(DEFINES + name)) - {ITSELF}
        kinds = Kind.CLASS, Kind.FUNCTION, Kind.VALUE
        return Found(tuple(binding for scope in sorted(scopes) for binding in self.said(scope, name, *kinds)))

    def _file(self, dotted: str) -> Found:
        parent, _, name = dotted.rpartition(".")
        there = self.marked(dotted, Kind.MODULE)
        return Found((Binding(parent, name, Kind.MODULE, (), there),) if there else ())

    def _from_stars(self, scope: str, name: str) -> Found:
        return self._through(self.said(scope, ITSELF, Kind.STAR), name)

    def _through(self, imports: Iterable[Binding], name: str) -> Found:
        stars = [star for star in imports if STAND_INS not in star.details[0]]
        if len(stars) > _MOST_STARS:
            homes = self.library.names(DEFINES + name)
            stars = [
                star for star in stars if any(f"{home}.".startswith(f"{star.details[0]}.") for home in homes)
            ]
        return merged(self._exported(star.details[0], name).within(star.releases) for star in stars)

    def _exported(self, module: str, name: str) -> Found:
        everywhere = self.library.everywhere
        if not self._is_own(module):
            return Found(unsure=everywhere)
        lists = list(self.said(module, ITSELF, Kind.EXPORTS))
        listed = union(one.releases for one in lists if name in one.details)
        unlisted = 0 if name.startswith("_") else everywhere & ~union(one.releases for one in lists)
        if not listed | unlisted:
            return Found()
        found = self.member(module, name).within(listed | unlisted)
        if computed := unlisted & union(self.library.facts(module, "__all__").values()):
            # An `__all__` that is computed hardly holds what the module imports from outside.
            outside = union(
                b.releases for b in found.bindings if b.kind == Kind.IMPORT and not self._is_own(b.details[0])
            )
            found = found.within(~(outside & computed)) | Found(unsure=outside & computed)
        promised = Found((Binding(module, name, Kind.VALUE, (), listed),)).within(~found.releases)
        return found | promised
