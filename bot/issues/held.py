"""Moving the replies that wait for an hourly cap along. Only the first of each line has a job."""

import time
from dataclasses import replace

import sqlalchemy as sa

from bot.issues.delivery_log import log_outcome
from bot.settings import Settings
from bot.storage.deliveries import Outcome, Status, get_delivery, record_outcome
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


def expired(outcome: Outcome) -> Outcome:
    """Parked, it is put before the operator, whose retry gives it its place in the line back."""
    reason = f"expired unanswered after {LONGEST_HOLD_DAYS} days: {outcome.reason}"
    return replace(outcome, status=Status.FAILED, reason=reason)


def check_held_replies(_settings: Settings, engine: sa.Engine) -> None:
    """Park what has waited too long, and make up for a wake-up that a kill has cut off."""
    with engine.begin() as connection:
        release_finished(connection)
    for held in filter(has_expired, all_held_replies(engine)):
        with engine.begin() as connection:
            # One that has a job is parked by that job.
            claim = deliveries.update().filter_by(id=held.delivery_id).where(_IS_ASLEEP)
            if connection.execute(claim.values(due_at=None)).rowcount:
                release_reply(connection, held.delivery_id)
                delivery = get_delivery(connection, held.delivery_id)
                record_outcome(connection, delivery.id, outcome := expired(delivery.outcome))
                log_outcome(delivery.id, delivery.arrival, outcome)
    wake_first(engine, JobQueue(engine))
