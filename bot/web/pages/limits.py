"""How much the pages take on. They share their threads with the webhook, which must never wait for them."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from flask import Request, g, request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

MOST_BYTES = 4 * 2**20
# For each address, by whether it is signed in.
PAGES_A_MINUTE = {False: 120, True: 600}
HEAVY_A_MINUTE = {False: 20, True: 120}
_HEAVY_AT_ONCE = 2
_HEAVY_WAIT_SECONDS = 1


class InMemoryRequest(Request):
    """An upload never reaches the disk."""

    def _get_file_stream(self, *_arguments: Any, **_options: Any) -> IO[bytes]:
        return io.BytesIO()


class Limits:
    """Counted in each web process."""

    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._places = threading.BoundedSemaphore(_HEAVY_AT_ONCE)

    def count_page(self) -> None:
        self._count("pages", PAGES_A_MINUTE)

    @contextmanager
    def heavy(self) -> Iterator[None]:
        """Around a search, a diagnosis or anything else that takes a core for a while."""
        self._count("searches and diagnoses", HEAVY_A_MINUTE)
        if not self._places.acquire(timeout=_HEAVY_WAIT_SECONDS):
            raise ServiceUnavailable("The server is busy. Try again in a few seconds.", retry_after=5)
        try:
            yield
        finally:
            self._places.release()

    def _count(self, what: str, rates: dict[bool, int]) -> None:
        most = rates[g.is_signed_in]
        if not self._limiter.hit(RateLimitItemPerMinute(most), what, request.remote_addr or ""):
            raise TooManyRequests(f"The limit is {most} {what} a minute. Wait a little.", retry_after=60)
