"""The options that a file declares: with argparse, click or absl, as fields of a class, or as a config."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from knowledge.project.examples.reading import MAX_FILE, is_config
from knowledge.releases.reading.modules import parsed
from knowledge.releases.reading.syntax import HOLE, dotted, text_of

_DECLARES = re.compile(r"add_argument\(|option\(|DEFINE_|dataclass|BaseModel|BaseSettings")
_DECLARING = re.compile(r"add_argument|option|DEFINE_\w+")
_OF_SETTINGS = re.compile(r"Config|Arg|Option|Setting|Param")
# `root: data/coco  # where the images are` and `_C.DATA.ROOT = "data/coco"`
_ENTRY = re.compile(
    r"""[ \t]*+"?(?:_+C\.|cfg\.)?([A-Za-z][\w.]*+)"? ?[:=] *+("[^"]*"|'[^']*'|[\w./~-]++),? *+(?:#+ *(.*))?"""
)
_FLAG = re.compile(r"--?\w[\w-]*")
_NOTHING = ("None", "null", "~")


@dataclass(frozen=True)
class Option:
    # As the code reads it: "data_dir".
    name: str
    # As a user writes it: "--data-dir".
    spelling: str
    # None for no value, and HOLE for one that is computed.
    default: str | None
    help: str
    path: str
    line: int
    # The class of which it is a field.
    owner: str = ""


def may_declare(path: str, text: str) -> bool:
    return (is_config(path) and len(text) <= MAX_FILE) or bool(
        path.endswith(".py") and _DECLARES.search(text)
    )


def read_options(path: str, text: str) -> list[Option]:
    if not (path.endswith(".py") and _DECLARES.search(text)):
        return list(_entries(path, text))
    options: list[Option] = []
    for node in ast.walk(parsed(text.encode(errors="replace")) or ast.Pass()):
        if isinstance(node, ast.Call) and _DECLARING.fullmatch(dotted(node.func).rpartition(".")[2]):
            options += _of_a_command(path, node)
        elif isinstance(node, ast.ClassDef) and _OF_SETTINGS.search(node.name):
            options += _fields(path, node)
    return options


def _of_a_command(path: str, call: ast.Call) -> Iterator[Option]:
    given = {keyword.arg: keyword.value for keyword in call.keywords}
    words = list(map(text_of, call.args))
    if "DEFINE_" in dotted(call.func) and words:
        words = [f"--{words[0]}"]
        given |= zip(("default", "help"), call.args[1:2] + call.args[2:][-1:], strict=False)
    if not (flag := max(filter(_FLAG.fullmatch, words), key=len, default=None)):
        return
    name = text_of(given["dest"]) if "dest" in given else flag.lstrip("-").replace("-", "_")
    # A switch has a value though it states none, and a required option has been given one.
    is_set = not given.keys().isdisjoint(("action", "is_flag", "required"))
    default = _default(given.get("default")) if "default" in given or not is_set else HOLE
    yield Option(name, flag, default, _text(given.get("help")), path, call.lineno)


def _fields(path: str, owner: ast.ClassDef) -> Iterator[Option]:
    for node in owner.body:
        if not (isinstance(node, ast.AnnAssign) and node.value and (name := dotted(node.target))):
            continue
        given: dict[str | None, ast.expr] = {"default": node.value}
        if isinstance(call := node.value, ast.Call) and dotted(call.func).lower().endswith("field"):
            given |= {"default": call.args[0]} if call.args else {}
            given |= {keyword.arg: keyword.value for keyword in call.keywords}
        if isinstance(notes := given.get("metadata"), ast.Dict):
            given |= {text_of(key): value for key, value in zip(notes.keys, notes.values, strict=True) if key}
        said = _text(given.get("help") or given.get("description"))
        yield Option(name, name, _default(given["default"]), said, path, node.lineno, owner.name)


def _entries(path: str, text: str) -> Iterator[Option]:
    for number, line in enumerate(text.split("\n"), 1):
        if entry := _ENTRY.fullmatch(line):
            default = None if entry[2] in _NOTHING else entry[2].strip("'\"")
            yield Option(entry[1].rpartition(".")[2], entry[1], default, entry[3] or "", path, number)


def _default(node: ast.expr | None) -> str | None:
    if node is None or isinstance(node, ast.Constant):
        return None if node is None or node.value is None else str(node.value)
    return HOLE


def _text(node: ast.expr | None) -> str:
    return "" if node is None or HOLE in (text := text_of(node)) else text
