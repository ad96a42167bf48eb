"""Mistakes that the failing line or the reporter's pasted code shows."""

import ast
import re
import sys
from difflib import get_close_matches

from knowledge.checks.case import Case
from knowledge.checks.check import check
from knowledge.checks.source import assigned_values, definitions, owners, written
from knowledge.checks.wording import fits, quoted

_NO_TENSOR = re.compile(
    r"'(numpy\.ndarray|memoryview|numpy\.(?:float|int)\d\d|float|int)' object has no attribute "
    r"'(cpu|detach|numpy|item)'"
)
_KEYWORD = re.compile(r"\b(?:(\w{1,60})\.)?(\w{1,60})\(\) got an unexpected keyword argument \W(\w{1,60})")
_ONE_TOO_MANY = re.compile(r"\b(\w{1,60})\(\) takes (\d{1,2}) positional arguments? but (\d{1,2}) w")
_UNDEFINED = re.compile(r"NameError: (?:global )?name \W(\w{1,40})\W is not defined")
_IMPORTS = {
    **{name: f"import {name}" for name in (*sys.stdlib_module_names, "torch", "cv2", "torchvision", "yaml")},
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "tf": "import tensorflow as tf",
    "plt": "import matplotlib.pyplot as plt",
    "nn": "from torch import nn",
    "F": "import torch.nn.functional as F",
    "Image": "from PIL import Image",
}
_MISSING_KEY = re.compile(r"KeyError: u?['\"]([\w .-]{1,40})['\"]")
_LISTED_KEYS = re.compile(
    r"(?:(?<!\w)features: |dict_keys\(|Index\(|columns(?: in the dataset)?[:=] ?)\[([^][]{1,400})\]"
)
_BUILT_DATASET = re.compile(r"Dataset\.from_(?:dict\(|list\(\[)\{([^{}]{1,600})")
_MOST_KEYS = 6
_MOST_VALUES = 6
# Every class has these, so the pasted one need not be the one that was called.
_COMMON_METHODS = ("__init__", "forward", "call", "__call__")


def _was_converted(name: str, text: str) -> bool:
    return any(written(value).endswith(".numpy()") for value in assigned_values(text, name))


def _call_with(keyword: str, line: ast.stmt | None) -> ast.Call | None:
    calls = (node for node in ast.walk(line) if isinstance(node, ast.Call)) if line else ()
    return next((call for call in calls if any(given.arg == keyword for given in call.keywords)), None)


@check("converted-twice", "code", "dtype", "device", "dependency")
def converted_twice(case: Case) -> str | None:
    """Fires when `.cpu()`, `.detach()`, `.numpy()` or `.item()` is called on an array or a number.

    Keeps quiet when several values on the line could be meant.
    """
    if not (found := _NO_TENSOR.search(case.message)) or not (line := case.failing_line):
        return None
    if not (values := sorted(map(written, owners(line, found[2])), key=len)):
        return None
    converted = [value for value in values[:_MOST_VALUES] if _was_converted(value, case.report.text)]
    values = converted if len(converted) == 1 and values[-1].count(".numpy()") == 0 else values
    # In `x.cpu().numpy().cpu()`, it is the later call that fails.
    value = values[-1]
    if not all(value == other or value.startswith(f"{other}.") for other in values):
        return None
    calls = re.search(rf"{re.escape(value)}((?:\.(?:cpu|detach|numpy|item)\(\))+)", written(line))
    if not calls or not fits(calls[0]):
        return None
    # An array's `.data` is a memoryview.
    array = value.removesuffix(".data") if found[1] == "memoryview" else value
    if found[1] == "numpy.ndarray" or array != value:
        needless = calls[0].removeprefix(array)
        return f"{quoted(array)} is already a NumPy array. Remove {quoted(needless)} from the failing line."
    if found[1] == "memoryview":
        return None
    number = "int" if found[1].startswith("numpy.int") else "float"
    return (
        f"{quoted(value)} is a plain number here, as a sum is when no tensor was added to it. "
        f"Write {quoted(f'{number}({value})')} in place of {quoted(calls[0])}."
    )


