"""Deleting what is older than TRAINMEDIC_RETENTION_DAYS.

The record of the bot's comments stays for good, since it is what keeps the bot from answering twice. So does
whatever is unfinished.
"""

import logging
import time
from datetime import UTC, datetime

import sqlalchemy as sa

from bot.settings import Settings
from bot.storage.deliveries import Status
from bot.storage.queue import PERIODIC_WORKFLOW, JobQueue
from bot.storage.tables import deliveries, repro_runs

log = logging.getLogger(__name__)

_DAY = 24 * 3600
# A webhook waits for one batch at most.
_BATCH = 200
_PAUSE_SECONDS = 0.05
_FINISHED = ["SUCCESS", "CANCELLED", "ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]


def prune(settings: Settings, engine: sa.Engine) -> None:
    before = time.time() - settings.retention_days * _DAY
    queue = JobQueue(engine)
    counts = (
        _delete_rows(
            engine, deliveries, deliveries.c.received_at < before, deliveries.c.status != Status.QUEUED
        ),
        _delete_rows(engine, repro_runs, repro_runs.c.asked_at < before, repro_runs.c.is_closed),
        _delete_jobs(queue, before, None),
    )
    _delete_jobs(queue, time.time() - _DAY, PERIODIC_WORKFLOW)
    if any(counts):
        log.info("past their retention, and deleted: %d deliveries, %d runs, %d finished jobs", *counts)


def _delete_rows(engine: sa.Engine, table: sa.Table, *conditions: sa.ColumnElement[bool]) -> int:
    batch = sa.select(table.c.id).where(*conditions).limit(_BATCH).correlate(None)
    total = 0
    while True:
        with engine.begin() as connection:
            count = connection.execute(table.delete().where(table.c.id.in_(batch), *conditions)).rowcount
        total += count
        if count < _BATCH:
            return total
        time.sleep(_PAUSE_SECONDS)


def _delete_jobs(queue: JobQueue, before: float, name: str | None) -> int:
    total, end = 0, datetime.fromtimestamp(before, UTC).isoformat()
    while jobs := queue.jobs(name=name, status=_FINISHED, end_time=end, limit=_BATCH):
        queue.delete([job.workflow_id for job in jobs])
        total += len(jobs)
        time.sleep(_PAUSE_SECONDS)
    return total
