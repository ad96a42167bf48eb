"""Patterns from data files: compiled late, searched with a time-out, and indexed by their plain text."""

import logging
import math
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

import regex
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from classifier.anchors import AnchorIndex, anchors_of, branches

TIMEOUT_SECONDS = 0.1
MAX_LENGTH = 2000
MAX_REPEATS = 10_000

_LEAST_REPEATS = re.compile(r"\{(\d+)")

log = logging.getLogger(__name__)
T = TypeVar("T")


class Pattern:
    """A regular expression that ignores case."""

    def __init__(self, source: str) -> None:
        self.source = source

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: GetCoreSchemaHandler) -> CoreSchema:
        text = core_schema.str_schema(min_length=1, max_length=MAX_LENGTH)
        return core_schema.with_info_after_validator_function(cls._validated, text)

    @classmethod
    def _validated(cls, source: str, info: core_schema.ValidationInfo) -> "Pattern":
        pattern = cls(source)
        if info.context and info.context.get("compile"):
            # Compiling unrolls counted repeats, and has no time-out.
            if math.prod(int(count) or 1 for count in _LEAST_REPEATS.findall(source)) > MAX_REPEATS:
                raise ValueError(f"the pattern's counted repeats multiply to more than {MAX_REPEATS}")
            try:
                _ = pattern.compiled
            except (regex.error, RecursionError) as error:
                raise ValueError(f"not a valid pattern: {error}") from error
        return pattern

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        return regex.compile(self.source, regex.IGNORECASE)

    @cached_property
    def plain_text(self) -> tuple[tuple[str, ...], list[str]]:
        """The anchors, of which every match holds one, and the runs, of which it holds all."""
        parts = branches(self.source)
        return anchors_of(parts), parts[0].runs if len(parts) == 1 else []

    def occurs_in(self, text: str, lower: str) -> bool:
        """`lower` is `text` in lower case."""
        anchors, _ = self.plain_text
        return (not anchors or any(anchor in lower for anchor in anchors)) and bool(self.search(text))

    def search(self, text: str) -> regex.Match[str] | None:
        """The first match in `text`. A search that takes too long finds none."""
        try:
            # The time-out counts the whole process's work, so other threads must not run meanwhile.
            return self.compiled.search(text, timeout=TIMEOUT_SECONDS, concurrent=False)
        except TimeoutError:
            log.warning("The pattern %r timed out and was skipped; make it simpler.", self.source)
            return None


class PatternIndex(Generic[T]):
    """Many patterns, of which only those whose plain text occurs are compiled and run."""

    def __init__(self, entries: Iterable[tuple[Pattern, T]]) -> None:
        self._index = AnchorIndex((pattern.plain_text[0], (pattern, owner)) for pattern, owner in entries)

    def search(self, text: str) -> Iterator[tuple[T, Pattern, regex.Match[str]]]:
        """Every pattern that matches `text`."""
        lower = text.lower()
        for pattern, owner in self._index.candidates(lower):
            if all(run in lower for run in pattern.plain_text[1]) and (match := pattern.search(text)):
                yield owner, pattern, match
