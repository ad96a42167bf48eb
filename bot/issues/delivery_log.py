"""The log's lines about a delivery."""

import logging
from contextlib import AbstractContextManager

from bot.log import log_fields
from bot.storage.deliveries import Arrival, Outcome, Status

log = logging.getLogger("bot.deliveries")


def about(delivery_id: int, arrival: Arrival) -> AbstractContextManager[None]:
    """Name the delivery in every line that is logged inside the block."""
    return log_fields(
        delivery=arrival.guid,
        id=delivery_id,
        event=arrival.event,
        repository=arrival.repository,
        issue=arrival.issue_number,
    )


def log_outcome(delivery_id: int, arrival: Arrival, outcome: Outcome) -> None:
    level = logging.ERROR if outcome.status is Status.FAILED else logging.INFO
    detail = outcome.reason or outcome.kind
    with (
        about(delivery_id, arrival),
        log_fields(status=outcome.status, reason=outcome.reason, kind=outcome.kind),
    ):
        log.log(level, "%s %s%s", arrival, outcome.status, f": {detail}" if detail else "")
