"""All the facts of one module."""

import ast
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass

from knowledge.releases.facts import ITSELF, NEEDS, OPTION, OUTRIGHT, PRESENT, STAND_INS, Fact, Kind, fact
from knowledge.releases.reading.classes import class_facts
from knowledge.releases.reading.conditions import ANY, always_bound
from knowledge.releases.reading.functions import signature
from knowledge.releases.reading.lazy import dynamic_facts, is_dynamic
from knowledge.releases.reading.messages import message_facts
from knowledge.releases.reading.syntax import Function, blocks, dotted, flattened, quoted_names, targets

_CHAIN = re.compile(r"(?<![\w.`])(\w+)((?:\.\w+)+)")
_OPTION = re.compile(r"""["']--(\w[\w-]*)["']""")
_NOT_CODE = re.compile(r"^[ \t]*+(?:>>>|\.\.\.|#).*", re.MULTILINE)


@dataclass(frozen=True)
class Module:
    name: str
    is_package: bool = False
    source: bytes | None = None
    # Its `.pyi`.
    stub: bytes | None = None


def module_facts(module: Module) -> set[Fact]:
    """One that is native, or that this Python cannot parse, is there with names unknown."""
    facts = {fact(module.name, ITSELF, Kind.MODULE)}
    if module.source is not None and (tree := parsed(module.source)):
        reader = _Reader(module, tree, module.source)
        facts.update(reader.names(), reader.needs(), reader.options(), message_facts(module.name, tree.body))
    else:
        facts.add(fact(module.name, ITSELF, Kind.OPEN))
    bound = {one.name for one in facts if one.key == module.name and one.value.startswith(PRESENT)}
    if module.stub is not None and (tree := parsed(module.stub)):
        stated = _Reader(module, tree, module.stub, is_stub=True).names()
        facts.update(
            stated if module.source is None else list(_beyond_the_source(module.name, stated, facts, bound))
        )
    return facts - {fact(module.name, name, Kind.MAYBE) for name in bound}


def _beyond_the_source(
    module: str, stated: Iterable[Fact], facts: Set[Fact], bound: Set[str]
) -> Iterator[Fact]:
    """A stub can be out of date, and is believed only where the source leaves room for more names."""
    has_room = any(one.key == module and one.value.startswith((Kind.OPEN, Kind.STAR)) for one in facts)
    for one in stated:
        name = one.key.partition(":")[2] or one.name
        if name in bound or name.startswith("_"):
            continue
        if name and not has_room:
            yield fact(module, name, Kind.MAYBE)
        elif name or one.value.startswith(Kind.STAR):
            yield one


def parsed(source: bytes) -> ast.Module | None:
    try:
        # Old releases are full of invalid escapes.
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


