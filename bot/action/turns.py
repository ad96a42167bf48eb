"""Taking a delivery's turns one after another, where the server would queue each."""

import logging
import uuid
from dataclasses import dataclass, replace

import sqlalchemy as sa

from bot.action.catching_up import Event
from bot.action.retry_budget import Patience
from bot.github.errors import GitHubError
from bot.github.objects import IssueEvent
from bot.github.pacing import Pacer
from bot.issues.routing import Handlers
from bot.masking import mask_payload
from bot.settings import Settings
from bot.storage.deliveries import (
    Arrival,
    Delivery,
    Outcome,
    Status,
    add_delivery,
    count_failure,
    get_delivery,
    record_outcome,
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Turns:
    settings: Settings
    engine: sa.Engine
    handlers: Handlers
    patience: Patience

    def work_through(self, event: Event) -> Delivery:
        """The delivery as it ended: still queued if a cap holds it. A failure never becomes a comment."""
        told = IssueEvent.model_validate(event.payload)
        place = told.repository.full_name, told.issue.number
        arrival = Arrival(uuid.uuid4().hex[:8], event.name, *place, mask_payload(event.payload))
        with self.engine.begin() as connection:
            delivery_id = add_delivery(connection, arrival, Outcome(Status.QUEUED))
            delivery = get_delivery(connection, delivery_id)
        goes_on = True
        while goes_on:
            outcome, goes_on = self._take_turn(delivery)
            with self.engine.begin() as connection:
                record_outcome(connection, delivery_id, outcome)
                delivery = get_delivery(connection, delivery_id)
        for warning in outcome.warnings:
            log.warning("%s: %s", arrival, warning)
        level = logging.ERROR if outcome.status is Status.FAILED else logging.INFO
        log.log(level, "%s %s: %s", arrival, outcome.status, outcome.reason or outcome.kind)
        return delivery

    def _take_turn(self, delivery: Delivery) -> tuple[Outcome, bool]:
        """The outcome so far, and whether another turn is due. The wait for that is over."""
        try:
            with Pacer(self.engine, self.settings.pace_seconds, will_write=True).applied():
                progress = self.handlers.work_on(delivery)
        except Exception as error:
            with self.engine.begin() as connection:
                count_failure(connection, delivery.id)
                delivery = get_delivery(connection, delivery.id)
            reason = str(error)
            if not isinstance(error, GitHubError):
                log.exception("%s: internal error", delivery.arrival)
                reason = f"internal error: {type(error).__name__}; the job's log has the traceback"
            elif "not accessible by integration" in reason:
                reason += "; the workflow's `permissions` need `issues: write` and `contents: read`"
            outcome = replace(delivery.outcome, reason=reason)
            goes_on = self.patience.wait_after(error, delivery.failures)
        else:
            if progress.again_in is None or progress.is_held:
                return progress.outcome, False
            outcome, goes_on = progress.outcome, self.patience.wait(progress.again_in)
        # A comment that is posted stays posted, even if the look for its duplicate fails.
        is_failure = not goes_on and outcome.status is not Status.POSTED
        return replace(outcome, status=Status.FAILED) if is_failure else outcome, goes_on
