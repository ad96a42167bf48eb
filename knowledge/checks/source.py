"""The Python that a report quotes. It is parsed a line at a time, since much is cut off, and never run."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

_MAX_LINE = 400
_MAX_MATCHES = 20
_MAX_NODES = 150
_MAX_CLASS = 10_000
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# A prompt, or the margin of a notebook's traceback: ">>> ", "----> 12 ".
_MARGIN = r"^[ \t]{0,40}+(?:>>> |\.\.\. |(?:-{0,6}> ?)?\d{1,5} )?[ \t]{0,40}+"
_COMMENT = re.compile(r"(?<=\s)# .*")
_BLOCK = re.compile(r"^(?:class (\w{1,60})|def )", re.MULTILINE)


def parse_line(line: str) -> ast.stmt | None:
    """The statement that a line begins, with its brackets and its block closed."""
    line = line[:_MAX_LINE].strip("`* \t\\").removeprefix("el" if line.startswith("elif ") else "")
    line, closers = _balanced(line)
    for ending in ("", " pass", ": pass"):
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(line + closers + ending)
            # The checks compare its parts, which fails for some f-strings and for very deep trees.
            if ast.unparse(tree) and len(list(ast.walk(tree))) <= _MAX_NODES:
                for node in ast.walk(tree):
                    if isinstance(node, ast.expr | ast.stmt):
                        vars(node)["source"] = line.encode()
                return tree.body[0]
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return None


def written(node: ast.expr | ast.stmt) -> str:
    """A part of a parsed line as the report has it. Unparsing could join a secret that masking missed."""
    source: bytes = vars(node)["source"]
    end = node.end_col_offset or 0
    return source[node.col_offset : end].decode(errors="replace") + " …" * (end > len(source))


def _balanced(line: str) -> tuple[str, str]:
    """Up to a comment or a bracket that an earlier line opened, and what closes the open brackets."""
    closers: list[str] = []
    for token in re.finditer(r"""'[^']*'|"[^"]*"|[][(){}#]""", line):
        if token[0] in _CLOSERS:
            closers.append(_CLOSERS[token[0]])
        elif token[0] == "#" or (token[0] in _CLOSERS.values() and not closers):
            line = line[: token.start()]
            break
        elif token[0] in _CLOSERS.values():
            closers.pop()
    return line, "".join(reversed(closers))


def _lines(text: str, start: str) -> Iterator[re.Match[str]]:
    """Those that begin so, and the code spans that do."""
    return islice(re.finditer(f"(?:{_MARGIN}|`)({start}[^`\n]*)", text, re.MULTILINE), _MAX_MATCHES)


def assigned_values(text: str, name: str) -> list[ast.expr]:
    """What the text assigns to a name, alone or among others, except for values made from the name itself."""
    values = {}
    for line in _lines(text, rf"(?:\w{{1,30}}, ?){{0,3}}{re.escape(name)}(?:, ?\w{{1,30}}){{0,3}} ?=(?!=)"):
        statement = parse_line(line[1])
        if isinstance(statement, ast.Assign) and not any(
            isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node) == name
            for node in ast.walk(statement.value)
        ):
            values[ast.unparse(statement.value)] = statement.value
    return list(values.values())


class Definition(NamedTuple):
    parameters: ast.arguments
    # The class of a method, where the text shows it.
    owner: str | None


def definitions(text: str, name: str) -> list[Definition]:
    """Each function of that name in the text."""
    found = []
    for line in _lines(text, rf"def {re.escape(name)}\("):
        start = text.index("(", line.start(1)) + 1
        rest = " ".join(_COMMENT.sub("", text[start : start + _MAX_LINE]).split())
        parameters, _ = _balanced(rest)
        statement = parse_line(f"def f({parameters}):") if rest.startswith(")", len(parameters)) else None
        if isinstance(statement, ast.FunctionDef):
            blocks = _BLOCK.findall(text, max(line.start() - _MAX_CLASS, 0), line.end())
            found.append(Definition(statement.args, blocks[-1] or None if blocks else None))
    return found


def owners(statement: ast.AST, attribute: str) -> list[ast.expr]:
    """The expressions of which the statement takes that attribute."""
    return [n.value for n in ast.walk(statement) if isinstance(n, ast.Attribute) and n.attr == attribute]
