"""The names of indexed libraries that a piece of advice mentions, each with the releases that have it."""

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from knowledge.causes.cause import PLACEHOLDER
from knowledge.releases.customary_names import CUSTOMARY_NAMES
from knowledge.releases.facts import ITSELF, OPTION, Kind
from knowledge.releases.history import Histories
from knowledge.releases.index import SHIPPED, ReleaseIndex
from knowledge.releases.library import Library
from knowledge.releases.lookup import union

INDEX = ReleaseIndex(SHIPPED)
_HISTORIES = Histories(INDEX)
_FILLED = "FILLED_IN"
_FILE = re.compile(r"[\w.]+\.(?:py|json|txt|so|dll|h)")
_FLAG = re.compile(r"(?<!\S)--(\w[\w-]*)")
# The library of each command whose flags are known.
_COMMANDS = {"torchrun": "torch", "accelerate": "accelerate", "deepspeed": "deepspeed", "trl": "trl"}
# A class is written without its module. That of a library with plainer names could be anybody's.
_HOMES = ("transformers", "trl", "peft", "datasets", "PIL")


@dataclass(frozen=True)
class Mention:
    name: str
    library: Library
    there: int
    # The releases whose source cannot tell.
    unsure: int = 0

    @property
    def absent(self) -> int:
        return self.library.everywhere & ~self.there & ~self.unsure


def mentions(text: str, about: list[str]) -> Iterator[list[Mention]]:
    """Each with its possible readings. An argument or a flag that stands alone is sought in `about`."""
    for span in re.findall(r"`([^`]+)`", PLACEHOLDER.sub(_FILLED, text)):
        yield from filter(None, _in_span(span, about))


def _in_span(span: str, about: list[str]) -> Iterator[list[Mention]]:
    first = span.split()[0]
    if first.startswith("--") or first in _COMMANDS:
        libraries = [_COMMANDS[first]] if first in _COMMANDS else about
        yield from ([_flag(name, one) for one in libraries] for name in _FLAG.findall(span))
    elif re.match(r"[a-z]\w*=[^=]", span) and (call := _parsed(f"call({span})")):
        names = [keyword.arg for keyword in call.body[0].value.keywords]
        yield from ([_argument(name, one) for one in about] for name in names)
        yield from _in_code(call)
    elif not _FILE.fullmatch(span):
        code = span.removeprefix("python -m ").removeprefix("@")
        yield from _in_code(_parsed(code) or _parsed(f"{code.removesuffix(':')}: pass") or ast.Pass())


def _parsed(code: str) -> ast.Module | None:
    # A file name such as `1.jpg` makes the parser warn.
    with warnings.catch_warnings(action="ignore"), suppress(SyntaxError):
        return ast.parse(code)
    return None


def _in_code(node: ast.AST) -> Iterator[list[Mention]]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        yield from (_names(module + alias.name) for alias in node.names)
    elif isinstance(node, ast.Attribute) and re.fullmatch(r"[\w.]+", dotted := ast.unparse(node)):
        yield _names(dotted)
    else:
        if isinstance(node, ast.Call) and re.fullmatch(r"[\w.]+", called := ast.unparse(node.func)):
            yield [] if "." in called else _names(called)
            for keyword in filter(None, (keyword.arg for keyword in node.keywords)):
                yield [_keyword(full, keyword) for full in _in_full(called)]
        for child in ast.iter_child_nodes(node):
            yield from _in_code(child)


def _in_full(dotted: str) -> list[str]:
    """Nothing for a name of the reporter's own, or of a library that is not indexed."""
    first, dot, rest = re.sub(rf"\.\w*{_FILLED}.*", "", dotted).partition(".")
    starts = CUSTOMARY_NAMES.get(first, [first])
    if re.fullmatch(r"[A-Z]\w*[A-Z][a-z]+", first):
        starts = [f"{home}.{first}" for home in _HOMES if _name(f"{home}.{first}").there]
    return [full for start in starts if INDEX.owner(full := start + dot + rest) and "." in full]


def _names(dotted: str) -> list[Mention]:
    return list(map(_name, _in_full(dotted)))


def _name(full: str) -> Mention:
    library = INDEX.owner(full)
    found = _HISTORIES.lookup(library).container(full)
    history = _HISTORIES.of_name(full)
    if history and history.library is not library:
        return Mention(full, history.library, history.works, history.unsure)
    return Mention(full, library, found.releases, found.unsure | (history.unsure if history else 0))


def _keyword(full: str, keyword: str) -> Mention:
    library = INDEX.owner(full)
    called = _HISTORIES.lookup(library).resolve(full)
    history = _HISTORIES.of_keyword(library, called, "", keyword)
    # What goes into **kwargs counts as taken, unless the function has since ceased to have them.
    is_still_open = history.unsure.bit_length() == history.fails.bit_length()
    there = history.works | (history.unsure if history.works or is_still_open else 0)
    return Mention(f"{full}({keyword})", history.library, there)


def _argument(name: str, library: str) -> Mention:
    return Mention(f"{name}=", INDEX.library(library), _parameters(library).get(name, 0))


def _flag(name: str, library: str) -> Mention:
    """An option of a parser, or the field of a dataclass that one is made from."""
    field = _argument(name.replace("-", "_"), library)
    options = union(field.library.facts(OPTION + name, ITSELF).values())
    return Mention(OPTION + name, field.library, options or field.there)


@cache
def _parameters(library: str) -> dict[str, int]:
    """The releases in which anything in the library takes each keyword."""
    signatures = defaultdict(int)
    for _, entry in INDEX.file(library).entries():
        for facts in entry.values():
            for said, releases in facts.items():
                if said.startswith(Kind.FUNCTION):
                    signatures[said] |= releases
    taken = defaultdict(int)
    for said, releases in signatures.items():
        for word in said.split()[1:]:
            taken[word.rstrip("=")] |= releases
    return taken
