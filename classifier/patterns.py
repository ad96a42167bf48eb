"""Patterns from data files: compiled late, and indexed by their plain text."""

import logging
import math
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from classifier.anchors import AnchorIndex, Branch, anchors_of, branches

if TYPE_CHECKING:
    import regex
    from pydantic import GetCoreSchemaHandler, ValidationInfo
    from pydantic_core import CoreSchema

TIMEOUT_SECONDS = 0.1
MAX_LENGTH = 2000
MAX_REPEATS = 10_000

_LEAST_REPEATS = re.compile(r"\{(\d+)")
_GROUP = re.compile(r"\(\?P?<(\w+)>")

log = logging.getLogger(__name__)
T = TypeVar("T")
Match: TypeAlias = "re.Match[str] | regex.Match[str]"


class Pattern:
    """A regular expression that ignores case. It always runs to its end: a test proves ours linear."""

    def __init__(self, source: str) -> None:
        self.source = source

    def __getstate__(self) -> dict[str, Any]:
        """The rest is worked out when it is used."""
        return {"source": self.source}

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: "GetCoreSchemaHandler") -> "CoreSchema":
        from pydantic_core import core_schema

        text = core_schema.str_schema(min_length=1, max_length=MAX_LENGTH)
        return core_schema.with_info_after_validator_function(cls._validated, text)

    @staticmethod
    def _validated(source: str, info: "ValidationInfo") -> "Pattern":
        return Pattern(source) if info.context and info.context["trusted"] else UntrustedPattern(source)

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.source, re.IGNORECASE)

    @cached_property
    def branches(self) -> list[Branch]:
        return branches(self.source)

    @property
    def group_names(self) -> list[str]:
        """Read from the source, so that nothing need be compiled."""
        return _GROUP.findall(self.source)

    @property
    def plain_length(self) -> int:
        """How much plain text every match holds, outside groups."""
        return sum(map(len, self.branches[0].runs)) if len(self.branches) == 1 else 0

    def may_match(self, lower: str) -> bool:
        """False when a text, given in lower case, lacks plain text that a match needs."""
        return any(map(Branch.may_match, self.branches, repeat(lower)))

    def occurs_in(self, text: str, lower: str) -> bool:
        """`lower` is `text` in lower case."""
        return self.may_match(lower) and bool(self.search(text))

    def search(self, text: str) -> "Match | None":
        return self.compiled.search(text)


class UntrustedPattern(Pattern):
    """A repository's own pattern. It may take any time, so it runs on an engine that can be stopped."""

    def __init__(self, source: str) -> None:
        import regex

        super().__init__(source)
        # Compiling unrolls counted repeats, and has no time-out.
        if math.prod(int(count) or 1 for count in _LEAST_REPEATS.findall(source)) > MAX_REPEATS:
            raise ValueError(f"the pattern's counted repeats multiply to more than {MAX_REPEATS}")
        try:
            self._stoppable = regex.compile(source, regex.IGNORECASE)
        except (regex.error, RecursionError) as error:
            raise ValueError(f"not a valid pattern: {error}") from error

    def search(self, text: str) -> "Match | None":
        """A search that takes too long finds nothing."""
        try:
            # The time-out counts the whole process's work, so other threads must not run meanwhile.
            return self._stoppable.search(text, timeout=TIMEOUT_SECONDS, concurrent=False)
        except TimeoutError:
            log.warning("The pattern %r timed out and was skipped; make it simpler.", self.source)
            return None


class PatternIndex(Generic[T]):
    """Many patterns, of which only those whose plain text occurs are compiled and run."""

    def __init__(self, entries: Iterable[tuple[Pattern, T]]) -> None:
        self._index = AnchorIndex(
            (anchors_of(pattern.branches), (pattern, owner)) for pattern, owner in entries
        )

    def search(self, text: str) -> Iterator[tuple[T, Pattern, Match]]:
        """Every pattern that matches `text`."""
        lower = text.lower()
        for pattern, owner in self._index.candidates(lower):
            if pattern.may_match(lower) and (match := pattern.search(text)):
                yield owner, pattern, match
