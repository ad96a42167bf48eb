"""Moving the replies that wait for an hourly cap along. Only the first of each line has a job."""

import time
from dataclasses import replace

import sqlalchemy as sa

from bot.issues.delivery_log import log_outcome
from bot.settings import Settings
from bot.storage.deliveries import Status, get_delivery, record_outcome
from bot.storage.held_replies import HeldReply, all_held_replies, release_finished, release_reply
from bot.storage.queue import JobQueue
from bot.storage.tables import deliveries

LONGEST_HOLD_DAYS = 3

_IS_ASLEEP = (deliveries.c.status == Status.QUEUED) & deliveries.c.due_at.is_(None)


def wake_first(engine: sa.Engine, queue: JobQueue, repository_id: int | None = None) -> None:
    """Give the first of each line a job, if it has none."""
    firsts = {held.line: held for held in reversed(all_held_replies(engine, repository_id))}
    for held in firsts.values():
        with engine.begin() as connection:
            claim = deliveries.update().filter_by(id=held.delivery_id).where(_IS_ASLEEP)
            if connection.execute(claim.values(due_at=time.time())).rowcount:
                queue.add_again(connection, held.delivery_id)


def has_expired(held: HeldReply) -> bool:
    return time.time() > held.held_at + LONGEST_HOLD_DAYS * 86_400


def park_expired(connection: sa.Connection, delivery_id: int) -> None:
    """Parked, it is put before the operator, whose retry gives it its place in the line back."""
    release_reply(connection, delivery_id)
    delivery = get_delivery(connection, delivery_id)
    reason = f"expired unanswered after {LONGEST_HOLD_DAYS} days: {delivery.outcome.reason}"
    outcome = replace(delivery.outcome, status=Status.FAILED, reason=reason)
    record_outcome(connection, delivery_id, outcome)
    log_outcome(delivery_id, delivery.arrival, outcome)


def tend_lines(_settings: Settings, engine: sa.Engine) -> None:
    """Park what has waited too long, and make up for a wake-up that a kill has cut off."""
    with engine.begin() as connection:
        release_finished(connection)
    for held in filter(has_expired, all_held_replies(engine)):
        with engine.begin() as connection:
            # One that has a job is parked by that job.
            claim = deliveries.update().filter_by(id=held.delivery_id).where(_IS_ASLEEP)
            if connection.execute(claim.values(due_at=None)).rowcount:
                park_expired(connection, held.delivery_id)
    wake_first(engine, JobQueue(engine))
