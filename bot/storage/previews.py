"""An issue has one diagnosis in preview at most, and none once a later one is posted."""

from typing import Any

import sqlalchemy as sa

from bot.storage.deliveries import APPROVAL, Status
from bot.storage.tables import deliveries

REPLACED, DISCARDED = "a later reply has replaced it", "a maintainer has discarded it"
UNCHANGED = "the diagnosis has not changed"

_c = deliveries.c
# Only a diagnosis has the hidden line that says what it shows.
_IS_DIAGNOSIS = _c.reply.contains("<!-- trainmedic-shows ") & (_c.event != APPROVAL)


def approval_guid(preview_id: int) -> str:
    return f"approval-{preview_id}"


def keep_latest_preview(connection: sa.Connection, repository: str, number: int) -> None:
    """One that only repeats its forerunner gives way to it, even if that was discarded."""
    stands = _c.status.in_([Status.PREVIEWED, Status.POSTED]) | (_c.reason == DISCARDED)
    query = sa.select(_c.id, _c.status, _c.reply).where(_on(repository, number), _IS_DIAGNOSIS, stands)
    rows = list(connection.execute(query.order_by(_c.id)))
    if len(rows) > 1 and rows[-1].status == Status.PREVIEWED and rows[-1].reply == rows[-2].reply:
        _retire(connection, _c.id == rows.pop().id, UNCHANGED)
    if len(rows) > 1:
        _retire(connection, _c.id.in_([row.id for row in rows[:-1]]), REPLACED)


def retire_for_comment(connection: sa.Connection, repository: str, number: int, delivery_id: int) -> None:
    """That delivery has posted the diagnosis, which earlier ones had held back or had failed to post."""
    earlier = _on(repository, number) & (_c.id < delivery_id)
    _retire(connection, earlier & _IS_DIAGNOSIS, REPLACED)
    _retire(
        connection, earlier & (_c.event == "issues.opened"), "its issue was answered since", Status.FAILED
    )


def discard_preview(connection: sa.Connection, delivery_id: int) -> bool:
    """False if it is in preview no longer."""
    return _retire(connection, _c.id == delivery_id, DISCARDED)


def previewed_diagnosis(connection: sa.Connection, repository: str, number: int) -> int | None:
    query = sa.select(sa.func.max(_c.id)).where(_on(repository, number), _IS_DIAGNOSIS)
    found: int | None = connection.scalar(query.where(_c.status == Status.PREVIEWED))
    return found


def posted_diagnosis(connection: sa.Connection, repository: str, number: int) -> str | None:
    query = sa.select(_c.reply).where(_on(repository, number), _IS_DIAGNOSIS, _c.status == Status.POSTED)
    reply: str | None = connection.scalar(query.order_by(_c.id.desc()).limit(1))
    return reply


def unpark_approvals(connection: sa.Connection, preview_id: int) -> None:
    """The failed tries to post a preview need no attention once it is posted or gone."""
    failed = deliveries.update().filter_by(
        guid=approval_guid(preview_id), event=APPROVAL, status=Status.FAILED
    )
    connection.execute(failed.values(status=Status.SKIPPED, reply=None))


def _retire(
    connection: sa.Connection, which: sa.ColumnElement[bool], reason: str, status: Status = Status.PREVIEWED
) -> bool:
    changes: dict[str, Any] = {"status": Status.SKIPPED, "reason": reason}
    if reason != DISCARDED:
        changes["reply"] = None
    ids = connection.scalars(sa.select(_c.id).where(which, _c.status == status)).all()
    for number in ids:
        connection.execute(deliveries.update().filter_by(id=number, status=status).values(changes))
        unpark_approvals(connection, number)
    return bool(ids)


def _on(repository: str, number: int) -> sa.ColumnElement[bool]:
    return (_c.issue_number == number) & (sa.func.lower(_c.repository) == repository.lower())
