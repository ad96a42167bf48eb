"""What can be started in a project: its console scripts, and the files that work when they are run."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from bot.repro.draft.code import Code, Module, Part, called, is_guard
from knowledge.project.identity.literals import value_at
from knowledge.project.identity.reading import HOMES, Packaging

TRAINS = re.compile(r"(?<![a-z])(?:(?:pre_?)?train(?:ing|er)?|fine[_-]?tun(?:e|ing)|fit|sft)(?![a-z])")
_STARTS = re.compile(r"(?<![a-z])(?:main|run|cli)(?![a-z])")
_DOES_OTHER_WORK = re.compile(
    r"eval|test|infer|predict|export|convert|serve|demo|prepare|process|sweep|bench"
)
_NEVER_TRAINS = re.compile(
    r"(?:^|/)(?:\.[^/]+|tests?|docs?|third_?party)/|(?:^|/)(?:setup|conftest|test_\w+|\w+_test)\.py$"
)
_TRAINING_CALLS = {"backward", "fit", "train", "minimize", "apply_gradients", "learn", "train_step"}
# The part of setup.py or setup.cfg that lists them, and one of them: `tool = package.cli:main`.
_LISTED_SCRIPTS = re.compile(r"console_scripts\W{0,200}+((?:[\w.-]++ *+= *+[\w.]++:[\w.]++[\s,'\"]*+)++)")
_LISTED_SCRIPT = re.compile(r"([\w.-]+) *= *([\w.]+:[\w.]+)")
_COMMAND_NAME = re.compile(r"\w[\w.-]*")


@dataclass(frozen=True)
class Program:
    # The console script's name, or the file's path.
    name: str
    # The words that start it.
    command: tuple[str, ...]
    module: Module
    # The code that runs first.
    start: list[Part]


def console_scripts(code: Code, packaging: Packaging) -> Iterator[Program]:
    declared: list[tuple[str, object]] = []
    for keys in (("project", "scripts"), ("tool", "poetry", "scripts")):
        if isinstance(table := value_at(packaging.pyproject, *keys), dict):
            declared += table.items()
    for file in ("setup.py", "setup.cfg"):
        for listed in _LISTED_SCRIPTS.findall(code.files.get(packaging.home + file, "")):
            declared += _LISTED_SCRIPT.findall(listed)
    for name, target in declared:
        found = code.imported(str(target).replace(" ", "").replace(":", "."), PurePosixPath())
        if isinstance(found, Part) and _COMMAND_NAME.fullmatch(name):
            yield Program(name, (name,), found.module, [found])


def script_paths(code: Code) -> list[str]:
    """The Python files that may be programs, as far as shows without parsing them."""
    return [
        path
        for path, text in code.files.items()
        if path.endswith(".py")
        and not _NEVER_TRAINS.search(path)
        and ("__main__" in text or name_rank(path) < 3)
    ]


def can_be_run(program: Program) -> bool:
    """Not if the file only defines things, or would fail at a relative import."""
    is_relative = any(isinstance(part.node, ast.ImportFrom) and part.node.level for part in program.start)
    if program.module.path.name == "__init__.py" or (is_relative and "-m" not in program.command):
        return False
    return any(map(_does_work, program.start)) if program.start else "__main__" in program.module.text


def script(code: Code, path: str) -> Program:
    module = code.module(path)
    start = module.top_level(as_program=True)
    root, targets = import_root(code, module.path), [target for _, target in module.imports]
    if any(target.startswith(".") for target in targets):
        is_module = True
    else:
        # Python finds a neighbour by its bare name only for a file that is run by its path.
        beside = (module.path.parent / target.partition(".")[0] for target in targets)
        is_module = f"{module.path.parent}/__init__.py" in code.files and not any(
            f"{stem}.py" in code.files or f"{stem}/__init__.py" in code.files
            for stem in beside
            if stem != module.path.with_suffix("")
        )
    parts = module.path.relative_to(root).with_suffix("").parts
    if is_module and path.endswith(".py") and len(parts) > 1 and all(map(str.isidentifier, parts)):
        return Program(path, ("python", "-m", ".".join(parts).removesuffix(".__main__")), module, start)
    return Program(path, ("python", f"./{path}" if path.startswith("-") else path), module, start)


def import_root(code: Code, path: PurePosixPath) -> PurePosixPath:
    """The folder that has to be on Python's path for the file to be imported by its full name."""
    packages = [folder for folder in path.parents[:-1] if f"{folder}/__init__.py" in code.files]
    if packages:
        return packages[-1].parent
    return next((PurePosixPath(home) for home in HOMES[1:] if path.is_relative_to(home)), PurePosixPath())


def name_rank(name: str) -> int:
    """How much a program's name promises training: 0 is the most."""
    stem = PurePosixPath(name.lower()).stem
    if _DOES_OTHER_WORK.search(stem):
        return 4
    return 0 if stem == "train" else 1 if TRAINS.search(stem) else 2 if _STARTS.search(stem) else 3


def trains(reached: list[Part]) -> bool:
    return any(called(call) in _TRAINING_CALLS for part in reached for call in part.calls)


def _does_work(part: Part) -> bool:
    """A library's module makes calls too, as in `log = getLogger()` and `warnings.filterwarnings(...)`."""
    if is_guard(part.node):
        return bool(part.calls)
    if part.module.path.name == "__main__.py" and part.calls:
        return True
    return any(
        called(call) in {*_TRAINING_CALLS, "parse_args", "parse_known_args", "main", "run", "Fire"}
        or called(call).endswith("CLI")
        or (isinstance(part.node, ast.Expr) and called(call) in part.module.definitions)
        for call in part.calls
    )
