"""A class's bases, methods and attributes."""

import ast
from collections.abc import Callable, Iterator

from knowledge.releases.facts import ITSELF, Fact, Kind, fact
from knowledge.releases.reading.functions import signature
from knowledge.releases.reading.syntax import Function, dotted, flattened, quoted_names, targets
from knowledge.releases.signature import ANY_POSITIONAL, TO_THE_BASE

_SETTERS = ("self.register_buffer", "self.register_parameter", "self.add_module", "self.add_state")
_ANY_ATTRIBUTE = ("setattr", "self.__dict__.update", "self.register_modules")


def class_facts(
    scope: str, node: ast.ClassDef, full_name: Callable[[str], str], is_stub: bool
) -> Iterator[Fact]:
    """`full_name` says what a name stands for in the class's module."""
    yield fact(scope, ITSELF, Kind.BASES, *(full_name(dotted(base)) or "?" for base in node.bases))
    methods, values, fields = set(), set(), []
    for statement in flattened(node.body):
        if isinstance(statement, Function):
            decorators = [dotted(one).rpartition(".")[2] for one in statement.decorator_list]
            if any(name.endswith(("property", "setter")) for name in decorators):
                values.add(statement.name)
            elif is_stub or "overload" not in decorators:
                methods.add(statement.name)
                words = signature(statement, is_method=True, is_stub=is_stub)
                yield fact(scope, statement.name, Kind.FUNCTION, *words)
            values.update(_attributes(statement))
        elif isinstance(statement, ast.ClassDef):
            values.add(statement.name)
        else:
            names = [target.id for target in targets(statement) if isinstance(target, ast.Name)]
            values.update(quoted_names(statement) if names == ["__slots__"] else names)
            if isinstance(statement, ast.AnnAssign):
                fields += names
    if is_stub or ITSELF in values or "__getattr__" in methods:
        yield fact(scope, ITSELF, Kind.OPEN)
    yield from (fact(scope, name, Kind.VALUE) for name in values - methods - {ITSELF})
    if "__init__" not in methods and any(dotted(one).endswith("dataclass") for one in node.decorator_list):
        yield fact(scope, "__init__", Kind.FUNCTION, ANY_POSITIONAL, *(f"{n}=" for n in fields), TO_THE_BASE)


def _attributes(method: Function) -> Iterator[str]:
    """What it sets on `self`. ITSELF stands for names that only a run would show."""
    for statement in flattened(method.body):
        for target in targets(statement):
            if isinstance(target, ast.Attribute) and dotted(target.value) in ("self", "cls"):
                yield target.attr
        if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
            callee = dotted(call.func)
            if callee in _SETTERS:
                yield from quoted_names(*call.args[:1]) or [ITSELF]
            elif callee in _ANY_ATTRIBUTE:
                yield ITSELF
