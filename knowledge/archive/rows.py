"""Threads as rows. A write keeps the search index in step, in the same transaction."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from knowledge.archive.index import Entry, update_index
from knowledge.archive.preparing import Version
from knowledge.archive.stored import StoredThread
from knowledge.archive.tables import threads
from knowledge.upserts import upsert

# A repository in lower case, and a thread's number.
Key = tuple[str, int]


def read_rows(connection: sa.Connection, keys: Iterable[Key]) -> dict[Key, StoredThread]:
    numbers: dict[str, list[int]] = {}
    for repository, number in keys:
        numbers.setdefault(repository, []).append(number)
    return {
        (repository, row.number): from_row(row)
        for repository, wanted in numbers.items()
        for row in connection.execute(threads.select().where(_among(repository, wanted)))
    }


def from_row(row: sa.Row[Any]) -> StoredThread:
    stored = StoredThread.from_document(row.document)
    # A change of visibility rewrites the column alone.
    return replace(stored, thread=replace(stored.thread, private=row.private))


def write_rows(connection: sa.Connection, versions: Mapping[Key, Version]) -> None:
    entries = []
    for (repository, number), (stored, profile) in versions.items():
        thread = stored.thread
        key = {"repository": repository, "number": number}
        row = key | {
            "created_at": thread.created_at or "",
            "private": thread.private,
            "document": stored.to_document(),
        }
        row_id = upsert(connection, threads, row, key=list(key), returning=[threads.c.id]).scalar_one()
        entries.append(Entry(row_id, repository, thread.private, stored.resolution is not None, profile))
    update_index(connection, [entry.thread_id for entry in entries], entries)


def delete_rows(connection: sa.Connection, repository: str, numbers: Sequence[int]) -> int:
    update_index(
        connection, connection.scalars(sa.select(threads.c.id).where(_among(repository, numbers))).all()
    )
    return connection.execute(threads.delete().where(_among(repository, numbers))).rowcount


def _among(repository: str, numbers: Sequence[int]) -> sa.ColumnElement[bool]:
    return (threads.c.repository == repository) & threads.c.number.in_(numbers)
