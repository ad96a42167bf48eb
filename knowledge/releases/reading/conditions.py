"""Which of a module's names are there only under a condition, such as an optional package or a platform."""

import ast
from collections.abc import Callable, Iterable, Sequence

from knowledge.releases.reading.syntax import blocks, dotted

# Among a block's names: it may bind any, or the import does not get past it.
ANY = "*"
# numpy's whole namespace stands under `if __NUMPY_SETUP__`.
_NOT_BY_THE_INSTALL = ("TYPE_CHECKING", "_SETUP__")


def always_bound(body: Iterable[ast.stmt], binds: Callable[[ast.stmt], Iterable[str]]) -> set[str]:
    """The names that every way through `body` binds. `binds` gives those of one statement."""
    names: set[str] = set()
    for statement in body:
        if branches := _branches(statement):
            names |= _common([always_bound(branch, binds) for branch in branches])
        else:
            names.update([ANY] if isinstance(statement, ast.Raise) else binds(statement))
    return names


def _branches(statement: ast.stmt) -> list[list[ast.stmt]]:
    match statement:
        case ast.If(test=test, body=body, orelse=other):
            return [body + other] if _is_taken_as_true(test) else [body, other]
        case ast.Try(body=body, orelse=other, handlers=handlers, finalbody=last):
            return [branch + last for branch in (body + other, *(handler.body for handler in handlers))]
        case ast.With() | ast.For() | ast.While():
            return [[inner for block in blocks(statement) for inner in block]]
    return []


def _is_taken_as_true(test: ast.expr) -> bool:
    """diffusers writes `if TYPE_CHECKING or DIFFUSERS_SLOW_IMPORT`."""
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or):
        return any(map(_is_taken_as_true, test.values))
    return dotted(test).endswith(_NOT_BY_THE_INSTALL)


def _common(branches: Sequence[set[str]]) -> set[str]:
    closed = [names for names in branches if ANY not in names]
    return set.intersection(*closed) if closed else set().union(*branches)
