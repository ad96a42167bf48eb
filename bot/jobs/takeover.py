"""Finding the jobs that DBOS has down as running, and that nobody runs."""

import logging
import time

import sqlalchemy as sa
from dbos import DBOS

from bot.jobs.activity import Activity
from bot.jobs.process_lock import ProcessLock
from bot.storage.heartbeats import all_heartbeats, drop_heartbeat
from bot.storage.queue import ARCHIVE_QUEUE, PERIODIC_QUEUE, QUEUE

log = logging.getLogger(__name__)

# Far longer than the way from the queue to a thread, and from there to the record of the job's end.
_DROPPED_SECONDS = 15


class Takeover:
    def __init__(self, engine: sa.Engine, lock: ProcessLock, activity: Activity) -> None:
        self._engine, self._lock, self._activity = engine, lock, activity
        self._missed_since: dict[str, float] = {}

    def check_jobs(self) -> bool:
        """Queue the jobs of dead processes again. Returns False if this one has dropped a job of its own.

        That happens when DBOS cannot record a job's end, as on a full disk. The job would block its issue
        until the process is started again.
        """
        running = self._activity.jobs()
        pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        with self._engine.connect() as connection:
            names = {heartbeat.executor for heartbeat in all_heartbeats(connection)}
        names |= {job.executor_id for job in pending if job.executor_id}
        now, queues = time.monotonic(), (QUEUE, ARCHIVE_QUEUE, PERIODIC_QUEUE)
        own = {j.workflow_id for j in pending if j.executor_id == self._lock.name and j.queue_name in queues}
        self._missed_since = {job: self._missed_since.get(job, now) for job in own - running}
        for other in sorted(names - {self._lock.name}):
            self._take_over(other)
        return all(now - since < _DROPPED_SECONDS for since in self._missed_since.values())

    def _take_over(self, other: str) -> None:
        with self._lock.holding_if_vacant(other) as is_vacant:
            if is_vacant:
                jobs = DBOS.recover_workflows([other])
                drop_heartbeat(self._engine, other)
                log.warning("the job process %s is gone; jobs taken over: %d", other, len(jobs))
