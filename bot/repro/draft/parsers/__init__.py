"""Reading a program's command line from its source. Each module knows one way to declare it."""

from dataclasses import replace

from bot.repro.draft.code import Code, Part
from bot.repro.draft.parsers.command_line import CommandLine
from bot.repro.draft.parsers.fields import read_dataclass_parser
from bot.repro.draft.parsers.flags import read_flags
from bot.repro.draft.parsers.hugging_face import read_hugging_face
from bot.repro.draft.parsers.hydra import read_hydra
from bot.repro.draft.parsers.lightning import read_lightning
from bot.repro.draft.parsers.subcommands import declarations_of, find_subcommands
from bot.repro.draft.programs import name_rank
from knowledge.releases.index import ReleaseIndex


def read_command_line(code: Code, reached: list[Part], index: ReleaseIndex) -> CommandLine:
    """Of a program with subcommands, that of the one which trains."""
    if (subcommands := find_subcommands(code, reached)) is None:
        flags = read_flags(code, ((part, call) for part in reached for call in part.calls))
        return _read(code, reached, index, flags)
    name = min(subcommands, key=name_rank, default="")
    if name_rank(name) > 2:
        return CommandLine(needed=("SUBCOMMAND",))
    # The options of the program itself are left out: they would have to stand before the name.
    flags = read_flags(code, declarations_of(code, name, subcommands[name]))
    line = _read(code, code.reach([subcommands[name]]), index, flags)
    return replace(line, words=(name, *line.words), trains=line.trains or name_rank(name) < 2)


def _read(code: Code, reached: list[Part], index: ReleaseIndex, flags: CommandLine) -> CommandLine:
    return (
        read_hydra(code, reached)
        or read_lightning(code, reached)
        or read_hugging_face(code, reached, index, flags)
        or read_dataclass_parser(code, reached)
        or flags
    )
