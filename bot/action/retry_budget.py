"""Trying again within a job, whose minutes are counted."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from bot.github.errors import GitHubError
from bot.github.retries import retry_wait

log = logging.getLogger(__name__)

T = TypeVar("T")

# Long enough for two of the minutes that a secondary rate limit asks for.
_SECONDS_OF_WAITING = 180
# The waits between them come to half a minute.
MOST_FAILURES = 6


class RetryBudget:
    """A store of waiting time, which all who are given it draw on."""

    def __init__(self, pause: Callable[[float], object] = time.sleep) -> None:
        self._pause = pause
        self._seconds_left: float = _SECONDS_OF_WAITING

    def wait(self, seconds: float) -> bool:
        """False, and at once, if that is more than is left."""
        if seconds > self._seconds_left:
            return False
        self._seconds_left -= max(seconds, 0.1)
        self._pause(seconds)
        return True

    def call(self, request: Callable[[], T]) -> T:
        """Back off as the server does."""
        failures = 0
        while True:
            try:
                return request()
            except GitHubError as error:
                failures += 1
                if (seconds := retry_wait(error, failures)) is None or failures >= MOST_FAILURES:
                    raise
                log.warning("%s", error)
                if not self.wait(seconds):
                    raise
