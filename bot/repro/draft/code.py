"""A project's Python, read and never imported: what a name stands for, and what a program can come to run."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from knowledge.project.identity.reading import HOMES
from knowledge.project.options.reading import Option, read_options
from knowledge.releases.reading.modules import parsed
from knowledge.releases.reading.syntax import Function, dotted, flattened, quoted_names, targets

_MOST_IMPORTS_FOLLOWED = 12
_MOST_REACHED = 300
_DEEPEST_SYNTAX = 150


class Module:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = PurePosixPath(path), text
        tree = parsed(text.encode(errors="replace"))
        # Empty for a file that cannot be read, such as one in the syntax of a newer Python.
        self.tree = tree if tree and _is_shallow(tree) else ast.Module([], [])

    @cached_property
    def imports(self) -> list[tuple[str, str]]:
        """Each name that an import binds anywhere in it, and what to: ("cli", "..tools.cli")."""
        found = []
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import):
                for one in node.names:
                    package = one.name.partition(".")[0]
                    found.append((one.asname, one.name) if one.asname else (package, package))
            elif isinstance(node, ast.ImportFrom):
                origin = "." * node.level + (f"{node.module}." if node.module else "")
                found += [(one.asname or one.name, origin + one.name) for one in node.names]
        return found

    @cached_property
    def definitions(self) -> dict[str, ast.stmt]:
        found: dict[str, ast.stmt] = {}
        for statement in flattened(self.tree.body):
            if isinstance(statement, Function | ast.ClassDef):
                found[statement.name] = statement
            for target in targets(statement):
                if isinstance(target, ast.Name):
                    found.setdefault(target.id, statement)
        return found

    @cached_property
    def options(self) -> dict[int, Option]:
        """By line."""
        options = read_options(f"{self.path.stem}.py", self.text) if self.tree.body else []
        return {option.line: option for option in options}

    def top_level(self, *, as_program: bool) -> "list[Part]":
        """The statements that run when it is imported, or started."""
        return [
            Part(self, statement)
            for statement in self.tree.body
            if not isinstance(statement, Function | ast.ClassDef) and (as_program or not is_guard(statement))
        ]


@dataclass(frozen=True)
class Part:
    """A function, a class, or another statement at the top of a module."""

    module: Module
    node: ast.stmt

    @cached_property
    def calls(self) -> list[ast.Call]:
        found = (node for node in ast.walk(self.node) if isinstance(node, ast.Call))
        return sorted(found, key=lambda call: (call.lineno, call.col_offset))


class Code:
    def __init__(self, files: Mapping[str, str]) -> None:
        self.files = files
        self._modules: dict[str, Module] = {}
        self._uses: dict[ast.stmt, list[Part]] = {}

    def module(self, path: str) -> Module:
        if path not in self._modules:
            self._modules[path] = Module(path, self.files[path])
        return self._modules[path]

    def resolve(self, module: Module, name: str, depth: int = 0) -> Part | str:
        """Where the project defines a name of the module, or else its full name in another library."""
        first, dot, rest = name.partition(".")
        if not name or depth > _MOST_IMPORTS_FOLLOWED:
            return name
        own = module.definitions.get(first)
        if isinstance(own, Function | ast.ClassDef):
            return Part(module, own)
        # An import comes before an assignment, which is often its fallback.
        if target := next((target for bound, target in module.imports if bound == first), None):
            return self.imported(target + dot + rest, module.path.parent, depth + 1)
        if own:
            return Part(module, own)
        for star in (target[:-1] for bound, target in module.imports if bound == "*"):
            # Of several, only one that has the name is followed further than its own module.
            found = self.imported(star + name, module.path.parent, depth + _MOST_IMPORTS_FOLLOWED // 3)
            if isinstance(found, Part):
                return found
        return name

    def imported(self, name: str, folder: PurePosixPath, depth: int = 0) -> Part | str:
        """The same for a full name, or a relative one, as a module in `folder` would import it."""
        parts = name.lstrip(".").split(".")
        if level := len(name) - len(name.lstrip(".")):
            roots = [folder, *folder.parents][level - 1 : level]
        else:
            roots = [*map(PurePosixPath, HOMES), folder, *folder.parents]
        for root in roots:
            for count in range(len(parts), -1 if level else 0, -1):
                stem = root.joinpath(*parts[:count])
                for path in (str(stem / "__init__.py"), f"{stem}.py"):
                    if path in self.files:
                        # `from .main import main` hides a module behind a function.
                        rest = ".".join(parts[count:])
                        found = self.resolve(self.module(path), rest, depth)
                        if isinstance(found, Part) or found != rest:
                            return found
        return name

    def reach(self, start: list[Part]) -> list[Part]:
        """These and the parts that they name, in turn: the nearest first."""
        reached, seen = list(start), {part.node for part in start}
        for part in reached:
            if part.node not in self._uses:
                self._uses[part.node] = list(self._used_by(part))
            for used in self._uses[part.node]:
                if used.node not in seen and len(reached) < len(start) + _MOST_REACHED:
                    seen.add(used.node)
                    reached.append(used)
        return reached

    def lineage(self, module: Module, name: str) -> list[Part | str]:
        """A class and those that it inherits from, the nearest first."""
        found = [self.resolve(module, name)]
        for one in found:
            if isinstance(one, Part):
                bases = (self.resolve(one.module, dotted(base)) for base in _bases(one))
                found += [base for base in bases if base not in found]
        return found

    def calls_of(self, parts: list[Part], *names: str) -> Iterator[tuple[Part, ast.Call]]:
        """The calls of other libraries' functions with these full names, however they were imported."""
        for part in parts:
            yield from ((part, c) for c in part.calls if self.resolve(part.module, dotted(c.func)) in names)

    def makes(self, module: Module, call: ast.Call, *classes: str) -> bool:
        """Whether the call makes an instance of a class with one of these names, or of a subclass."""
        names = (
            one if isinstance(one, str) else getattr(one.node, "name", "")
            for one in self.lineage(module, dotted(call.func))
        )
        return any(name.rpartition(".")[2] in classes for name in names)

    def literal(self, module: Module, node: ast.expr | None) -> object:
        """The value of a literal, or of a name for one. None for anything else."""
        if isinstance(node, ast.Name | ast.Attribute):
            found = self.resolve(module, dotted(node))
            node = getattr(found.node, "value", None) if isinstance(found, Part) else None
        with suppress(ValueError, TypeError, RecursionError):
            return node and ast.literal_eval(node)
        return None

    def _used_by(self, part: Part) -> Iterator[Part]:
        names = (dotted(node) for node in ast.walk(part.node) if isinstance(node, ast.Name | ast.Attribute))
        for name in dict.fromkeys(names):
            if isinstance(found := self.resolve(part.module, name), Part):
                yield found
        if isinstance(part.node, Function | ast.ClassDef | ast.Assign):
            yield from self._built_up(part)

    def _built_up(self, part: Part) -> Iterator[Part]:
        """What other statements add to it: `parser.add_argument(...)`, `@cli.command()`, `flags.DEFINE_`."""
        names = [getattr(part.node, "name", ""), *map(dotted, targets(part.node))]
        for statement in part.module.tree.body:
            calls = [statement.value] if isinstance(statement, ast.Expr | ast.Assign) else []
            for callee in map(dotted, getattr(statement, "decorator_list", calls)):
                owner, dot, method = callee.partition(".")
                if dot and (owner in names or method.startswith(("DEFINE_", "add_argument"))):
                    yield Part(part.module, statement)


