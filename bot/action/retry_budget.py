"""Trying again within a job, whose minutes are counted."""

import itertools
import logging
import time
from collections.abc import Callable
from typing import TypeVar

from bot.github.errors import GitHubError
from bot.issues.attempt import retry_wait

log = logging.getLogger(__name__)

T = TypeVar("T")

# Long enough for two of the minutes that a secondary rate limit asks for.
_SECONDS_OF_WAITING = 180
# The waits between them come to half a minute.
_MOST_FAILURES = 6


class Patience:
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

    def wait_after(self, error: Exception, failures: int) -> bool:
        """Back off as the server does. False if there is to be no further try."""
        seconds = retry_wait(error, failures)
        if seconds is None or failures >= _MOST_FAILURES:
            return False
        log.warning("%s", error)
        return self.wait(seconds)

    def call(self, request: Callable[[], T]) -> T:
        failures = itertools.count(1)
        while True:
            try:
                return request()
            except GitHubError as error:
                if not self.wait_after(error, next(failures)):
                    raise
