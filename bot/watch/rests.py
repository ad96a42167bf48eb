"""Keeping polls away from an installation that has met a rate limit."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from bot.github.errors import TryLater


class Rests:
    def __init__(self) -> None:
        self._until: dict[object, float] = {}

    def rest(self, who: object, seconds: float) -> None:
        self._until[who] = time.time() + seconds

    @contextmanager
    def heeding(self, who: object) -> Iterator[None]:
        """Raises TryLater while a rest lasts, and starts one when GitHub asks for it."""
        if time.time() < self._until.get(who, 0):
            raise TryLater("waiting for GitHub's rate limit")
        try:
            yield
        except TryLater as error:
            self.rest(who, error.seconds)
            raise
