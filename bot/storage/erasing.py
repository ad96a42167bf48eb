"""All that is stored of one issue, or of one repository's."""

import sqlalchemy as sa

from bot.storage.ballots import ballots
from bot.storage.conversations import conversations
from bot.storage.deliveries import FORGOTTEN, Delivery, Outcome, Status, delivered_issues, of_repository
from bot.storage.quotes import erase_rulings, writable_archive
from bot.storage.tables import deliveries, repro_runs
from bot.storage.trackers import tracker_named
from knowledge.archive.exclusions import forgotten_among, keep_out
from knowledge.archive.index import purge_index

DELETED = Outcome(Status.SKIPPED, "the issue was deleted, or moved away")


def forget(engine: sa.Engine, repository: str, number: int | None) -> tuple[int, int]:
    """At an operator's word, and so that no sync undoes it. Counts the threads and the deliveries."""
    archive, repository_id = writable_archive(engine), tracker_named(engine, repository)
    known = archive.numbers(repository) | delivered_issues(engine, repository)
    with engine.begin() as connection:
        numbers = known if number is None else known & {number}
        keep_out(connection, repository, numbers, with_repository=number is None)
        cleared = _erase_records(connection, repository, None, number, FORGOTTEN)
        if repository_id:
            cleared += _erase_records(connection, repository, repository_id, number, FORGOTTEN)
    count = archive.forget(repository, number)
    purge_index(engine)
    return count, cleared


def erase_deleted(engine: sa.Engine, repository: str, repository_id: int | None, number: int | None) -> None:
    """GitHub no longer has the issue here, or with no number, the repository."""
    with engine.begin() as connection:
        _erase_records(connection, repository, repository_id, number, DELETED)
    if number:
        writable_archive(engine).forget(repository, number)


def erase_if_forgotten(connection: sa.Connection, delivery: Delivery) -> None:
    """The bot still answers on a forgotten issue, but keeps nothing of that once the job is done."""
    name, number = (delivery.arrival.repository or "").lower(), delivery.arrival.issue_number or 0
    if forgotten_among(connection, [(name, number)]):
        connection.execute(deliveries.update().filter_by(id=delivery.id).values(payload=None, reply=None))
        connection.execute(conversations.delete().where(_is_in(conversations, name, None, number)))


def _erase_records(
    connection: sa.Connection, repository: str, repository_id: int | None, number: int | None, why: Outcome
) -> int:
    """The deliveries lose their text and their jobs. The rows stay, or a poll would bring them again."""
    erase_rulings(connection, repository, number)
    for table in (ballots, conversations, repro_runs):
        connection.execute(table.delete().where(_is_in(table, repository, repository_id, number)))
    held = deliveries.update().where(
        deliveries.c.payload.is_not(None), of_repository(repository, repository_id)
    )
    if number is not None:
        held = held.filter_by(issue_number=number)
    blank = {**vars(why), "payload": None, "due_at": None, "writes_done": None}
    return connection.execute(held.values(blank)).rowcount


def _is_in(
    table: sa.Table, repository: str, repository_id: int | None, number: int | None
) -> sa.ColumnElement[bool]:
    columns = table.c
    is_named = sa.func.lower(columns.repository) == repository.lower()
    here = columns.repository_id == repository_id if repository_id else is_named
    return here if number is None else here & (columns.issue_number == number)
