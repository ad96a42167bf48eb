"""The versions and the values that a reply's statements name.

A statement may quote a past thread, which anyone can write in. So all that is read here is a range of
versions for a package that the profile lists, or a word that still has to pass for a parameter's value.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from knowledge.advice import Advice
from knowledge.statement import Statement

_INSTALL = re.compile(r"\bpip3? install ([^\n]{1,300})")
_CLAUSE = r"(?:[<>=~!]=|[<>]) ?\d(?:[\w.*]{0,30}[\w*])?"
_NAME = r"(?<![\w./-])[A-Za-z][\w.-]{0,60}"
_REQUIREMENT = re.compile(rf"{_NAME}(?:\[[\w,-]{{1,60}}\])? ?{_CLAUSE}(?:, ?{_CLAUSE}){{0,3}}")
_MOVE = re.compile(
    rf"(?:down|up)grad\w+ (?:to )?({_NAME}) (?:to )?(?:version )?v?(\d+(?:\.\d+){{1,3}})", re.I
)
_WORD = r"""["']?(\w(?:[\w.:+-]{0,60}\w)?)"""
# num_workers=0, --batch-size 4, "bf16": true
_SETTING = re.compile(rf"""(?<![\w-])(?:--([\w-]{{1,60}})[ =]|(\w{{1,60}})["']?(?: ?= ?|: )){_WORD}""")


def steps_of(advice: Advice) -> Sequence[Statement]:
    """What the reply says, or else what someone who asks is told."""
    return advice.selection.shown if advice.action == "reply" else advice.general


def advised_versions(reply: Sequence[Statement], packages: Collection[str]) -> list[dict[str, str]]:
    """The specifier of each package, for each way out. What one `pip install` names goes together."""
    ways: list[dict[str, str]] = []
    for statement in reply:
        for wanted in _requirements(statement.text):
            if (
                way := {name: spec for name, spec in _parsed(wanted) if name in packages}
            ) and way not in ways:
                ways.append(way)
    return ways


def advised_values(reply: Sequence[Statement]) -> Iterator[tuple[str, str]]:
    for statement in reply:
        for flag, name, value in _SETTING.findall(statement.text.replace("`", "")):
            yield flag or name, value


def _requirements(text: str) -> Iterator[list[str]]:
    """A range outside a command is often the one to leave, so it counts only where there is no command."""
    spans = text.split("`")
    commands = [found for span in spans[1::2] for found in _INSTALL.findall(span)]
    plain = "".join(spans)
    for command in commands:
        ranged = _REQUIREMENT.findall(command)
        yield [*(word.strip("\"'") for word in _REQUIREMENT.sub("", command).split()), *ranged]
    if not commands:
        yield from ([found] for found in _REQUIREMENT.findall(plain))
        yield from ([f"{name}=={version}"] for name, version in _MOVE.findall(plain))


def _parsed(wanted: Sequence[str]) -> Iterator[tuple[str, str]]:
    for text in wanted:
        with suppress(InvalidRequirement):
            if not (requirement := Requirement(text)).url:
                yield canonicalize_name(requirement.name), str(requirement.specifier)
