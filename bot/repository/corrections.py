"""Bringing the bot's comments in line with a ruling that no comment on the issue has given."""

from uuid import uuid4

import sqlalchemy as sa

from bot.github.objects import IssueEvent
from bot.storage.activity import payload_of
from bot.storage.deliveries import TAUGHT, Arrival, Outcome, Status, add_delivery
from bot.storage.posts import posts_on
from bot.storage.queue import JobQueue


def queue_correction(engine: sa.Engine, repository: str, number: int) -> bool:
    """Have the server correct its comments on the issue. False if it has none there that it can tell of."""
    with engine.connect() as connection:
        latest = payload_of(connection, repository, number)
    if not latest or not posts_on(engine, *(event := IssueEvent.model_validate(latest)).issue_key):
        return False
    payload = {part: latest.get(part) for part in ("issue", "repository", "installation")}
    arrival = Arrival(f"taught-{uuid4()}", TAUGHT, event.repository.full_name, number, payload)
    with engine.begin() as connection:
        JobQueue(engine).add(
            connection, add_delivery(connection, arrival, Outcome(Status.QUEUED)), event.issue_key
        )
    return True
