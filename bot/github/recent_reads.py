"""Sharing among the jobs of a burst what each would read of its repository: settings, causes and head commit.

A job is only given a reply that was asked for after the job fell due. So it sees every change that came
before its event, as if it had run a moment sooner, and a job that did not have to wait reads for itself.
"""

import re
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.github.errors import Refused, Uninstalled

# The headers and the JSON.
Reply = tuple[dict[str, Any], Any]

KEPT_SECONDS = 5
_MOST_KEPT = 128
# No such file, and an empty repository.
_ABSENT = (404, 409)
_SHARED = re.compile(r"/repos/[^/]+/[^/]+/(?:contents/.*|commits\?per_page=1)")


@dataclass(frozen=True)
class _Read:
    asked_at: float
    reply: Reply | Refused


class RecentReads:
    """Threads may share it."""

    def __init__(self) -> None:
        self._reads: dict[tuple[str, str], _Read] = {}
        self._lock = threading.Lock()

    def get(self, holder: str, path: str, due_at: float, fetch: Callable[[], Reply]) -> Reply:
        """No installation is given what another has read."""
        if not _SHARED.fullmatch(path):
            return fetch()
        key, now = (holder, path), time.time()
        known = self._reads.get(key)
        if known and max(due_at, now - KEPT_SECONDS) < known.asked_at <= now:
            if isinstance(known.reply, Refused):
                raise Refused(str(known.reply), known.reply.status)
            return known.reply
        try:
            reply = fetch()
        except Refused as error:
            if error.status in _ABSENT and not isinstance(error, Uninstalled):
                # A copy, without the traceback and all that it holds.
                self._keep(key, _Read(now, Refused(str(error), error.status)))
            raise
        self._keep(key, _Read(now, reply))
        return reply

    def _keep(self, key: tuple[str, str], read: _Read) -> None:
        with self._lock:
            fresh = [item for item in self._reads.items() if item[1].asked_at > read.asked_at - KEPT_SECONDS]
            self._reads = dict([*fresh[-_MOST_KEPT + 1 :], (key, read)])
