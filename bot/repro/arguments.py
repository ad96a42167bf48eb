"""Reading the words after `/medic repro`."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.errors import UsageError
from bot.repository.config.amounts import parse_size
from bot.runner.protocol import GIB, MIB
from knowledge.markdown import code

USAGE = "/medic repro [PROFILE] [vary NAME | fixes] [NAME=VALUE ...] [ref=A,B] [env=A,B] [gpu_memory=8GiB]"
_MOST_WORDS = 50


@dataclass(frozen=True)
class Arguments:
    """As typed. Nothing here has been checked against a profile."""

    profile: str | None = None
    values: dict[str, str] = field(default_factory=dict)
    refs: tuple[str, ...] = ()
    environments: tuple[str, ...] = ()
    gpu_memory_bytes: int | None = None
    vary: str | None = None
    fixes: bool = False


def parse_arguments(words: Sequence[str]) -> Arguments:
    if len(words) > _MOST_WORDS:
        raise UsageError(f"A command may have up to {_MOST_WORDS} words.")
    profile = vary = None
    fixes = False
    values: dict[str, str] = {}
    lists: dict[str, list[str]] = {"ref": [], "env": []}
    rest = iter(words)
    for word in rest:
        name, equals, value = word.partition("=")
        if word in ("vary", "fixes") and (vary or fixes):
            raise UsageError("Ask for one experiment at a time: `vary` or `fixes`.")
        if word == "fixes":
            fixes = True
        elif word == "vary":
            if not (vary := next(rest, None)):
                raise UsageError("`vary` needs the name of a parameter, as in `vary batch_size`.")
        elif not equals and profile is None and word == words[0]:
            profile = word
        elif not (name and value):
            raise UsageError(f"{code(word)} is not `NAME=VALUE`. Write it without spaces.")
        elif name in lists:
            lists[name] += value.split(",")
        elif name in values:
            raise UsageError(f"{code(name)} is given twice.")
        else:
            values[name] = value
    gpu_memory = _gpu_memory(values.pop("gpu_memory")) if "gpu_memory" in values else None
    refs, environments = (tuple(dict.fromkeys(items)) for items in lists.values())
    return Arguments(profile, values, refs, environments, gpu_memory, vary, fixes)


def _gpu_memory(text: str) -> int:
    try:
        size = parse_size(text)
    except ValueError:
        size = 0
    if not MIB <= size <= 1024 * GIB:
        raise UsageError(f"`gpu_memory` takes a size such as `8GiB`, not {code(text)}.")
    return size
