"""Which of a project's programs is the one that trains."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from bot.errors import InputError
from bot.repro.draft.code import Code, Part
from bot.repro.draft.parameters import options_by_role
from bot.repro.draft.parsers import read_command_line
from bot.repro.draft.parsers.command_line import CommandLine
from bot.repro.draft.programs import Program, console_scripts, name_rank, script, script_paths, trains
from knowledge.project.identity.reading import Packaging
from knowledge.releases.index import ReleaseIndex

_MOST_SCRIPTS_READ = 60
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
    """The likeliest first. One counts if its code trains, or its name says that it does."""
    paths = sorted(script_paths(code), key=lambda path: (name_rank(path), path.count("/"), path))
    scripts = filter(None, (script(code, path) for path in paths[:_MOST_SCRIPTS_READ]))
    found = [_read(code, program, index) for program in (*console_scripts(code, packaging), *scripts)]
    readme = "\n".join(text for path, text in code.files.items() if path.lower().startswith("readme"))
    fitting = (one for one in found if one.trains or name_rank(one.program.name) < 2 or _has_roles(one))
    return sorted(fitting, key=lambda candidate: _rank(candidate, readme))


def named_program(code: Code, packaging: Packaging, index: ReleaseIndex, name: str) -> Candidate:
    """`name` is a console script's, or the path of a file."""
    commands = list(console_scripts(code, packaging))
    program = next((one for one in commands if one.name == name), None)
    if name.endswith(".py") and name in code.files:
        program = script(code, name) or next((c for c in commands if str(c.module.path) == name), None)
        if not program:
            raise InputError(
                f"{name} cannot be run: it has no `__main__` block that this Python can read, and no console "
                "script leads to it. Name the file that starts training"
            )
    if not program:
        raise InputError(f"{name} is neither a Python file nor a console script of the checkout")
    return _read(code, program, index)


def _read(code: Code, program: Program, index: ReleaseIndex) -> Candidate:
    reached = code.reach(program.start)
    return Candidate(program, reached, read_command_line(code, reached, index))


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
        min(by_name, 1) if is_command else by_name,
        not is_command,
        -len(re.findall(rf"(?<![\w-]){stem}(?![\w-])", readme)),
        name.count("/"),
        len(name),
        name,
    )
