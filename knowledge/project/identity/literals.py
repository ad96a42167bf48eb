"""The literal values in a project's packaging files. A file that cannot be read holds none."""

import ast
import configparser
import re
import tomllib
import warnings
from collections.abc import Mapping
from typing import Any

# Real packaging files are far smaller, and parsers need memory in proportion.
MAX_CHARACTERS = 200_000
_MAX_DEPTH = 8
_MAX_ITEMS = 2000
_MAX_KEYWORDS = 100
_SETUP_ARGUMENTS = ("name", "version", "packages", "install_requires", "python_requires")
# The TOML parser takes quadratic time over the parts of a dotted key.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){30}""")


def read_toml(text: str) -> dict[str, Any]:
    if len(text) > MAX_CHARACTERS or _LONG_KEY.search(text):
        return {}
    try:
        return tomllib.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        return {}


def read_ini(text: str) -> dict[str, Any]:
    """Sections of options, whose names have underscores in place of hyphens."""
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    if len(text) > MAX_CHARACTERS or any(len(line) > 2000 for line in text.split("\n")):
        return {}
    try:
        parser.read_string(text.lstrip("\ufeff"))
    except configparser.Error:
        return {}
    return {name: {k.replace("-", "_"): v for k, v in parser[name].items()} for name in parser.sections()}


def value_at(table: object, *keys: str) -> object:
    """`table[keys[0]][keys[1]]…`, or None where there is no such thing."""
    for key in keys:
        table = table.get(key) if isinstance(table, Mapping) else None
    return table


def read_setup_call(text: str) -> dict[str, object]:
    """The arguments of `setup(...)` that are strings or lists, directly or through a name that is set once.

    What a list holds besides strings is left out of it.
    """
    if len(text) > MAX_CHARACTERS or "setup" not in text:
        return {}
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(text.lstrip("\ufeff"))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}
    names = _settled_names(nodes)
    calls = [node for node in nodes if isinstance(node, ast.Call) and _last_name(node.func) == "setup"]
    arguments: dict[str, ast.expr] = {}
    for keyword in [keyword for call in calls for keyword in call.keywords][:_MAX_KEYWORDS]:
        arguments.update([(keyword.arg, keyword.value)] if keyword.arg else _items(keyword.value, names))
    found: dict[str, object] = {
        name: _Reader(names).literal(arguments[name]) for name in _SETUP_ARGUMENTS if name in arguments
    }
    if extras := _items(arguments.get("extras_require", ast.Dict([], [])), names)[:_MAX_KEYWORDS]:
        found["extras_require"] = {name: _Reader(names).literal(value) for name, value in extras}
    return found


def _last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def _settled_names(nodes: list[ast.AST]) -> dict[str, ast.expr]:
    """The names that get one value, from which nothing is taken away later."""
    values: dict[str, ast.expr] = {}
    unsettled = set()
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Name) and target.id not in values:
                    values[target.id] = node.value
                else:
                    unsettled.add(_last_name(target.value if isinstance(target, ast.Subscript) else target))
        elif isinstance(node, ast.Attribute) and node.attr in ("remove", "pop", "clear"):
            unsettled.add(_last_name(node.value))
    return {name: value for name, value in values.items() if name not in unsettled}


def _items(node: ast.expr, names: Mapping[str, ast.expr]) -> list[tuple[str, ast.expr]]:
    """The entries of the dictionary in `setup(**arguments)`."""
    node = names.get(node.id, node) if isinstance(node, ast.Name) else node
    if isinstance(node, ast.Call) and _last_name(node.func) == "dict":
        return [(keyword.arg, keyword.value) for keyword in node.keywords if keyword.arg]
    if isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
        return [(str(key.value), value) for key, value in pairs if isinstance(key, ast.Constant)]
    return []


class _Reader:
    """Reads one value, within a budget: names can make a short file describe an enormous list."""

    def __init__(self, names: Mapping[str, ast.expr]) -> None:
        self._names, self._budget = names, _MAX_ITEMS

    def literal(self, node: ast.expr, depth: int = 0) -> str | list[str] | None:
        self._budget -= 1
        if depth > _MAX_DEPTH or self._budget < 0:
            return None
        match node:
            case ast.Constant(value=str(text)):
                return text
            case ast.Name(id=name) if name in self._names:
                return self.literal(self._names[name], depth + 1)
            case ast.List(elts=items) | ast.Tuple(elts=items):
                found: list[str] = []
                for item in items[: max(self._budget, 0)]:
                    value = self.literal(item.value if isinstance(item, ast.Starred) else item, depth + 1)
                    found += [value] if isinstance(value, str) else value or []
                return found
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                sides = [self.literal(side, depth + 1) for side in (left, right)]
                return [item for side in sides if isinstance(side, list) for item in side] or None
        return None
