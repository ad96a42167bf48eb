"""A report, indexed for the questions that checks ask."""

import ast
import re
from functools import cached_property, lru_cache

from classifier.lazy_regex import lazy_regex
from classifier.report import Report
from classifier.setup.types import Setting, Value
from knowledge.checks.allocation import Allocation, read_allocation
from knowledge.checks.mismatch import Mismatch, read_mismatch
from knowledge.checks.source import parse_line

Version = tuple[int, ...]

_VERSION = lazy_regex(r"(\d{1,4})\.(\d{1,3})(?:\.(\d{1,4}))?")
_WHOLE_NUMBERS = lazy_regex(r"\d{1,9}(?:, ?\d{1,9})*,?")
_ERRORS_READ = 5


class Case:
    """What the checks know of one report."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.setup = report.setup
        self.stack = report.setup.stack
        # Of the root cause.
        self.message = report.root.message if report.root else ""
        self.frames = report.root.frames if report.root else ()
        self._by_name: dict[str, list[Setting]] = {}
        for setting in self.setup.settings:
            self._by_name.setdefault(_spelling(setting.name), []).append(setting)

    @cached_property
    def failure(self) -> str:
        """The leading errors' messages, in lower case."""
        return "\n".join(error.message for error in self.report.errors[:_ERRORS_READ]).lower()

    @cached_property
    def words(self) -> str:
        """The title and the reporter's sentences, in lower case."""
        return f"{self.report.title}\n{self.report.prose}".lower()

    @cached_property
    def allocation(self) -> Allocation | None:
        """The request for GPU memory that failed."""
        return read_allocation(self.failure)

    @cached_property
    def mismatch(self) -> Mismatch | None:
        """The shapes that the root cause compares."""
        return read_mismatch(self.message)

    @cached_property
    def failing_line(self) -> ast.stmt | None:
        """The code of the root cause's innermost frame."""
        return parse_line(self.frames[-1].code) if self.frames else None

    def says(self, *phrases: str) -> bool:
        """Whether the root cause holds one of the phrases, to the letter."""
        return any(phrase in self.message for phrase in phrases)

    def fails_with(self, *phrases: str) -> bool:
        """Whether an error holds one of the lower-case phrases."""
        return any(phrase in self.failure for phrase in phrases)

    def stated(self, *names: str) -> list[Setting]:
        """Every setting of these names, which are lower-case with underscores and without leading dashes."""
        return [setting for name in names for setting in self._by_name.get(name, ())]

    def setting(self, *names: str) -> Setting | None:
        """The most trusted setting of these names. None also when equally trusted ones disagree."""
        stated = self.stated(*names)
        if not stated:
            return None
        best = min(stated, key=lambda setting: setting.source)
        agreed = all(setting.value == best.value for setting in stated if setting.source == best.source)
        return best if agreed else None

    def count(self, *names: str) -> tuple[Setting, int] | None:
        """The setting of these names and its value, when that is a positive whole number."""
        return _with_count(self.setting(*names))

    def role(self, role: str) -> tuple[Setting, int] | None:
        """The setting that plays a role and its value, when that is a positive whole number."""
        return _with_count(self.setup.roles.get(role))

    def switched_on(self, *names: str) -> Setting | None:
        """The setting of these names, when it is true."""
        setting = self.setting(*names)
        return setting if setting and str(setting.value).lower() in ("true", "1") else None

    def release(self, package: str) -> Version | None:
        """The version of a package, unless it is a development build, to which no table applies."""
        stated = self.setup.packages.get(package, "")
        return None if re.search(r"dev|\da\d|git|nv", stated) else version(stated)


def version(text: str | None) -> Version | None:
    """(2, 1, 0) of "2.1.0+cu118", and (11, 8) of "11.8"."""
    match = _VERSION.match(text or "")
    return tuple(int(part) for part in match.groups() if part) if match else None


def wholes(value: Value) -> tuple[int, ...]:
    """The whole numbers of `8`, `[128, 160]` or `"128,160"`. Empty for any other value."""
    text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return tuple(map(int, text.rstrip(",").split(","))) if _WHOLE_NUMBERS.fullmatch(text) else ()


def whole(value: Value) -> int | None:
    """The whole number of `8`, `"8"` or `[8]`."""
    numbers = wholes(value)
    return numbers[0] if len(numbers) == 1 else None


def _with_count(setting: Setting | None) -> tuple[Setting, int] | None:
    number = whole(setting.value) if setting else None
    return (setting, number) if setting and number else None


@lru_cache(maxsize=8192)
def _spelling(name: str) -> str:
    return name.lstrip("-").rpartition(".")[2].lower().replace("-", "_")
