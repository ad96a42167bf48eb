"""Reading a program's command line from its source. Each module knows one way to declare it."""

from bot.repro.draft.code import Code, Part
from bot.repro.draft.parsers.command_line import CommandLine
from bot.repro.draft.parsers.fields import read_dataclass_parser
from bot.repro.draft.parsers.flags import read_flags
from bot.repro.draft.parsers.hugging_face import read_hugging_face
from bot.repro.draft.parsers.hydra import read_hydra
from bot.repro.draft.parsers.lightning import read_lightning
from knowledge.releases.index import ReleaseIndex


def read_command_line(code: Code, reached: list[Part], index: ReleaseIndex) -> CommandLine:
    flags = read_flags(code, reached)
    return (
        read_hydra(code, reached)
        or read_lightning(code, reached)
        or read_hugging_face(code, reached, index, flags)
        or read_dataclass_parser(code, reached)
        or flags
    )
