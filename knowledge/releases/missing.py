"""What an error says is not there, or does not fit."""

import re
from dataclasses import dataclass
from typing import Literal

from classifier.logs.types import LoggedError

Sort = Literal["module", "name", "attribute", "keyword", "required", "count"]

_Q = r"[^\w\s]{0,2}"
_CALLEE = r"(?:(?<![\w.*])(?P<owner>[\w.*<>]{1,200}+)\(\) )"
_FORMS: tuple[tuple[Sort, str], ...] = (
    ("name", rf"cannot import name {_Q}(?P<name>\w++){_Q}(?: from {_Q}(?P<owner>[\w.]*\w))?"),
    ("name", rf"module {_Q}(?P<owner>[\w.]{{1,200}}+){_Q} has no attribute {_Q}(?P<name>\w+)"),
    ("name", rf"'module' object has no attribute {_Q}(?P<name>\w+)"),
    ("name", r"`(?P<owner>scipy\.[\w.]+)` has no attribute `(?P<name>\w+)"),
    # Of an enum, up to Python 3.11.
    ("name", r"^AttributeError: (?P<name>\w+)$"),
    ("module", rf"No module named {_Q}(?P<owner>\w++(?:\.\w++)++)"),
    ("attribute", rf"[^\w\s.](?P<owner>[\w.]{{1,200}}+)\W (?:object )?has no attribute {_Q}(?P<name>\w+)"),
    # A tokenizer's `__getattr__` writes no quotes.
    ("attribute", r"AttributeError: (?P<owner>[A-Z]\w+) has no attribute (?P<name>\w+)"),
    ("keyword", rf"{_CALLEE}?got an unexpected keyword argument {_Q}(?P<name>\w+)"),
    # torchmetrics and Keras refuse what is left of their **kwargs themselves.
    (
        "keyword",
        r"Un(?:expected|recognized) keyword arguments(?: passed to (?P<owner>\w+))?: \W{0,2}(?P<name>\w+)",
    ),
    ("keyword", r"Argument\(s\) not recognized: \W{0,2}(?P<name>\w+)"),
    ("keyword", r"not used by the (?P<owner>HfArgumentParser): \W{0,4}(?P<name>\w+)"),
    ("required", rf"{_CALLEE}missing \d+ required (?:positional|keyword-only) arguments?: {_Q}(?P<name>\w+)"),
    ("count", rf"{_CALLEE}takes (?:from \d+ to )?\d+ positional arguments? but (?P<name>\d{{1,3}}) "),
)
_FROM = r"from ([\w.]+) import \(?(\w*)"
# Most errors have none of these, and need not wait for the patterns to be compiled.
_SIGNS = ("cannot import", "ttribute", "No module", "rgument")


@dataclass(frozen=True)
class Missing:
    sort: Sort
    # The module, the class or what was called. Empty where the report does not show it.
    owner: str
    # For a module, what was to be imported from it. For "count", the number of arguments given.
    name: str


def read_missing(error: LoggedError) -> Missing | None:
    if not any(sign in error.message for sign in _SIGNS):
        return None
    line = re.match(_FROM, error.frames[-1].code.strip()) if error.frames else None
    for sort, form in _FORMS:
        if not (found := re.search(form, error.message)):
            continue
        owner, name = (found.groupdict().get(part) or "" for part in ("owner", "name"))
        if sort == "module" and line and f"{line[1]}.".startswith(f"{owner}."):
            return Missing(sort, line[1], line[2])
        if sort == "name" and line and not owner:
            # Before Python 3.7, the message does not name the module.
            owner = line[1]
        # Markdown makes `__init__` bold, or eats its underscores.
        return Missing(sort, re.sub(r"(?<!\w)(?:\*\*)?init(?:\*\*)?$", "__init__", owner), name)
    return None
