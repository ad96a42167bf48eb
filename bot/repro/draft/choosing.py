"""Which of a project's programs is the one that trains."""

import re
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from bot.errors import InputError
from bot.repro.draft.code import Code, Part
from bot.repro.draft.parameters import options_by_role
from bot.repro.draft.parsers import read_command_line
from bot.repro.draft.parsers.command_line import CommandLine
from bot.repro.draft.programs import (
    Program,
    can_be_run,
    console_scripts,
    name_rank,
    script,
    script_paths,
    trains,
)
from knowledge.project.identity.reading import Packaging
from knowledge.releases.index import ReleaseIndex

_MOST_SCRIPTS_READ = 60
_PYTHON_SHEBANG = re.compile(r"#!.*python")
_SIDE_FOLDER = re.compile(r"(?:^|/)(?:examples?|benchmarks?|experimental|contrib|projects|legacy|demos?)/")


@dataclass(frozen=True)
class Candidate:
    program: Program
    reached: list[Part]
    line: CommandLine

    @property
    def trains(self) -> bool:
        return self.line.trains or trains(self.reached)


def training_programs(code: Code, packaging: Packaging, index: ReleaseIndex) -> list[Candidate]:
    """The likeliest first."""
    paths = sorted(script_paths(code), key=lambda path: (name_rank(path), path.count("/"), path))
    scripts = filter(can_be_run, (script(code, path) for path in paths[:_MOST_SCRIPTS_READ]))
    found = [_read(code, program, index) for program in (*console_scripts(code, packaging), *scripts)]
    readme = "\n".join(text for path, text in code.files.items() if path.lower().startswith("readme"))
    return sorted(filter(_may_train, found), key=lambda candidate: _rank(candidate, readme))


def named_program(code: Code, packaging: Packaging, index: ReleaseIndex, name: str) -> Candidate:
    """`name` is a console script's, or the path of a file."""
    commands = list(console_scripts(code, packaging))
    program = next((one for one in commands if one.name == name), None)
    if program:
        return _read(code, program, index)
    if name not in code.files or not (name.endswith(".py") or _PYTHON_SHEBANG.match(code.files[name])):
        raise InputError(f"{name} is neither a Python file nor a console script of the checkout")
    if can_be_run(program := script(code, name)):
        return _read(code, program, index)
    if command := next((one for one in commands if one.module is program.module), None):
        return _read(code, command, index)
    named = _read(code, program, index)
    doubt = f"{name} shows no `__main__` block: check that running it starts training."
    return replace(named, line=replace(named.line, notes=(doubt, *named.line.notes)))


def _read(code: Code, program: Program, index: ReleaseIndex) -> Candidate:
    reached = code.reach(program.start)
    return Candidate(program, reached, read_command_line(code, reached, index))


def _may_train(candidate: Candidate) -> bool:
    """A tool on the side often reaches the code that trains, so its name has to speak for it too."""
    by_name, is_aside = name_rank(candidate.program.name), _SIDE_FOLDER.search(candidate.program.name)
    return by_name < 2 or _has_roles(candidate) or (candidate.trains and not (is_aside and by_name > 2))


def _has_roles(candidate: Candidate) -> bool:
    return "learning_rate" in options_by_role(candidate.line.defaults)


def _rank(candidate: Candidate, readme: str) -> tuple[object, ...]:
    name, is_command = candidate.program.name, len(candidate.program.command) == 1
    by_name = name_rank(name)
    stem = re.escape(PurePosixPath(name).stem)
    return (
        by_name == 4,
        bool(_SIDE_FOLDER.search(name)),
        not candidate.trains and not _has_roles(candidate),
        not options_by_role(candidate.line.defaults),
        # A console script is often called after its project, and is the way in that users are shown.
        int(by_name > 1 and not candidate.line.trains) if is_command else by_name,
        not is_command,
        -len(re.findall(rf"(?<![\w-]){stem}(?![\w-])", readme)),
        name.count("/"),
        len(name),
        name,
    )
