"""Keeping to GitHub's rate limits, and pacing writes, for each installation apart and across processes.

Every connection that an Account hands out inside `with Pacer(...).applied()` passes a gate. A wait of a
moment is slept. For a longer one the gate raises Postponed before anything is sent, and the job gives up its
thread. It gets a place at the end of its installation's line, so a burst comes back one job at a time.
"""

import time
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

import sqlalchemy as sa

from bot.github.errors import Postponed, RateLimited
from bot.github.recent_reads import RecentReads, Reply
from bot.storage.paces import Pace, changing_pace, get_pace

_HOUR = 3600
_WRITES_AN_HOUR = 500
# GitHub's limits on making content: so many writes in so many seconds.
_WINDOWS = ((80, 60), (_WRITES_AN_HOUR, _HOUR))
# The longest sleep. An attempt that has begun to write sleeps longer, since coming back means reading again.
_SLEEP_SECONDS = 1.5
_WRITERS_SLEEP_SECONDS = 5
# For how long a gate trusts that no other job has met a rate limit.
_TRUST_SECONDS = 0.25

_current: ContextVar["Pacer | None"] = ContextVar("pacer", default=None)


@dataclass
class Pacer:
    """The pacing of one attempt of one job."""

    engine: sa.Engine
    # The least time between two writes; 0 leaves only the rate limits.
    gap: float
    # The queue has called the job for this time, so that time has come, whatever this host's clock says.
    due_at: float = 0
    # Whether the job goes behind those that are waiting already.
    is_new: bool = False
    # Whether it has come back in order to write.
    will_write: bool = False
    # The replies to the writes of its earlier attempts, which are not sent again.
    writes_done: dict[str, object] = field(default_factory=dict)
    has_written: bool = False
    # What the process's other jobs have just read.
    recent: RecentReads | None = None

    @contextmanager
    def applied(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    def now(self) -> float:
        return max(time.time(), self.due_at)

    def place_in_line(self, postponed: Postponed) -> float:
        """Seconds until the job's place comes up."""
        if not self.gap:
            return postponed.seconds
        with changing_pace(self.engine, postponed.holder) as pace:
            now = self.now()
            ahead = len(_last_hour(pace, now)) + max(0, pace.line_ends_at - now) / self.gap
            step = max(self.gap, _HOUR / _WRITES_AN_HOUR) if ahead >= _WRITES_AN_HOUR else self.gap
            pace.line_ends_at = max(now + postponed.seconds, pace.line_ends_at + step)
            return pace.line_ends_at - now


class Gate:
    """What one connection passes before each request."""

    def __init__(self, pacer: Pacer, holder: str) -> None:
        self.writes_done = pacer.writes_done
        self._pacer, self._holder = pacer, holder
        self._trusted_until = 0.0

    def shared(self, path: str, fetch: Callable[[], Reply]) -> Reply:
        """Another job's reply to this read, if that will do."""
        pacer = self._pacer
        return pacer.recent.get(self._holder, path, pacer.due_at, fetch) if pacer.recent else fetch()

    def before_read(self) -> None:
        pacer = self._pacer
        if time.monotonic() < self._trusted_until:
            return
        pace = get_pace(pacer.engine, self._holder)
        now = pacer.now()
        if pace.limited_until - now > _SLEEP_SECONDS:
            raise self._postponed(pace, now, pace.limited_until, is_write=pacer.will_write)
        # Do not read and diagnose for a write that cannot follow.
        is_first = pacer.will_write and not pacer.has_written and not self._trusted_until
        if is_first and pacer.gap and (free_at := self._free_at(pace, now)) - now > _SLEEP_SECONDS:
            raise self._postponed(pace, now, free_at, is_write=True)
        time.sleep(max(0, pace.limited_until - now))
        self._trusted_until = time.monotonic() + _TRUST_SECONDS

    def before_write(self) -> None:
        pacer = self._pacer
        if not pacer.gap:
            return self.before_read()
        with changing_pace(pacer.engine, self._holder) as pace:
            now = pacer.now()
            at = self._free_at(pace, now)
            longest_sleep = (
                _WRITERS_SLEEP_SECONDS if pacer.has_written or pacer.will_write else _SLEEP_SECONDS
            )
            jumps_the_line = pacer.is_new and not pacer.has_written and pace.line_ends_at > now
            if at - now > longest_sleep or jumps_the_line:
                raise self._postponed(pace, now, at, is_write=True)
            pace.writes = [*_last_hour(pace, now), at]
        pacer.has_written = True
        return time.sleep(at - now)

    def limited(self, error: RateLimited, is_write: bool) -> Postponed:
        """Tell the installation's other jobs. Limits that name no time double the wait, up to an hour."""
        with changing_pace(self._pacer.engine, self._holder) as pace:
            now, seconds = self._pacer.now(), error.seconds
            # Requests that were under way together count as one.
            if not error.is_timed and now >= pace.limited_until:
                pace.strikes = pace.strikes + 1 if now < pace.limited_until + seconds else 0
                seconds = min(seconds * 2**pace.strikes, _HOUR)
            seconds = max(seconds, pace.limited_until - now)
            pace.limited_until = now + seconds
        self._trusted_until = 0
        return Postponed(str(error), seconds, self._holder, is_write)

    def spent(self, seconds: float) -> None:
        """The hour's last request has been answered."""
        self.limited(RateLimited("", seconds, is_timed=True), is_write=False)

    def _free_at(self, pace: Pace, now: float) -> float:
        windows = ((1, self._pacer.gap), *_WINDOWS)
        openings = [pace.writes[-most] + seconds for most, seconds in windows if len(pace.writes) >= most]
        return max(now, pace.limited_until, *openings)

    def _postponed(self, pace: Pace, now: float, until: float, is_write: bool) -> Postponed:
        why = "GitHub's rate limit to end" if pace.limited_until > now else "its turn to write"
        return Postponed(f"waiting for {why}", until - now, self._holder, is_write)


def gate_for(holder: str) -> Gate | None:
    """None outside a job: a command at a terminal has its own way of waiting."""
    pacer = _current.get()
    return Gate(pacer, holder) if pacer else None


def _last_hour(pace: Pace, now: float) -> list[float]:
    return pace.writes[bisect_right(pace.writes, now - _HOUR) :]
