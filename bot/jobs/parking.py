"""Deliveries whose job was given up. They have the status "failed", hold up nothing, and can be retried."""

from collections.abc import Collection
from dataclasses import replace

import sqlalchemy as sa

from bot.github.retries import MOST_FAILURES
from bot.issues.delivery_log import log_outcome
from bot.settings import Settings
from bot.storage.deliveries import Delivery, Status, find_delivery, record_outcome
from bot.storage.queue import MOST_RESUMPTIONS, WORKFLOW, JobQueue
from bot.storage.tables import deliveries

_DEAD = "MAX_RECOVERY_ATTEMPTS_EXCEEDED"


def retry_deliveries(engine: sa.Engine, ids: Collection[int] | None = None) -> list[int]:
    """Queue parked deliveries again, by default all. Returns the ids of those that were parked."""
    parked = sa.select(deliveries.c.id).filter_by(status=Status.FAILED).order_by(deliveries.c.id)
    with engine.connect() as connection:
        found = [number for number in connection.scalars(parked) if ids is None or number in ids]
    queue, retried = JobQueue(engine), []
    for number in found:
        with engine.begin() as connection:
            claim = deliveries.update().filter_by(id=number, status=Status.FAILED)
            claim = claim.values(status=Status.QUEUED, reason="retried by an operator", failures=0)
            if connection.execute(claim).rowcount:
                queue.add_again(connection, number)
                retried.append(number)
    return retried


def park_abandoned(_settings: Settings, engine: sa.Engine) -> None:
    """See to the deliveries whose attempt DBOS has given up, which would otherwise stay queued for good."""
    queue = JobQueue(engine)
    for job in queue.jobs(name=WORKFLOW, status=["ERROR", _DEAD]):
        number, attempt = map(int, job.workflow_id.split("-")[1:3])
        with engine.begin() as connection:
            delivery = find_delivery(connection, number)
            if (
                delivery
                and delivery.outcome.status is Status.QUEUED
                and (delivery.next_attempt.attempt or 0) <= attempt
            ):
                _see_to(queue, connection, delivery, is_deadly=job.status == _DEAD)
        queue.delete([job.workflow_id])


def _see_to(queue: JobQueue, connection: sa.Connection, delivery: Delivery, is_deadly: bool) -> None:
    if not is_deadly and delivery.failures < MOST_FAILURES:
        connection.execute(
            deliveries.update().filter_by(id=delivery.id).values(failures=delivery.failures + 1)
        )
        queue.add_again(connection, delivery.id)
        return
    reason = (
        f"the job process died over {MOST_RESUMPTIONS} times while it ran this job"
        if is_deadly
        else "the database kept failing while this job ran"
    )
    outcome = replace(delivery.outcome, status=Status.FAILED, reason=reason)
    record_outcome(connection, delivery.id, outcome)
    log_outcome(delivery.id, delivery.arrival, outcome)
