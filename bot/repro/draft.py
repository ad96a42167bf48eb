"""Drafting a profile from a checkout, which is read and never imported."""

import ast
import json
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.errors import InputError
from classifier.decoding import UnreadableError, decode
from classifier.setup.roles import role_of

_SCRIPT_NAME = re.compile(r"(train|fine_?tune|pretrain|main|run)([\w-]*)\.py", re.ASCII)
_SCRIPT_ORDER = ("train", "finetune", "fine_tune", "pretrain", "main", "run")
_SKIPPED_FOLDERS = {"tests", "test", "docs", "build", "node_modules", "site-packages", "third_party"}
_DEEPEST = 3
_MOST_BYTES = 1024 * 1024
_FLAG = re.compile(r"--?[A-Za-z][\w-]{0,60}", re.ASCII)
_DISTRIBUTED = re.compile(r"init_process_group|LOCAL_RANK")
_USES_GPU = re.compile(r"cuda|gpu|tensorflow|lightning|Trainer|accelerate", re.IGNORECASE)
# By role: a default for a flag that has none, and the bounds.
_BOUNDS: dict[str, tuple[float, float, float]] = {
    "batch_size": (8, 1, 512),
    "workers": (2, 0, 16),
    "accumulation": (1, 1, 64),
    "image_size": (224, 32, 2048),
    "sequence_length": (512, 16, 8192),
    "learning_rate": (0.001, 0.0, 1.0),
}


@dataclass(frozen=True)
class _Option:
    flag: str
    default: object
    is_required: bool


def draft_profile(checkout: Path, name: str, script: Path | None = None) -> str:
    """The profile as TOML. What had to be guessed has a comment."""
    script = script or _find_script(checkout)
    text = _read(checkout / script)
    options, parameters, arguments = list(_options(text)), {}, []
    for option in options:
        role = role_of(option.flag)
        if role in _BOUNDS and role not in parameters:
            parameters[role] = _parameter(role, option.default)
            arguments += [option.flag, f"{{{{{role}}}}}"]
    launcher, gpus = ["python"], "1" if _USES_GPU.search(text) else "0"
    if _DISTRIBUTED.search(text):
        launcher, gpus = ["torchrun", "--nproc_per_node={{gpus}}", "--master_addr=127.0.0.1"], '"{{gpus}}"'
        parameters["gpus"] = '{ type = "int", default = 1, min = 1, max = 2 }'
    table = f"repro.profiles.{name if '.' not in name else json.dumps(name)}"
    lines = [f"[{table}]"]
    if needed := [option.flag for option in options if option.is_required and option.flag not in arguments]:
        lines.append(f"# Add values for {', '.join(needed)}.")
    lines += [
        f"command = {_array([*launcher, script.as_posix(), *arguments])}",
        f"gpus = {gpus}",
        'limits = { time = "15m", silence = "5m" }',
        "# A job has no network. Data comes from folders that the runner's owner allows:",
        '# mounts = [{ path = "/data/sets", link = "data" }]',
        "# To let a maintainer put a script under the command:",
        '# script_command = ["python", "{{script}}"]',
    ]
    if parameters:
        lines += ["", f"[{table}.parameters]", *(f"{key} = {value}" for key, value in parameters.items())]
    if setup := _setup(checkout):
        lines += ["", f"[{table}.setup]", *setup]
    return "\n".join(lines) + "\n"


def _find_script(checkout: Path) -> Path:
    found = []
    for folder, below, names in os.walk(checkout):
        place = Path(folder).relative_to(checkout)
        is_last = len(place.parts) >= _DEEPEST or "pyvenv.cfg" in names
        below[:] = [] if is_last else [n for n in below if n[0] != "." and n not in _SKIPPED_FOLDERS]
        for match in filter(None, map(_SCRIPT_NAME.fullmatch, names)):
            if (checkout / place / match[0]).is_file():
                is_program = bool(re.search("__main__|parse_args", _read(checkout / place / match[0])))
                rank = (not is_program, _SCRIPT_ORDER.index(match[1]), len(place.parts), len(match[2]))
                found.append((rank, place / match[0]))
    if not found:
        raise InputError(
            f"found no training script in {checkout}: name one with --script, or see docs/repro.md for "
            "a profile that runs another kind of program"
        )
    return min(found)[1]


def _read(path: Path) -> str:
    with path.open("rb") as file, suppress(UnreadableError):
        return decode(file.read(_MOST_BYTES)).replace("\r\n", "\n")
    return ""


def _options(text: str) -> Iterator[_Option]:
    """The options of argparse and of click."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("add_argument", "option"):
            names = [a.value for a in call.args if isinstance(a, ast.Constant) and isinstance(a.value, str)]
            given = {k.arg: k.value.value for k in call.keywords if isinstance(k.value, ast.Constant)}
            if flags := [name for name in names if _FLAG.fullmatch(name)]:
                flag = next((flag for flag in flags if flag.startswith("--")), flags[0])
                if "action" not in given:
                    yield _Option(flag, given.get("default"), given.get("required") is True)
            elif names and names[0].isidentifier() and given.get("nargs") not in ("?", "*"):
                yield _Option(names[0].upper(), None, is_required=True)


def _parameter(role: str, default: object) -> str:
    usual, least, most = _BOUNDS[role]
    kind = type(usual)
    value = kind(default) if isinstance(default, int | kind) and 0 <= default < 10**9 else usual
    bounds = f"min = {min(least, value)}, max = {max(most, value)}"
    return f'{{ type = "{kind.__name__}", default = {value}, {bounds} }}'


def _setup(checkout: Path) -> list[str]:
    install = ["python", "-m", "pip", "install"]
    commands = [[*install, "-r", "requirements.txt"]] if (checkout / "requirements.txt").is_file() else []
    inputs = ['inputs = ["requirements.txt"]']
    packaging = "".join(
        _read(p) for name in ("setup.py", "pyproject.toml") if (p := checkout / name).is_file()
    )
    if re.search(r"setup\(|^\[project\]|^\[tool\.poetry\]", packaging, re.MULTILINE):
        commands.append([*install, "."])
        inputs = ["# With no `inputs`, it runs again for each commit."]
    if not commands:
        return []
    return [f"commands = [{', '.join(map(_array, commands))}]", *inputs, "network = true"]


def _array(words: list[str]) -> str:
    return json.dumps(words, ensure_ascii=False)
