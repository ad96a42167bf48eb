"""Taking a turn on a delivery: doing the work, recording what came of it, and queueing the next turn."""

import logging
from dataclasses import replace

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.errors import GitHubError
from bot.github.objects import IssueEvent
from bot.jobs.handlers import Handlers
from bot.jobs.queue import JobQueue
from bot.jobs.turn import Progress, retry_wait
from bot.settings import Settings
from bot.storage.deliveries import Delivery, Outcome, Status, count_failure, get_delivery, record_outcome
from classifier.credentials import mask_credentials

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, settings: Settings, engine: sa.Engine) -> None:
        self._engine = engine
        self._queue = JobQueue(engine)
        self._handlers = Handlers(settings, engine, Account(settings.github))

    def take_turn(self, delivery_id: int, turn: int) -> Progress:
        """Only a failure of the database escapes. Any other is recorded, and never becomes a comment."""
        delivery = self._get(delivery_id)
        event = IssueEvent.model_validate(delivery.arrival.payload)
        try:
            progress = self._handlers.work_on(delivery)
        except sa.exc.OperationalError:
            raise
        except Exception as error:
            progress = self._after_failure(delivery_id, error)
        outcome = progress.outcome
        outcome = replace(outcome, warnings=tuple(map(mask_credentials, outcome.warnings)))
        with self._engine.begin() as connection:
            record_outcome(connection, delivery_id, outcome)
            if progress.again_in is not None:
                self._queue.add(connection, delivery_id, event, turn + 1, progress.again_in)
        _log_news(delivery, outcome)
        return progress

    def _get(self, delivery_id: int) -> Delivery:
        with self._engine.connect() as connection:
            return get_delivery(connection, delivery_id)

    def _after_failure(self, delivery_id: int, error: Exception) -> Progress:
        with self._engine.begin() as connection:
            count_failure(connection, delivery_id)
            delivery = get_delivery(connection, delivery_id)
        reason, again_in = str(error), retry_wait(error, delivery.failures)
        if not isinstance(error, GitHubError):
            log.error("%s: internal error", delivery.arrival, exc_info=error)
            reason = f"internal error: {type(error).__name__}; the server's log has the traceback"
        status = delivery.outcome.status
        # A comment that is posted stays posted, even if the look for its duplicate fails.
        if again_in is None and status is not Status.POSTED:
            status = Status.FAILED
        return Progress(replace(delivery.outcome, status=status, reason=mask_credentials(reason)), again_in)


def _log_news(delivery: Delivery, outcome: Outcome) -> None:
    if outcome == delivery.outcome:
        return
    for warning in outcome.warnings:
        if warning not in delivery.outcome.warnings:
            log.warning("%s: %s", delivery.arrival, warning)
    level = logging.ERROR if outcome.status is Status.FAILED else logging.INFO
    log.log(level, "%s %s: %s", delivery.arrival, outcome.status, outcome.reason or outcome.kind)
