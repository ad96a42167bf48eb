"""One release of a library."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

Numbers = tuple[int, ...]

# From here on a first number counts releases, as setuptools' does, and not eras.
_COUNTING = 30
_NUMBERS = re.compile(r"[vV]?(\d{1,9}(?:\.\d{1,9}){0,3})")


def numbers_of(version: str) -> Numbers:
    """(2, 1, 0) for "2.1.0+cu118" and "v2.1.0"."""
    found = _NUMBERS.match(version)
    return tuple(map(int, found[1].split("."))) if found else ()


def series_of(numbers: Numbers) -> Numbers:
    return numbers[:1] if numbers[0] >= _COUNTING else (*numbers, 0)[:2]


def years_between(earlier: str, later: str) -> float:
    """0 unless both days are known."""
    return (date.fromisoformat(later) - date.fromisoformat(earlier)).days / 365 if earlier and later else 0


@dataclass(frozen=True)
class Release:
    version: str
    # As 2024-07-23, or empty where the package index did not say.
    published: str = ""
    # Likewise, of the first patch release that it stands for.
    opened: str = ""
    # The specifier of each package that a plain install needs, and of "python".
    requires: Mapping[str, str] = field(default_factory=dict)

    @property
    def numbers(self) -> Numbers:
        return numbers_of(self.version)

    @property
    def series(self) -> str:
        """Such as "4.43"."""
        return ".".join(map(str, series_of(self.numbers)))