def _is_shallow(tree: ast.AST) -> bool:
    """Generated code can nest deeper than Python can recurse."""
    level = [tree]
    for _ in range(_DEEPEST_SYNTAX):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    return not level


def _bases(part: Part) -> list[ast.expr]:
    """Those of a class, or each class that a name such as `Base = Mine if fast else Theirs` may stand for."""
    if isinstance(part.node, ast.ClassDef):
        return part.node.bases
    names = set(map(dotted, targets(part.node)))
    assignments = (one for one in flattened(part.module.tree.body) if isinstance(one, ast.Assign))
    values = (one.value for one in assignments if not names.isdisjoint(map(dotted, one.targets)))
    either = (
        each for one in values for each in ([one.body, one.orelse] if isinstance(one, ast.IfExp) else [one])
    )
    return [value for value in either if isinstance(value, ast.Name | ast.Attribute)]


def is_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__main__" in quoted_names(statement.test)


def argument(call: ast.Call, name: str, place: int | None = None) -> ast.expr | None:
    """What a call passes under a keyword, or in its place."""
    by_place = call.args[place : place + 1] if place is not None else []
    return next(iter([keyword.value for keyword in call.keywords if keyword.arg == name] + by_place), None)


def called(call: ast.Call) -> str:
    """The last name of what is called: "backward" for `(a + b).backward()`."""
    return getattr(call.func, "attr", "") or getattr(call.func, "id", "")
