"""What the server does every so often. To add a chore, add a line to `all_chores`.

Time is cut into periods, and each period's run is a job named after it. So every process may queue it, and
one runs it. A chore never overlaps itself, and has a thread of its own.
"""

import logging
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from bot.jobs.held import tend_lines
from bot.jobs.parking import park_abandoned
from bot.jobs.polling.rounds import watch
from bot.jobs.retention import prune
from bot.log import log_fields
from bot.repository.votes.collecting import collect_votes
from bot.settings import Settings
from bot.storage.chores import record_chore
from bot.storage.queue import CHORE_QUEUE, JobQueue

log = logging.getLogger(__name__)

_MOST_WAITING = 3


@dataclass(frozen=True)
class Chore:
    name: str
    work: Callable[[Settings, sa.Engine], object]
    every_seconds: float
    # Whether it runs whenever a job process starts, even if it has had its run in this period.
    at_start: bool = False

    def period(self) -> int:
        return int(time.time() // self.every_seconds)


def all_chores(settings: Settings) -> list[Chore]:
    return [
        Chore("watch", watch, settings.poll_seconds or 300, at_start=True),
        Chore("votes", collect_votes, 180),
        Chore("parking", park_abandoned, 30),
        Chore("held", tend_lines, 30),
        Chore("retention", prune, 3600),
    ]


class Chores:
    def __init__(self, settings: Settings, engine: sa.Engine, chores: Sequence[Chore]) -> None:
        self._settings, self._engine, self._queue = settings, engine, JobQueue(engine)
        self._chores = {chore.name: chore for chore in chores}
        self._queued: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._chores)

    def queue_due(self) -> None:
        for chore in self._chores.values():
            period, last = chore.period(), self._queued.get(chore.name)
            if period != last and not self._has_piled_up(chore):
                is_extra = chore.at_start and last is None
                job = uuid.uuid4().hex if is_extra else f"{period * chore.every_seconds:.3f}"
                with self._engine.begin() as connection:
                    self._queue.add_chore(connection, chore.name, job, time.time())
                self._queued[chore.name] = period

    def _has_piled_up(self, chore: Chore) -> bool:
        """Runs that came faster than the queue takes them would all be too old by their turn, for good."""
        waiting = self._queue.jobs(
            queue_name=CHORE_QUEUE,
            status="ENQUEUED",
            workflow_id_prefix=f"chore-{chore.name}-",
            limit=_MOST_WAITING,
        )
        return len(waiting) == _MOST_WAITING

    def run(self, name: str, queued_at: float) -> None:
        """A failure is logged, and the next period brings the next try."""
        chore = self._chores.get(name)
        # The runs that have piled up behind a slow one are dropped, but for the last.
        if chore is None or time.time() > queued_at + max(2 * chore.every_seconds, 5):
            return
        with log_fields(chore=name):
            failed = False
            try:
                chore.work(self._settings, self._engine)
            except Exception:
                log.exception("the chore %s has failed", name)
                failed = True
            try:
                record_chore(self._engine, name, failed)
            except sa.exc.SQLAlchemyError as error:
                log.error("cannot write to the database: %s", getattr(error, "orig", error))
