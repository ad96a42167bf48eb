"""The numbers and switches that a script spells out, such as `batch_size=64`, and changing one of them."""

import ast
from collections.abc import Iterator
from itertools import accumulate

from knowledge.releases.reading.modules import parsed

Literal = bool | int | float


def settings_in(script: str) -> dict[str, Literal]:
    """Each name with the value that it has first."""
    found: dict[str, Literal] = {}
    for name, value, _ in _literals(script):
        found.setdefault(name, value)
    return found


def with_setting(script: str, name: str, text: str) -> str:
    """Wherever the name has its first value, `text` stands instead. All else stays to the letter."""
    source, old = script.encode(), settings_in(script)[name]
    starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]
    for other, value, node in reversed(_literals(script)):
        if (other, value) == (name, old):
            line = starts[node.lineno - 1]
            source = (
                source[: line + node.col_offset] + text.encode() + source[line + (node.end_col_offset or 0) :]
            )
    return source.decode()


def _literals(script: str) -> list[tuple[str, Literal, ast.Constant]]:
    tree = parsed(script.encode(errors="replace"))
    found = [
        (name, value.value, value)
        for node in (ast.walk(tree) if tree else ())
        for name, value in _named(node)
        if isinstance(value, ast.Constant) and isinstance(value.value, Literal) and abs(value.value) < 1e18
        if len(name) > 1 and name.isascii() and name.isidentifier()
    ]
    return sorted(found, key=lambda one: (one[2].lineno, one[2].col_offset))


def _named(node: ast.AST) -> Iterator[tuple[str, ast.expr | None]]:
    match node:
        case ast.Call(func=ast.Attribute(attr="add_argument"), args=[*_, ast.Constant(str(flag))]):
            name = flag.lstrip("-").replace("-", "_")
            yield from ((name, keyword.value) for keyword in node.keywords if keyword.arg == "default")
        case ast.Call():
            yield from ((keyword.arg, keyword.value) for keyword in node.keywords if keyword.arg)
        case ast.Assign(targets=[ast.Name(name) | ast.Attribute(attr=name)]) | ast.AnnAssign(ast.Name(name)):
            yield name, node.value
        case ast.Dict():
            pairs = zip(node.keys, node.values, strict=True)
            yield from ((str(key.value), value) for key, value in pairs if isinstance(key, ast.Constant))
