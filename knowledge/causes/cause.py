"""A cause: how to recognise it, and what to do about it. The format is in docs/causes.md."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any
from zlib import crc32

from classifier.conditions import Conditions
from classifier.patterns import Pattern
from classifier.rules import ID, Rule
from classifier.setup.roles import ROLES
from classifier.validation import NO_OTHER_KEYS, Through
from knowledge.causes.renames import RENAMES
from knowledge.checks import CHECK_IDS

PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")
# "Halve {{batch_size}}." A step that goes on to other ways out is about more than that.
_LOWERING = re.compile(
    r"(?:Lower|Halve) \{\{(batch_size|eval_batch_size|workers)\}\}(?![^.]*\b(?:and|or) (?!set it))"
)
# "Pass `drop_last=True`": the first code of the first sentence, if the step says to give it that value.
_SETTING = re.compile(
    r"(?:If [^`.]*, |(?!If |Check ))(?![^`]*\b(?:or|and|as|after) )[^`.]*"
    r"""\b(?:[Ss]et|[Pp]ass|[Aa]dd|[Tt]ry|with) `(\w+) ?= ?"?([\w:.-]+)"?`(?! and )"""
)
_INSTALLING = re.compile(r"Run `python -m pip install ([\w-]+)`")


def checksum(words: str) -> str:
    """The id of words that were given none."""
    return f"{crc32(words.encode(errors='replace')):08x}"


class _Part:
    __pydantic_config__ = NO_OTHER_KEYS


@dataclass(frozen=True)
class Step(_Part):
    """One item of a checklist."""

    do: str = field(metadata={"min_length": 1, "max_length": 600})
    id: str | None = field(default=None, metadata={"pattern": ID})
    # Of several statements on one topic, a reply shows the best.
    topic: str | None = field(default=None, metadata={"pattern": ID})
    when: Conditions | None = None
    tried: Pattern | None = None
    # It answers this very error, so the more general steps after it are left out.
    final: bool = False

    @property
    def lowered_role(self) -> str | None:
        """The setting that it says to lower, which a report may have at its lowest already."""
        lowering = _LOWERING.match(self.do)
        return lowering and lowering[1]

    @property
    def setting(self) -> tuple[str, str] | None:
        """The name and the value that it says to set, which a report may have set already."""
        found = _SETTING.match(self.do)
        return (found[1], found[2]) if found else None

    @property
    def package(self) -> str | None:
        """The package that it says to install, in whichever version."""
        found = _INSTALLING.match(self.do)
        return found and found[1]

    @property
    def name(self) -> str:
        """Without an id it is known by a checksum, so that new words start a new record."""
        return self.id or checksum(self.do)


@dataclass(frozen=True)
class Examples(_Part):
    """Reports that a cause must and must not be the best match for."""

    match: tuple[str, ...] = ()
    no_match: tuple[str, ...] = ()


def _from_sentence(step: Any) -> Any:
    return {"do": step} if isinstance(step, str) else step


@dataclass(frozen=True, kw_only=True)
class Cause(Rule):
    """One way to fail, with its checklist."""

    title: str = field(metadata={"min_length": 1, "max_length": 200})
    explanation: str = field(default="", metadata={"max_length": 600})
    default: bool = False
    steps: tuple[Annotated[Step, Through(_from_sentence, before=True)], ...] = ()
    ask: tuple[str, ...] = ()
    link: str | None = field(default=None, metadata={"pattern": r"^https://[^\s<>()]+$"})
    examples: Examples | None = None

    def __post_init__(self) -> None:
        if not (self.signatures or self.symptoms or self.default or (self.when and self.when.demands)):
            raise ValueError("it can never match: give it signatures, symptoms or conditions")
        conditions = list(filter(None, [self.when, *(step.when for step in self.steps)]))
        patterns = [
            *self.signatures,
            *self.symptoms,
            *(p for when in conditions for p in when.patterns.values()),
        ]
        groups = {name for pattern in patterns for name in pattern.group_names}
        for name in PLACEHOLDER.findall(" ".join([self.explanation, *(step.do for step in self.steps)])):
            if name not in ROLES and name not in RENAMES and name not in groups:
                raise ValueError(f"{{{{{name}}}}} is neither a role nor a named group of a pattern")
        for when in conditions:
            for check in (*(when.findings or ()), *(when.not_findings or ())):
                if check not in CHECK_IDS:
                    raise ValueError(f"there is no check called {check!r}")


@dataclass(frozen=True)
class Disabled(_Part):
    """A repository's entry that switches off a built-in cause."""

    id: str
    disabled: bool
