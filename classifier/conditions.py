"""Conditions on a report, under which a rule or a step applies."""

import operator
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from classifier.logs.types import Phase
from classifier.patterns import Pattern
from classifier.report import Report
from classifier.setup.stack import STACK
from classifier.setup.types import Value
from classifier.validation import NO_OTHER_KEYS, Through
from classifier.version_ranges import checked_range, may_be_in

_COMPARISON = re.compile(r"([<>]=?)\s*(-?\d+(?:\.\d+)?(?:e-?\d+)?)")
_OPERATORS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}


def _in_stack(name: str) -> str:
    if name not in STACK:
        raise ValueError(f"{name!r} is not one of {', '.join(sorted(STACK))}")
    return name


def _as_listed(package: str) -> str:
    return package.lower().replace("_", "-")


_Stack = tuple[Annotated[str, Through(_in_stack)], ...]
_Systems = tuple[Literal["linux", "windows", "macos"], ...]
_Settings = dict[str, bool | int | float | str]
# YAML reads a bare 2.4 as a number, which should get the same error as any other bad range.
_Range = Annotated[str, Through(str, before=True), Through(checked_range)]
_Versions = dict[Annotated[str, Through(_as_listed)], _Range]


@dataclass(frozen=True)
class Conditions:
    """All that are given must hold. One that begins with `not_` holds also when the report does not say."""

    __pydantic_config__ = NO_OTHER_KEYS

    stack: _Stack | None = None
    not_stack: _Stack | None = None
    os: _Systems | None = None
    not_os: _Systems | None = None
    phase: tuple[Phase, ...] | None = None
    not_phase: tuple[Phase, ...] | None = None
    settings: _Settings | None = None
    not_settings: _Settings | None = None
    # It holds also when the report does not say, and so has no opposite.
    versions: _Versions | None = None
    findings: tuple[str, ...] | None = None
    not_findings: tuple[str, ...] | None = None
    frames: Pattern | None = None
    not_frames: Pattern | None = None
    code: Pattern | None = None
    not_code: Pattern | None = None
    message: Pattern | None = None
    not_message: Pattern | None = None
    text: Pattern | None = None
    not_text: Pattern | None = None

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        """Those that are given, with their names."""
        return ((name, wanted) for name, wanted in vars(self).items() if wanted is not None)

    def __getstate__(self) -> dict[str, Any]:
        """Most are not given, and need not be stored."""
        return dict(self)

    @property
    def demands(self) -> int:
        """How many things the report must show."""
        return sum(not name.startswith("not_") and name != "versions" for name, _ in self)

    def hold(self, report: Report, findings: Set[str]) -> bool:
        return all(
            _shows(report, findings, name.removeprefix("not_"), wanted) != name.startswith("not_")
            for name, wanted in self
        )

    @property
    def patterns(self) -> dict[str, Pattern]:
        """Those that must occur, by the name of their condition."""
        wanted = {"frames": self.frames, "code": self.code, "message": self.message, "text": self.text}
        return {name: pattern for name, pattern in wanted.items() if pattern}

    def groups(self, report: Report) -> dict[str, str]:
        """What the named groups of the patterns catch."""
        catching = {name: pattern for name, pattern in self.patterns.items() if pattern.group_names}
        matches = (pattern.search(_searched(report, name)) for name, pattern in catching.items())
        return {name: text for match in matches if match for name, text in match.groupdict().items() if text}


def _searched(report: Report, name: str) -> str:
    if name == "text":
        return report.whole
    if not (root := report.root):
        return ""
    return root.trace if name == "frames" else root.code if name == "code" else root.message


def _shows(report: Report, findings: Set[str], name: str, wanted: Any) -> bool:
    match name:
        case "stack":
            return not report.setup.stack.isdisjoint(wanted)
        case "os":
            return report.setup.facts.os in wanted
        case "phase":
            return report.phase in wanted
        case "findings":
            return not findings.isdisjoint(wanted)
        case "settings":
            return all(_passes(_stated(report, key), test) for key, test in wanted.items())
        case "versions":
            return all(may_be_in(report.setup.packages.get(key, ""), test) for key, test in wanted.items())
        case "text":
            return bool(wanted.occurs_in(report.whole, report.lower))
        case _:
            return bool(report.root and wanted.occurs_in(text := _searched(report, name), text.lower()))


def _stated(report: Report, name: str) -> Value:
    setup = report.setup
    if name == "gpus":
        return setup.gpus_in_use
    if name in setup.roles:
        return setup.roles[name].value
    return next((s.value for s in reversed(setup.settings) if s.name.lstrip("-") == name), None)


def _passes(value: Value, test: bool | int | float | str) -> bool:
    if isinstance(test, str) and (comparison := _COMPARISON.fullmatch(test)):
        return isinstance(value, int | float) and _OPERATORS[comparison[1]](value, float(comparison[2]))
    return value is not None and (value == test or str(value).lower() == str(test).lower())
