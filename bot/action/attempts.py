"""Making a delivery's attempts one after another, where the server's queue would call for each."""

import uuid
from dataclasses import replace
from itertools import count

from bot.action.catching_up import Event
from bot.action.retry_budget import MOST_FAILURES, RetryBudget
from bot.github.objects import IssueEvent
from bot.issues.delivery_log import log_outcome
from bot.issues.worker import Worker
from bot.masking import mask_payload
from bot.storage.deliveries import Arrival, Delivery, Outcome, Status, add_delivery, get_delivery

_PERMISSIONS = "the workflow's `permissions` need `issues: write` and `contents: read`"


def work_through(event: Event, worker: Worker, budget: RetryBudget) -> Delivery:
    """The delivery as it ended: still queued if a cap holds it."""
    told = IssueEvent.model_validate(event.payload)
    place = told.repository.full_name, told.issue.number
    arrival = Arrival(uuid.uuid4().hex[:8], event.name, *place, mask_payload(event.payload))
    with worker.engine.begin() as connection:
        delivery_id = add_delivery(connection, arrival, Outcome(Status.QUEUED))
    for attempt in count(1):
        progress = worker.run_attempt(delivery_id, attempt)
        with worker.engine.connect() as connection:
            delivery = get_delivery(connection, delivery_id)
        is_over = progress.again_in is None or progress.is_held
        if is_over or delivery.failures >= MOST_FAILURES or not budget.wait(progress.again_in or 0):
            break
    outcome = progress.outcome
    # A comment that is posted stays posted, even if the look for its duplicate fails.
    if not is_over and outcome.status is not Status.POSTED:
        outcome = replace(outcome, status=Status.FAILED)
    if outcome.status is Status.FAILED and "not accessible by integration" in (outcome.reason or ""):
        outcome = replace(outcome, reason=f"{outcome.reason}; {_PERMISSIONS}")
    if outcome != progress.outcome:
        log_outcome(delivery_id, arrival, outcome)
    return replace(delivery, outcome=replace(outcome, warnings=delivery.outcome.warnings))
