"""Small questions about a syntax tree."""

import ast
from collections.abc import Iterable, Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef
# Stands in a text for a value that is filled in when it runs.
HOLE = "\0"


def dotted(node: ast.AST) -> str:
    """Gives "a.b" for `a.b`, `a.b[int]` and `a.b()`. Empty for anything that is no chain of names."""
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=owner, attr=name):
            return f"{start}.{name}" if (start := dotted(owner)) else ""
        case ast.Subscript(value=inner) | ast.Call(func=inner):
            return dotted(inner)
    return ""


def blocks(statement: ast.stmt) -> Iterator[list[ast.stmt]]:
    """The statements directly inside one."""
    for field in ("body", "orelse", "finalbody"):
        if inner := getattr(statement, field, None):
            yield inner
    for clause in (*getattr(statement, "handlers", ()), *getattr(statement, "cases", ())):
        yield clause.body


def flattened(body: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements of one scope, with those under `if`, `try` and the like."""
    for statement in body:
        yield statement
        if not isinstance(statement, Function | ast.ClassDef):
            for inner in blocks(statement):
                yield from flattened(inner)


def targets(statement: ast.stmt) -> list[ast.expr]:
    """What it assigns to, with tuples taken apart."""
    match statement:
        case ast.Assign(targets=found):
            pass
        case ast.AnnAssign(target=one) | ast.AugAssign(target=one):
            found = [one]
        case _:
            return []
    return [one for target in found for one in getattr(target, "elts", [target])]


def quoted_names(*nodes: ast.AST) -> list[str]:
    """The string literals that could be names."""
    constants = (node.value for top in nodes for node in ast.walk(top) if isinstance(node, ast.Constant))
    return [value for value in constants if isinstance(value, str) and value.isidentifier()]


def text_of(node: ast.AST) -> str:
    """The text that an expression builds, with a HOLE for each value."""
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(map(text_of, parts))
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return text_of(left) + text_of(right)
        case ast.BinOp(left=left, op=ast.Mod()) | ast.Call(func=ast.Attribute(value=left, attr="format")):
            return text_of(left)
    return HOLE
