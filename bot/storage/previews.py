"""An issue has one diagnosis in preview at most, and none once a later one is posted."""

from typing import Any

import sqlalchemy as sa

from bot.storage.deliveries import APPROVAL, Outcome, Status, get_delivery
from bot.storage.queue import JobQueue
from bot.storage.tables import deliveries

REPLACED, DISCARDED = "a later reply has replaced it", "a maintainer has discarded it"
UNCHANGED = "the diagnosis has not changed"
# Set in the payload of a preview that is made anew, which stays one even if its repository is live by now.
REMADE = "preview_remade"

_c = deliveries.c
# Only a diagnosis has the hidden line that says what it shows.
_IS_DIAGNOSIS = _c.reply.contains("<!-- trainmedic-shows ") & (_c.event != APPROVAL)


def approval_guid(preview_id: int) -> str:
    return f"approval-{preview_id}"


def keep_latest_preview(connection: sa.Connection, repository: str, number: int) -> None:
    """One that only repeats its forerunner gives way to it, even a discarded one, unless it was asked for."""
    rows = _diagnoses(connection, repository, number)
    if len(rows) > 1 and rows[-1].reply == rows[-2].reply and rows[-1].kind != "/medic diagnose":
        _retire(connection, _c.id == rows[-1].id, UNCHANGED)
    retire_older_previews(connection, repository, number)


def retire_older_previews(connection: sa.Connection, repository: str, number: int) -> None:
    _retire(connection, _c.id.in_([r.id for r in _diagnoses(connection, repository, number)[:-1]]), REPLACED)


def retire_for_comment(connection: sa.Connection, repository: str, number: int, delivery_id: int) -> None:
    """That delivery has left the comment up to date, which earlier ones held back or failed to post."""
    earlier = _on(repository, number) & (_c.id < delivery_id)
    _retire(connection, earlier & _IS_DIAGNOSIS, REPLACED)
    _retire(
        connection, earlier & (_c.event == "issues.opened"), "its issue was answered since", Status.FAILED
    )


def discard_preview(connection: sa.Connection, delivery_id: int) -> bool:
    """False if it is in preview no longer."""
    if not _retire(connection, _c.id == delivery_id, DISCARDED):
        return False
    arrival = get_delivery(connection, delivery_id).arrival
    retire_older_previews(connection, arrival.repository or "", arrival.issue_number or 0)
    return True


def settle_preview(engine: sa.Engine, repository: str, number: int, *, remake: bool) -> None:
    """A change of the issue's rulings has put its preview out of date."""
    query = sa.select(_c.id, _c.payload).filter_by(status=Status.PREVIEWED).order_by(_c.id.desc())
    with engine.begin() as connection:
        preview = connection.execute(query.where(_on(repository, number), _IS_DIAGNOSIS)).first()
        if preview and discard_preview(connection, preview.id) and remake and preview.payload:
            anew = {**vars(Outcome(Status.QUEUED)), "payload": preview.payload | {REMADE: True}}
            connection.execute(deliveries.update().filter_by(id=preview.id).values(anew))
            JobQueue(engine).add_again(connection, preview.id)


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


def _diagnoses(connection: sa.Connection, repository: str, number: int) -> list[sa.Row[Any]]:
    stands = _c.status.in_([Status.PREVIEWED, Status.POSTED]) | (_c.reason == DISCARDED)
    query = sa.select(_c.id, _c.kind, _c.reply).where(_on(repository, number), _IS_DIAGNOSIS, stands)
    return list(connection.execute(query.order_by(_c.id)))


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
