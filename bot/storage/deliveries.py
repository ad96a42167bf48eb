"""Stored deliveries, and what came of each."""

import time
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from bot.storage.statements import select_by
from bot.storage.tables import deliveries

_ADD = deliveries.insert().returning(deliveries.c.id)
_ONE = select_by(deliveries, "id")
_CHANGE = deliveries.update().where(deliveries.c.id == sa.bindparam("delivery"))
_CHANGE_UNLESS_FORGOTTEN = _CHANGE.where(deliveries.c.payload.is_not(None))

# Not one of GitHub's events: `post_previewed` makes it, and no webhook of that name gets a job.
APPROVAL = "preview.approved"
# An issue's rulings were changed on the command line or the pages.
TAUGHT = "rulings.changed"


class Status(StrEnum):
    QUEUED = "queued"
    POSTED = "posted"
    PREVIEWED = "previewed"
    SKIPPED = "skipped"
    FAILED = "failed"


@dataclass(frozen=True)
class Outcome:
    """Where a delivery stands. Whenever nothing was posted, the reason says why."""

    status: Status
    reason: str | None = None
    kind: str | None = None
    reply: str | None = None
    # Troubles that did not stop the answer, such as a broken cause file.
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Arrival:
    """A delivery as it came in, with credentials masked. Only one that needs a job keeps its payload."""

    guid: str
    # With its action: "issues.opened".
    event: str
    repository: str | None = None
    issue_number: int | None = None
    payload: dict[str, Any] | None = None

    def __str__(self) -> str:
        place = f" {self.repository}#{self.issue_number}" if self.issue_number else ""
        return f"{self.event}{place} (delivery {self.guid})"


@dataclass(frozen=True)
class NextAttempt:
    """The latest attempt that was queued for a delivery. One that never had a job has none."""

    attempt: int | None = None
    # None once the work is done.
    due_at: float | None = None
    # Not None while the job is waiting to write: the replies to the writes that it has made so far.
    writes_done: dict[str, object] | None = None


@dataclass(frozen=True)
class Delivery:
    id: int
    received_at: float
    arrival: Arrival
    outcome: Outcome
    failures: int
    next_attempt: NextAttempt = NextAttempt()


@dataclass(frozen=True)
class Progress:
    """The result of one attempt at a delivery."""

    outcome: Outcome
    # Seconds until the next attempt; None when the work is done, or is held behind another reply.
    again_in: float | None = None
    # Whether the reply waits for room under an hourly cap.
    is_held: bool = False


def skip(reason: str) -> Outcome:
    return Outcome(Status.SKIPPED, reason)


def posted(draft: Outcome) -> Outcome:
    return replace(draft, status=Status.POSTED, reason=None)


FORGOTTEN = Outcome(Status.SKIPPED, "forgotten at an operator's request")


def add_delivery(connection: sa.Connection, arrival: Arrival, outcome: Outcome) -> int:
    """Store a delivery and return its id."""
    now = time.time()
    first = NextAttempt(1, now) if outcome.status is Status.QUEUED else NextAttempt()
    row = {**vars(arrival), **vars(outcome), **vars(first), "received_at": now, "failures": 0}
    return int(connection.execute(_ADD, row).scalar_one())


def record_outcome(connection: sa.Connection, delivery_id: int, outcome: Outcome) -> None:
    connection.execute(_CHANGE, {"delivery": delivery_id, **vars(outcome)})


def record_attempt(
    connection: sa.Connection, delivery_id: int, outcome: Outcome, next_attempt: NextAttempt
) -> bool:
    """False if the delivery was forgotten meanwhile, in which case it stays so."""
    changes = {"delivery": delivery_id, **vars(outcome), **vars(next_attempt)}
    if connection.execute(_CHANGE_UNLESS_FORGOTTEN, changes).rowcount:
        return True
    connection.execute(_CHANGE, {"delivery": delivery_id, "reply": None})
    return False


def count_failure(connection: sa.Connection, delivery_id: int) -> None:
    connection.execute(
        deliveries.update().filter_by(id=delivery_id).values(failures=deliveries.c.failures + 1)
    )


def get_delivery(connection: sa.Connection, delivery_id: int) -> Delivery:
    return _read(connection.execute(_ONE, {"id": delivery_id}).one())


def find_delivery(connection: sa.Connection, delivery_id: int) -> Delivery | None:
    row = connection.execute(_ONE, {"id": delivery_id}).one_or_none()
    return _read(row) if row else None


def of_repository(name: str, repository_id: int | None) -> sa.ColumnElement[bool]:
    """By the id in its payload where that is known, since a name can change hands."""
    if repository_id is None:
        return sa.func.lower(deliveries.c.repository) == name.lower()
    return sa.cast(deliveries.c.payload["repository", "id"].as_string(), sa.Text) == str(repository_id)


def delivered_issues(engine: sa.Engine, repository: str) -> set[int]:
    """The issues of which a delivery holds text."""
    query = sa.select(deliveries.c.issue_number).where(
        of_repository(repository, None), deliveries.c.payload.is_not(None)
    )
    with engine.connect() as connection:
        return set(connection.scalars(query.distinct()))


def was_delivered(connection: sa.Connection, guid: str) -> bool:
    """Whether a delivery with this guid is stored. It is for TRAINMEDIC_RETENTION_DAYS."""
    return bool(connection.scalar(sa.select(sa.exists().where(deliveries.c.guid == guid))))


def latest_deliveries(connection: sa.Connection, limit: int, status: Status | None = None) -> list[Delivery]:
    """The last few deliveries, oldest first."""
    query = deliveries.select().order_by(deliveries.c.id.desc()).limit(limit)
    if status:
        query = query.where(deliveries.c.status == status)
    return [_read(row) for row in reversed(connection.execute(query).all())]


def count_deliveries(connection: sa.Connection) -> dict[Status, int]:
    query = sa.select(deliveries.c.status, sa.func.count()).group_by(deliveries.c.status)
    counts = {Status(status): count for status, count in connection.execute(query)}
    return {status: counts.get(status, 0) for status in Status}


def longest_wait(connection: sa.Connection) -> float:
    """The age in seconds of the oldest delivery that is still queued; 0 when there is none."""
    query = sa.select(sa.func.min(deliveries.c.received_at)).where(deliveries.c.status == Status.QUEUED)
    oldest: float | None = connection.scalar(query)
    return time.time() - oldest if oldest else 0


def has_overdue_delivery(connection: sa.Connection, due_before: float) -> bool:
    overdue = sa.exists().where(deliveries.c.status == Status.QUEUED, deliveries.c.due_at < due_before)
    return bool(connection.scalar(sa.select(overdue)))


def _read(row: sa.Row[Any]) -> Delivery:
    return Delivery(
        id=row.id,
        received_at=row.received_at,
        arrival=Arrival(row.guid, row.event, row.repository, row.issue_number, row.payload),
        outcome=Outcome(Status(row.status), row.reason, row.kind, row.reply, tuple(row.warnings)),
        failures=row.failures,
        next_attempt=NextAttempt(row.attempt, row.due_at, row.writes_done),
    )