class _Reader:
    def __init__(self, module: Module, tree: ast.Module, source: bytes, is_stub: bool = False) -> None:
        self._module, self._tree, self._is_stub = module, tree, is_stub
        self._text = source.decode(errors="replace")
        self._statements = list(flattened(tree.body))
        self._imports = dict(pair for one in self._statements for pair in self._imported(one))

    def names(self) -> Iterator[Fact]:
        scope, has_more = self._module.name, is_dynamic(self._text, self._statements)
        exports = self._exports()
        if exports is not None:
            yield fact(scope, ITSELF, Kind.EXPORTS, *sorted(set(exports)))
        bound: dict[str, list[Fact]] = {}
        for statement in self._statements if has_more else flattened(_at_run_time(self._tree.body)):
            for one in self._bindings(statement):
                bound.setdefault(one.key.partition(":")[2] or one.name, []).append(one)
            if isinstance(statement, ast.Delete) and statement.col_offset == 0:
                for target in statement.targets:
                    bound.pop(target.id if isinstance(target, ast.Name) else "?", None)
        yield from (one for facts in bound.values() for one in facts)
        if has_more:
            yield from (fact(scope, name, Kind.VALUE) for name in exports or () if name not in bound)
        if not self._is_stub:
            yield from dynamic_facts(scope, self._text, self._statements)
            yield from self._conditions(bound)

    def needs(self) -> Iterator[Fact]:
        """The names of other libraries that it imports, or reaches through a module that it imports."""
        own = self._module.name.partition(".")[0]

        def is_foreign(name: str) -> bool:
            package = name.partition(".")[0]
            return package != own and package not in sys.stdlib_module_names

        imports = dict(self._imports)
        for statement in _everywhere(self._tree.body):
            for name, target in self._imported(statement):
                imports.setdefault(name, target)
                if is_foreign(target) and "." in target:
                    is_outright = statement.col_offset == 0
                    yield Fact(NEEDS + target, self._module.name, OUTRIGHT if is_outright else "")
            if isinstance(statement, ast.Import):
                wanted = (one.name for one in statement.names if is_foreign(one.name) and "." in one.name)
                yield from (Fact(NEEDS + name, self._module.name) for name in wanted)
        if foreign := {name: target for name, target in imports.items() if is_foreign(target)}:
            for name, rest in set(_CHAIN.findall(_NOT_CODE.sub("", self._text))):
                if name in foreign:
                    yield Fact(NEEDS + foreign[name] + rest, "")

    def options(self) -> Iterator[Fact]:
        """Of its command line."""
        if "add_argument(" in self._text or ".option(" in self._text:
            yield from (Fact(OPTION + name, ITSELF) for name in _OPTION.findall(self._text))

    def _conditions(self, bound: Mapping[str, list[Fact]]) -> Iterator[Fact]:
        scope, always = self._module.name, always_bound(self._tree.body, self._bound_by)
        yield from (fact(scope, name, Kind.CONDITIONAL) for name in bound.keys() - always - {ITSELF})
        stars = (one.value.partition(" ")[2] for one in bound.get(ITSELF, ()))
        yield from (
            fact(scope, ITSELF, Kind.CONDITIONAL, star) for star in stars if f"{star}.*" not in always
        )

    def _bound_by(self, statement: ast.stmt) -> Iterator[str]:
        """A star import binds its target, as "a.b.*". The stand-ins for a missing backend bind any name."""
        if isinstance(statement, Function | ast.ClassDef):
            yield statement.name
        yield from (target.id for target in targets(statement) if isinstance(target, ast.Name))
        for name, target in self._imported(statement):
            yield ANY if STAND_INS in target else target if name == "*" else name

    def _bindings(self, statement: ast.stmt) -> Iterator[Fact]:
        scope = self._module.name
        if isinstance(statement, Function):
            if self._is_stub or not any(dotted(one).endswith("overload") for one in statement.decorator_list):
                words = signature(statement, is_method=False, is_stub=self._is_stub)
                yield fact(scope, statement.name, Kind.FUNCTION, *words)
        elif isinstance(statement, ast.ClassDef):
            yield fact(scope, statement.name, Kind.CLASS)
            yield from class_facts(f"{scope}:{statement.name}", statement, self._full_name, self._is_stub)
        for name, target in self._imported(statement):
            if name == "*":
                yield fact(scope, ITSELF, Kind.STAR, target.removesuffix(".*"))
            elif not (self._is_stub and target.partition(".")[0] != scope.partition(".")[0]):
                yield fact(scope, name, Kind.IMPORT, target)
        value = getattr(statement, "value", None)
        for name in (target.id for target in targets(statement) if isinstance(target, ast.Name)):
            if isinstance(value, ast.Name | ast.Attribute) and dotted(value) not in ("", name):
                yield fact(scope, name, Kind.IMPORT, self._full_name(dotted(value)))
            elif value or self._is_stub:
                yield fact(scope, name, Kind.VALUE)

    def _imported(self, statement: ast.stmt) -> Iterator[tuple[str, str]]:
        """Each name that it binds, with the full name of what that stands for."""
        if isinstance(statement, ast.Import):
            for one in statement.names:
                package = one.name.partition(".")[0]
                yield (one.asname, one.name) if one.asname else (package, package)
        elif isinstance(statement, ast.ImportFrom) and statement.module != "__future__":
            parts = self._module.name.split(".")
            above = parts[: len(parts) + self._module.is_package - statement.level] if statement.level else []
            origin = ".".join([*above, *filter(None, [statement.module])])
            yield from ((one.asname or one.name, f"{origin}.{one.name}") for one in statement.names)

    def _full_name(self, name: str) -> str:
        first, dot, rest = name.partition(".")
        return name and self._imports.get(first, f"{self._module.name}.{first}") + dot + rest

    def _exports(self) -> list[str] | None:
        """Its `__all__`, or None unless all of that is written out."""
        parts = []
        for statement in self._statements:
            if "__all__" in map(dotted, targets(statement)):
                parts.append(getattr(statement, "value", None))
            elif isinstance(statement, ast.Expr) and dotted(statement.value).startswith("__all__."):
                return None
        lists = [part for part in parts if isinstance(part, ast.List | ast.Tuple)]
        is_literal = all(isinstance(item, ast.Constant) for part in lists for item in part.elts)
        return quoted_names(*lists) if parts and len(lists) == len(parts) and is_literal else None


def _at_run_time(body: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        if isinstance(statement, ast.If) and dotted(statement.test).endswith("TYPE_CHECKING"):
            yield from statement.orelse
        elif not (isinstance(statement, ast.If) and "__main__" in quoted_names(statement.test)):
            yield statement


def _everywhere(body: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        yield statement
        for inner in blocks(statement):
            yield from _everywhere(inner)
