"""The names that a module makes when it runs: through `__getattr__`, `globals()` or a lazy stand-in."""

import ast
import re
from collections.abc import Iterator, Sequence

from knowledge.releases.facts import HOOK, ITSELF, Fact, Kind, fact
from knowledge.releases.reading.syntax import Function, dotted, flattened, quoted_names, targets

_STANDS_IN = re.compile(r"modules\[__name__\](?:\.__class__)? =")
_WRITES_NAMES = re.compile(r"(?:globals|locals|vars)\(\)(?:\[[^\]\n]{1,80}\] =[^=]|\.update\()")
_ADDS_MODULES = re.compile(
    r"modules\[(?!__name__\])[^\]\n]{1,80}\] =[^=]|__path__(?: =|\.append|\.insert)|meta_path"
)


def is_dynamic(source: str, statements: Sequence[ast.stmt]) -> bool:
    """If so, what it imports for type checkers and what it lists in `__all__` is there at run time too."""
    return bool(_STANDS_IN.search(source) or _WRITES_NAMES.search(source) or _getattr(statements))


def dynamic_facts(module: str, source: str, statements: Sequence[ast.stmt]) -> Iterator[Fact]:
    if _ADDS_MODULES.search(source):
        yield fact(module, ITSELF, Kind.PATHS)
    hook = _getattr(statements)
    if _WRITES_NAMES.search(source) or (hook and _may_serve_any_name(hook)):
        yield fact(module, ITSELF, Kind.OPEN)
    if not (hook or _STANDS_IN.search(source)):
        return
    if not hook:
        yield fact(module, HOOK, Kind.VALUE)
    inside = list(flattened(hook.body)) if isinstance(hook, Function) else []
    tables = {dotted(target): one for one in (*statements, *inside) for target in targets(one)}
    served, refused = set[str](), set[str]()
    for branch in inside:
        match branch:
            case ast.If(test=ast.Compare(ops=[ast.Eq() | ast.In()], comparators=[wanted]), body=[*_, last]):
                names = _keys(getattr(tables.get(dotted(wanted)), "value", wanted))
                served.update(names if isinstance(last, ast.Return) else ())
                refused.update(names if isinstance(last, ast.Raise) else ())
    yield from (fact(module, name, Kind.VALUE) for name in served)
    lists = [one for one in statements if one is hook or targets(one) or isinstance(one, ast.Expr)]
    yield from (fact(module, name, Kind.MAYBE) for name in set(quoted_names(*lists)) - served - refused)


def _getattr(statements: Sequence[ast.stmt]) -> ast.stmt | None:
    for statement in statements:
        if HOOK in (getattr(statement, "name", ""), *map(dotted, targets(statement))):
            return statement
    return None


def _may_serve_any_name(hook: ast.stmt) -> bool:
    """One that ends by refusing serves only what its module lists."""
    return not isinstance(hook, Function) or not isinstance([*flattened(hook.body)][-1], ast.Raise)


def _keys(table: ast.AST | None) -> list[str]:
    match table:
        case ast.Dict(keys=items) | ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return quoted_names(*(item for item in items if isinstance(item, ast.Constant)))
        case ast.Constant():
            return quoted_names(table)
    return []
