"""Whether the jobs are getting done, going by the database alone."""

import time
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from bot.storage.deliveries import has_overdue_delivery
from bot.storage.heartbeats import all_heartbeats

_SILENT_SECONDS = 30
_LONGEST_ATTEMPT_SECONDS = 600
_LONGEST_IDLING_SECONDS = 120


@dataclass(frozen=True)
class JobHealth:
    state: Literal["running", "stalled", "not running"]
    processes: int
    # Why they count as stalled.
    reason: str | None = None


def job_health(connection: sa.Connection) -> JobHealth:
    """A long backlog is no stall while it is being worked on, and neither is a wait for a rate limit."""
    now = time.time()
    alive = [beat for beat in all_heartbeats(connection) if beat.beat_at > now - _SILENT_SECONDS]
    if not alive:
        return JobHealth("not running", 0)
    if any(beat.busy_since and beat.busy_since < now - _LONGEST_ATTEMPT_SECONDS for beat in alive):
        return JobHealth(
            "stalled", len(alive), f"a job has been running for over {_LONGEST_ATTEMPT_SECONDS} s"
        )
    long_ago = now - _LONGEST_IDLING_SECONDS
    is_idle = all(beat.worked_at and beat.worked_at < long_ago for beat in alive)
    if is_idle and has_overdue_delivery(connection, long_ago):
        reason = f"a delivery is due, and no job has begun or ended for {_LONGEST_IDLING_SECONDS} s"
        return JobHealth("stalled", len(alive), reason)
    return JobHealth("running", len(alive))