@check("own-function-lacks-keyword", "code", "dependency", "config", topics="keyword")
def own_function_lacks_keyword(case: Case) -> str | None:
    """Fires when a pasted function lacks the keyword that it is called with.

    Keeps quiet when every class has that name, such as `forward`, and the report does not show which class
    failed.
    """
    if not (found := _KEYWORD.search(case.message)):
        return None
    owner, function, keyword = found.groups()
    call = _call_with(keyword, case.failing_line)
    # Python names the class only since 3.10.
    if call and not owner and function == "__init__":
        owner = written(call.func)
    is_common = function in _COMMON_METHODS
    pasted = [
        definition.parameters
        for definition in definitions(case.report.text, function)
        if (definition.owner == owner if owner and definition.owner else not is_common)
    ]
    if len(pasted) != 1:
        return None
    names = [parameter.arg for parameter in pasted[0].args + pasted[0].kwonlyargs]
    if pasted[0].kwarg or keyword in names:
        return None
    name = quoted(f"{owner}.{function}" if is_common else function)
    fault = f"Your function {name} is called with {quoted(keyword)}, which it does not take."
    unset = set(names[len(call.args) :]) - {given.arg for given in call.keywords} if call else set()
    if close := get_close_matches(keyword, sorted(unset), 1, 0.8):
        return f"{fault} If that is its {quoted(close[0])}, use one name in both places."
    return (
        f"{fault} Add that parameter, or `**kwargs`, to its definition. "
        "If the call is yours too, check the name."
    )


@check("method-lacks-self", "code")
def method_lacks_self(case: Case) -> str | None:
    """Fires when a pasted method gets one argument too many, and has no `self`."""
    found = _ONE_TOO_MANY.search(case.message)
    if not found or int(found[3]) != int(found[2]) + 1 or not case.failing_line:
        return None
    pasted = definitions(case.report.text, found[1])
    if len(pasted) != 1 or not owners(case.failing_line, found[1]):
        return None
    names = [parameter.arg for parameter in pasted[0].parameters.args]
    if len(names) != int(found[2]) or {"self", "cls"} & set(names):
        return None
    return f"Add `self` as the first parameter of {quoted(found[1])}, since it is called as a method."


@check("module-not-imported", "code", "dependency", topics="missing-import")
def module_not_imported(case: Case) -> str | None:
    """Fires when the undefined name is a standard module or a usual alias, such as `np`.

    Keeps quiet when it is used as a variable, or the report imports it.
    """
    found = _UNDEFINED.search(case.message)
    if not found or not (statement := _IMPORTS.get(found[1])) or not (line := case.failing_line):
        return None
    # `time` or `code` may as well be a variable, and `datetime.now` or `glob(` needs another import.
    used = re.search(rf"(?<![\w.]){found[1]}\.(?!now\b)\w", ast.unparse(line))
    if not used or re.search(rf"{statement}\b", case.report.text):
        return None
    file = case.frames[-1].path.rpartition("/")[2]
    place = f"at the top of {quoted(file)}" if file.endswith(".py") else "before the failing line"
    return f"Add {quoted(statement)} {place}, which uses {quoted(found[1])} without importing it."


@check("key-not-among-those-shown", "data", "code", "config", "checkpoint", topics="column-name")
def key_not_among_those_shown(case: Case) -> str | None:
    """Fires when a `KeyError` names none of the keys or columns that the report shows.

    Keeps quiet when there are more than six, and none is close.
    """
    if not (missing := _MISSING_KEY.search(case.message)):
        return None
    text = case.report.text
    lists = [re.findall(r"['\"]([^'\"]{1,40})['\"]", keys) for keys in _LISTED_KEYS.findall(text)]
    lists += [re.findall(r"['\"](\w{1,40})['\"]: ", keys) for keys in _BUILT_DATASET.findall(text)]
    keys = list(dict.fromkeys(key for listed in lists for key in listed))
    if not keys or missing[1] in keys:
        return None
    key = quoted(missing[1])
    if len(keys) == 1 and missing[1] in re.split(r"\\t|[;,\t]", keys[0]):
        return f"The header was read as one column, so there is no {key}. Read the file with its `sep=`."
    if not all(name.isascii() and name.isprintable() for name in keys):
        return None
    if close := get_close_matches(missing[1], keys, 1, 0.75):
        return f"The code asks for {key}, but your data has {quoted(close[0])}. If that is it, rename one."
    if len(keys) > _MOST_KEYS:
        return None
    return (
        f"The code asks for {key}, but what you show has only {', '.join(map(quoted, keys))}. "
        f"If one of them holds it, rename that to {key}, or point the setting that names it at yours."
    )
