"""Writing the full-text index: FTS5 on SQLite, a tsvector on PostgreSQL. Both are given ready-made terms."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

import sqlalchemy as sa

from knowledge.archive.profile import Profile
from knowledge.archive.tables import FULL_TEXT, search_entries, search_profiles, search_terms, threads
from knowledge.upserts import excluded, upsert

# Stands for every thread in `search_terms`.
ANY = ""

_DROP_UNUSED = sa.text(
    "DELETE FROM search_terms "
    "WHERE term = :term AND repository = :repository AND private = :private AND threads <= 0"
)


# By dialect.
_ADD = {
    "sqlite": f"INSERT INTO {FULL_TEXT} (rowid, terms) VALUES (:id, :terms)",
    "postgresql": f"INSERT INTO {FULL_TEXT} VALUES (:id, array_to_tsvector(string_to_array(:terms, ' ')))",
}
_REMOVE = {
    "sqlite": f"INSERT INTO {FULL_TEXT} ({FULL_TEXT}, rowid, terms) VALUES ('delete', :id, :terms)",
    "postgresql": f"DELETE FROM {FULL_TEXT} WHERE thread_id = :id",
}


@dataclass(frozen=True)
class Entry:
    """A thread as the index knows it."""

    thread_id: int
    repository: str
    private: bool
    resolved: bool
    profile: Profile

    @property
    def text(self) -> str:
        return " ".join([repository_token(self.repository), *sorted(self.profile.tokens)])


def update_index(connection: sa.Connection, removed: Sequence[int], added: Sequence[Entry] = ()) -> None:
    """Take out the threads with the ids in `removed`, and then put in `added`."""
    dialect = connection.dialect.name
    gone = list(read_entries(connection, removed))
    if gone:
        connection.execute(sa.text(_REMOVE[dialect]), [{"id": e.thread_id, "terms": e.text} for e in gone])
        for table in (search_entries, search_profiles):
            connection.execute(table.delete().where(table.c.thread_id.in_(removed)))
    if added:
        connection.execute(sa.text(_ADD[dialect]), [{"id": e.thread_id, "terms": e.text} for e in added])
        connection.execute(search_entries.insert(), [_row(entry) for entry in added])
        connection.execute(
            search_profiles.insert(),
            [{"thread_id": entry.thread_id, "document": entry.profile.to_document()} for entry in added],
        )
    counts = _term_counts(added)
    counts.subtract(_term_counts(gone))
    changes: list[dict[str, Any]] = [
        {"term": term, "repository": repository, "private": private, "threads": n}
        for (term, repository, private), n in sorted(counts.items())
        if n
    ]
    if changes:
        upsert(connection, search_terms, changes, {"threads": search_terms.c.threads + excluded("threads")})
    if fewer := [change for change in changes if change["threads"] < 0]:
        connection.execute(_DROP_UNUSED, fewer)


def purge_index(engine: sa.Engine) -> None:
    """FTS5 only marks a thread's terms as deleted, and the write-ahead log holds old pages."""
    if engine.dialect.name == "sqlite":
        with engine.begin() as connection:
            connection.exec_driver_sql(f"INSERT INTO {FULL_TEXT} ({FULL_TEXT}) VALUES ('optimize')")
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def reindex_visibility(connection: sa.Connection, repository: str, most: int) -> int:
    """Bring up to `most` entries in line with the visibility of their threads, and count them."""
    behind = (
        sa.select(threads.c.id)
        .join(search_entries)
        .where(search_entries.c.repository == repository, search_entries.c.private != threads.c.private)
    )
    ids = connection.scalars(behind.limit(most)).all()
    update_index(connection, ids, [replace(e, private=not e.private) for e in read_entries(connection, ids)])
    return len(ids)


def read_entries(connection: sa.Connection, ids: Sequence[int]) -> Iterator[Entry]:
    """One at a time: holding many would wake the garbage collector in the middle of a search."""
    entries = search_entries.c
    rows = connection.execute(
        sa.select(entries.thread_id, entries.repository, entries.private, entries.resolved)
        .add_columns(search_profiles.c.document)
        .join(search_profiles, search_profiles.c.thread_id == entries.thread_id)
        .where(entries.thread_id.in_(ids))
    )
    for row in rows.all():
        yield Entry(
            row.thread_id, row.repository, row.private, row.resolved, Profile.from_document(row.document)
        )


def _row(entry: Entry) -> dict[str, object]:
    return {
        "thread_id": entry.thread_id,
        "repository": entry.repository,
        "private": entry.private,
        "created_at": entry.profile.opening.created_at or "",
        "resolved": entry.resolved,
        "kind": entry.profile.kind,
        "weight": (len(entry.profile.tokens) + 100) ** -0.25,
    }


def _term_counts(entries: Sequence[Entry]) -> Counter[tuple[str, str, bool]]:
    return Counter((term, e.repository, e.private) for e in entries for term in (ANY, *e.profile.tokens))


def repository_token(repository: str) -> str:
    """Lets the index skip other repositories. Two may share one, since their names are compared later."""
    return f"§{crc32(repository.encode()):x}"
