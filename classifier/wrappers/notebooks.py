"""Jupyter notebooks: each code cell's source, and then what it printed."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from classifier.lazy_regex import lazy_regex
from classifier.wrappers.rows import BLANK, Row, rows_of

_MARK = lazy_regex(r'(?<!\\)"(?:cell|output)_type" ?: ?"')
_JSON_LINE = lazy_regex(r'\s*(?:["{}\]]|\[\s*(?:$|[{"\]])|-?\d[\d.]*,?$|(?:null|true|false),?$)')
# Tokens, and not a parser's tree: they have line numbers, and a paste that was cut short still has them.
_TOKEN = lazy_regex(r'[{}]|("(?:[^"\\]++|\\.)*+"?)( ?:)?')
_PRINTED = ("text", "text/plain", "traceback")
_KEPT = frozenset({*_PRINTED, "source", "cell_type", "ename", "evalue"})
_MAX_DEPTH = 20


@dataclass
class _Object:
    """A JSON object that is still open: its strings by key, and the lines of the objects inside it."""

    key: str = ""
    strings: dict[str, list[Row]] = field(default_factory=dict)
    inner: list[Row] = field(default_factory=list)

    def value(self, key: str) -> str:
        return "".join(text for _, text in self.strings.get(key, ()))

    def rows(self) -> list[Row]:
        if self.value("cell_type") in ("markdown", "raw"):
            return []
        printed = [row for key in _PRINTED for part in self.strings.get(key, ()) for row in rows_of(*part)]
        name = self.value("ename")
        if name and not any(name in text for _, text in printed):
            printed += rows_of(self.strings["ename"][0][0], f"{name}: {self.value('evalue')}")
        source = [row for part in self.strings.get("source", ()) for row in rows_of(*part)]
        return [BLANK, *source, BLANK, *self.inner, *printed] if source else [*self.inner, *printed]


def holds_notebook(text: str) -> bool:
    return '_type"' in text and bool(_MARK.search(text))


def without_notebooks(rows: list[Row]) -> list[Row]:
    """Pictures, Markdown cells and metadata are dropped. The text around a pasted notebook stays."""
    plain: list[Row] = []
    stretch: list[Row] = []
    for row in [*rows, BLANK]:
        if _JSON_LINE.match(row[1]):
            stretch.append(row)
            continue
        plain += _cells(stretch) if any(holds_notebook(text) for _, text in stretch) else stretch
        plain.append(row)
        stretch = []
    return plain[:-1]


def _cells(rows: list[Row]) -> list[Row]:
    stack = [_Object()]
    for number, token in _tokens(rows):
        current = stack[-1]
        if token[0] == "{" and len(stack) < _MAX_DEPTH:
            stack.append(_Object())
        elif token[0] == "}" and len(stack) > 1:
            stack[-2].inner += current.rows()
            stack.pop()
        elif token[2]:
            current.key = token[1][1:-1]
        elif token[1] and current.key in _KEPT:
            current.strings.setdefault(current.key, []).append((number, _decoded(token[1])))
    while len(stack) > 1:
        closed = stack.pop()
        stack[-1].inner += closed.rows()
    return stack[0].rows()


def _tokens(rows: list[Row]) -> Iterator[tuple[int, re.Match[str]]]:
    return ((number, token) for number, text in rows for token in _TOKEN.finditer(text))


def _decoded(string: str) -> str:
    try:
        return str(json.loads(string, strict=False))
    except ValueError:
        return string.strip('"')
