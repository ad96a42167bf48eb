"""Maintainers' corrections: the kind that an issue really was."""

import time

import sqlalchemy as sa

from classifier.kinds import check_kind
from knowledge.learning.tables import corrections
from knowledge.upserts import upsert


def correct(
    connection: sa.Connection, repository: str, number: int, kind: str, author: str | None = None
) -> None:
    """The latest correction of an issue counts. Training learns it once the thread is in the archive."""
    key = {"repository": repository.lower(), "number": number}
    upsert(
        connection, corrections, key | {"kind": check_kind(kind), "author": author, "made_at": time.time()}
    )


def withdraw(connection: sa.Connection, repository: str, number: int) -> bool:
    """Whether there was a correction to remove."""
    deleting = corrections.delete().filter_by(repository=repository.lower(), number=number)
    return bool(connection.execute(deleting).rowcount)


def corrected_kinds(connection: sa.Connection, repository: str) -> dict[int, str]:
    """By issue number, in order."""
    query = sa.select(corrections.c.number, corrections.c.kind).filter_by(repository=repository.lower())
    return {row.number: row.kind for row in connection.execute(query.order_by(corrections.c.number))}
