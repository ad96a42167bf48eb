"""In which releases of a library something works."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from knowledge.releases.facts import Kind
from knowledge.releases.index import ReleaseIndex
from knowledge.releases.library import Library
from knowledge.releases.lookup import Found, Lookup, union
from knowledge.releases.signature import Signature

Question = Callable[[Lookup, Found], Found]


@dataclass(frozen=True)
class History:
    library: Library
    works: int
    # The releases that could give the error. One that lacks the class would fail otherwise.
    fails: int
    # Those of `fails` whose source cannot tell.
    unsure: int = 0
    # What was asked, and what was found there.
    owners: Found = field(default_factory=Found)
    found: Found = field(default_factory=Found)
    # Those of `unsure` whose `__getattr__` mentions the name.
    lingers: int = 0
    # Those of `works` that have it only with an optional package, or on some platforms.
    conditional: int = 0


class Histories:
    """It remembers its answers, so make one for each report."""

    def __init__(self, index: ReleaseIndex) -> None:
        self.index = index
        self._lookups: dict[str, Lookup] = {}

    def lookup(self, library: Library) -> Lookup:
        if library.name not in self._lookups:
            self._lookups[library.name] = Lookup(library, lambda name: self.index.owner(name) is library)
        return self._lookups[library.name]

    def of_module(self, module: str, name: str = "") -> History | None:
        """`name` is to be imported from it."""
        if not (library := self.index.owner(module)):
            return None
        lookup = self.lookup(library)
        parent = lookup.module(module.rpartition(".")[0])
        found = lookup.module(module)
        fails = (parent.releases or library.everywhere) & ~found.releases
        inside = lookup.member(module, name) if name else found
        works = found.releases & (inside.releases | inside.unsure)
        return History(library, works, fails, found.unsure & fails, parent, found)

    def of_name(self, dotted: str) -> History | None:
        """A module's or a class's name, given in full."""
        owner, _, name = dotted.rpartition(".")
        library = self.index.owner(owner)
        return self.of_member(library, self.lookup(library).container(owner), name) if library else None

    def of_member(self, library: Library, owners: Found, name: str) -> History:
        history = self._asked(library, owners, lambda lookup, where: lookup.inside(where, name))
        mentions = (library.having(owner.inside, name, Kind.MAYBE) for owner in owners.bindings)
        ifs = (self.lookup(library).conditional(o.inside, name) & o.releases for o in owners.bindings)
        return replace(
            history, lingers=union(mentions) & history.unsure, conditional=union(ifs) & history.works
        )

    def of_keyword(self, library: Library, owners: Found, method: str, keyword: str) -> History:
        """`owners` are classes with that `method`, or without one they are what is called."""
        if method and method != "__init__":
            there = self.lookup(library).signatures(owners, method)
            owners = owners.within(there.releases | union(some for _, some in there.foreign))
        return self._asked(
            library, owners, lambda lookup, where: lookup.accepting(lookup.signatures(where, method), keyword)
        )

    def of_signature(self, library: Library, functions: Found, fits: Callable[[Signature], bool]) -> History:
        known = [binding for binding in functions.bindings if binding.kind == Kind.FUNCTION]
        fails = union(binding.releases for binding in known if not fits(Signature(binding.details)))
        return History(library, union(binding.releases for binding in known) & ~fails, fails, 0, functions)

    def _asked(self, library: Library, owners: Found, question: Question, depth: int = 3) -> History:
        """What a class only inherits from another library, it has by that library's releases."""
        found = question(self.lookup(library), owners)
        unsure = found.unsure
        for base, releases in sorted(found.foreign):
            other = self.index.owner(base) if depth else None
            above = other and self._asked(other, self.lookup(other).resolve(base), question, depth - 1)
            if above and above.works and not found.releases:
                return above
            if not above or above.works or above.unsure:
                unsure |= releases
        fails = owners.releases & ~found.releases
        return History(library, found.releases, fails, unsure & fails, owners, found)
