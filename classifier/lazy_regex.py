"""Patterns that are compiled at their first use. One diagnosis uses fewer than half of all there are."""

import re
from typing import Any, cast


class _LazyRegex:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        """Called once for each method, which is then found on the instance."""
        if name.startswith("_"):
            raise AttributeError(name)
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)
        return found


def lazy_regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """For `re.compile`. Call its own methods: `re.search` does not take it, nor is it `match.re`."""
    return cast(re.Pattern[str], _LazyRegex(pattern, flags))
