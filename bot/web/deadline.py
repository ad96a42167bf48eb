"""Answering in time, even when the database hangs instead of refusing."""

import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa

T = TypeVar("T")

# GitHub gives a webhook ten.
SECONDS = 8


class Deadline:
    """Starts its threads on first use, so it may be made before a fork."""

    def __init__(self, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads)

    def run(self, work: Callable[[], T]) -> T:
        """Raises SQLAlchemy's TimeoutError when time is up. Work that has begun may still be done later."""
        future = self._pool.submit(contextvars.copy_context().run, work)
        try:
            return future.result(SECONDS)
        except TimeoutError:
            future.cancel()
            raise sa.exc.TimeoutError(f"no answer in {SECONDS} seconds", code=None) from None
