"""Reading the words after `/medic repro`."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from packaging.utils import canonicalize_name

from bot.errors import UsageError
from bot.repository.config.amounts import parse_size
from bot.runner.protocol import GIB, MIB
from knowledge.markdown import code

USAGE = (
    "/medic repro [PROFILE] [fixes | vary NAME | versions PACKAGE | bisect GOOD..BAD] [script] "
    "[NAME=VALUE ...] [PACKAGE==VERSION ...] [versions=reported] [ref=A,B] [env=A,B] [gpu_memory=8GiB]"
)
_MOST_WORDS = 50
# The experiments, and the word that each needs after it.
_NEEDS = {
    "fixes": None,
    "vary": "the name of a parameter, as in `vary batch_size`",
    "versions": "the name of a package, as in `versions transformers`",
    "bisect": "two branches, tags or commits, as in `bisect v1.2..main`",
}


@dataclass(frozen=True)
class Arguments:
    """As typed. Nothing here has been checked against a profile."""

    profile: str | None = None
    values: dict[str, str] = field(default_factory=dict)
    refs: tuple[str, ...] = ()
    environments: tuple[str, ...] = ()
    gpu_memory_bytes: int | None = None
    # The hash of a script in the report. Empty to have the scripts shown.
    script: str | None = None
    packages: dict[str, str] = field(default_factory=dict)
    reported_versions: bool = False
    # At most one of these is set.
    fixes: bool = False
    vary: str | None = None
    versions: str | None = None
    bisect: tuple[str, str] | None = None


def parse_arguments(words: Sequence[str], profiles: Collection[str] = ()) -> Arguments:
    """A first word that names one of `profiles` is that profile, whatever else it could mean."""
    if len(words) > _MOST_WORDS:
        raise UsageError(f"A command may have up to {_MOST_WORDS} words.")
    names_one = words and (
        words[0] in profiles or ("=" not in words[0] and words[0] not in (*_NEEDS, "script"))
    )
    profile, rest = (words[0], iter(words[1:])) if names_one else (None, iter(words))
    experiment: dict[str, str] = {}
    values: dict[str, str] = {}
    packages: dict[str, str] = {}
    lists: dict[str, list[str]] = {"ref": [], "env": []}
    for word in rest:
        name, _, value = word.partition("=")
        if word in _NEEDS:
            if experiment:
                raise UsageError("Ask for one experiment at a time: `fixes`, `vary`, `versions` or `bisect`.")
            experiment[word] = _subject(word, rest)
        elif not (name and value) and word != "script":
            raise UsageError(f"{code(word)} is not `NAME=VALUE`. Write it without spaces.")
        elif value.startswith("="):
            _add_once(packages, canonicalize_name(name), value[1:])
        elif name in lists:
            lists[name] += value.split(",")
        else:
            _add_once(values, name, value)
    return Arguments(
        profile=profile,
        refs=tuple(dict.fromkeys(lists["ref"])),
        environments=tuple(dict.fromkeys(lists["env"])),
        gpu_memory_bytes=_gpu_memory(values.pop("gpu_memory")) if "gpu_memory" in values else None,
        script=values.pop("script", None),
        reported_versions=values.get("versions") == "reported" and bool(values.pop("versions")),
        values=values,
        packages=packages,
        fixes="fixes" in experiment,
        vary=experiment.get("vary"),
        versions=canonicalize_name(experiment["versions"]) if "versions" in experiment else None,
        bisect=_range(experiment["bisect"]) if "bisect" in experiment else None,
    )


def _subject(experiment: str, rest: Iterator[str]) -> str:
    if not _NEEDS[experiment]:
        return ""
    if not (word := next(rest, None)) or "=" in word:
        raise UsageError(f"`{experiment}` needs {_NEEDS[experiment]}.")
    return word


def _add_once(given: dict[str, str], name: str, value: str) -> None:
    if name in given:
        raise UsageError(f"{code(name)} is given twice.")
    given[name] = value


def _range(text: str) -> tuple[str, str]:
    good, _, bad = text.replace("...", "..").partition("..")
    if not (good and bad):
        raise UsageError(f"`bisect` needs {_NEEDS['bisect']}.")
    return good, bad


def _gpu_memory(text: str) -> int:
    try:
        size = parse_size(text)
    except ValueError:
        size = 0
    if not MIB <= size <= 1024 * GIB:
        raise UsageError(f"`gpu_memory` takes a size such as `8GiB`, not {code(text)}.")
    return size
