"""The full-text index: FTS5 on SQLite, a tsvector on PostgreSQL. Both are given ready-made terms."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

import sqlalchemy as sa

from knowledge.archive.tables import FULL_TEXT, search_entries, search_profiles, search_terms, threads
from knowledge.search.profile import Profile
from knowledge.search.scope import Scope

# No term is read for more threads than this: those that were stored last.
MOST_MATCHES = 8_000
# Stands for every thread in `search_terms`.
ANY = ""

_COUNT = sa.text(
    "INSERT INTO search_terms (term, repository, private, threads) VALUES (:term, :repository, :private, :n) "
    "ON CONFLICT (term, repository, private) DO UPDATE SET threads = search_terms.threads + excluded.threads"
)
_DROP_UNUSED = sa.text(
    "DELETE FROM search_terms "
    "WHERE term = :term AND repository = :repository AND private = :private AND threads <= 0"
)


@dataclass(frozen=True)
class _Dialect:
    add: str
    remove: str
    # Selects the `id` of each thread that matches the expression in the parameter `{}`.
    match: str
    quote: str
    both: str
    either: str
    # Selects the items of the JSON array `:terms`.
    unpack: str


_DIALECTS = {
    "sqlite": _Dialect(
        add=f"INSERT INTO {FULL_TEXT} (rowid, terms) VALUES (:id, :terms)",
        remove=f"INSERT INTO {FULL_TEXT} ({FULL_TEXT}, rowid, terms) VALUES ('delete', :id, :terms)",
        match=f"SELECT rowid AS id FROM {FULL_TEXT} WHERE {FULL_TEXT} MATCH :{{}} ORDER BY rowid DESC",
        quote='"',
        both=" AND ",
        either=" OR ",
        unpack="SELECT value FROM json_each(:terms)",
    ),
    "postgresql": _Dialect(
        add=f"INSERT INTO {FULL_TEXT} VALUES (:id, array_to_tsvector(string_to_array(:terms, ' ')))",
        remove=f"DELETE FROM {FULL_TEXT} WHERE thread_id = :id",
        # With a bare column to sort by, the planner would walk the primary key and test every row.
        match=f"SELECT thread_id AS id FROM {FULL_TEXT} WHERE terms @@ CAST(:{{}} AS tsquery) "
        "ORDER BY -thread_id",
        quote="'",
        both=" & ",
        either=" | ",
        unpack="SELECT json_array_elements_text(CAST(:terms AS json))",
    ),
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
        return " ".join([_repository_token(self.repository), *sorted(self.profile.tokens)])


def update_index(connection: sa.Connection, removed: Sequence[int], added: Sequence[Entry] = ()) -> None:
    """Take out the threads with the ids in `removed`, and then put in `added`."""
    dialect = _DIALECTS[connection.dialect.name]
    gone = list(read_entries(connection, removed))
    if gone:
        connection.execute(sa.text(dialect.remove), [{"id": e.thread_id, "terms": e.text} for e in gone])
        for table in (search_entries, search_profiles):
            connection.execute(table.delete().where(table.c.thread_id.in_(removed)))
    if added:
        connection.execute(sa.text(dialect.add), [{"id": e.thread_id, "terms": e.text} for e in added])
        connection.execute(search_entries.insert(), [_row(entry) for entry in added])
        connection.execute(
            search_profiles.insert(),
            [{"thread_id": entry.thread_id, "document": entry.profile.to_document()} for entry in added],
        )
    counts = _term_counts(added)
    counts.subtract(_term_counts(gone))
    changes: list[dict[str, Any]] = [
        {"term": term, "repository": repository, "private": private, "n": n}
        for (term, repository, private), n in sorted(counts.items())
        if n
    ]
    if changes:
        connection.execute(_COUNT, changes)
    if fewer := [change for change in changes if change["n"] < 0]:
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


def count_threads(connection: sa.Connection, tokens: Iterable[str], scope: Scope) -> dict[str, int]:
    """How many threads of the scope's repositories hold each token, and how many there are under `ANY`."""
    wanted = sa.text(_DIALECTS[connection.dialect.name].unpack).columns(sa.column("value"))
    rows = connection.execute(
        sa.select(search_terms.c.term, sa.func.sum(search_terms.c.threads))
        .where(search_terms.c.term.in_(wanted), _visible(search_terms, scope))
        .group_by(search_terms.c.term),
        {"terms": json.dumps([ANY, *tokens])},
    )
    return {row[0]: row[1] for row in rows}


def find_candidates(
    connection: sa.Connection, clauses: Mapping[tuple[str, ...], float], scope: Scope, size: int, most: int
) -> list[int]:
    """The ids of the threads that earn most. A thread earns a clause's worth by holding all of its tokens.

    `size` is the number of threads in the scope's repositories.
    """
    dialect = _DIALECTS[connection.dialect.name]

    def joined(tokens: Iterable[str], operator: str) -> str:
        return "(" + operator.join(f"{dialect.quote}{token}{dialect.quote}" for token in tokens) + ")"

    # Each clause would read the whole list of a repository's threads, which pays only where that is short.
    newest = connection.scalar(sa.select(sa.func.max(search_entries.c.thread_id))) or 0
    is_narrow = scope.repository and size < newest / 4
    within = [joined(map(_repository_token, scope.repositories), dialect.either)] if is_narrow else []
    selects = []
    values: dict[str, str | float] = {}
    for n, (tokens, worth) in enumerate(clauses.items()):
        matching = f"{dialect.match.format(f'q{n}')} LIMIT {MOST_MATCHES}"
        selects.append(f"SELECT id, CAST(:w{n} AS FLOAT) AS worth FROM ({matching}) AS m{n}")
        values |= {f"q{n}": dialect.both.join([joined(tokens, dialect.both), *within]), f"w{n}": worth}
    summed = f"SELECT id, sum(worth) AS worth FROM ({' UNION ALL '.join(selects)}) AS matches GROUP BY id"
    earned = sa.text(summed).columns(sa.column("id"), sa.column("worth")).subquery()
    entries = search_entries.c
    best = (
        sa.select(entries.thread_id)
        .join_from(earned, search_entries, entries.thread_id == earned.c.id)
        .where(_visible(search_entries, scope))
        .order_by((earned.c.worth * entries.weight).desc(), entries.thread_id.desc())
        .limit(most)
    )
    if scope.kind:
        best = best.where(entries.kind == scope.kind)
    if scope.before:
        best = best.where(entries.created_at != "", entries.created_at < scope.before)
    # A thread that is resolved by now may not have been at the time.
    if scope.resolved or (scope.resolved is False and not scope.before):
        best = best.where(entries.resolved == scope.resolved)
    return list(connection.scalars(best, values))


def _visible(table: sa.Table, scope: Scope) -> sa.ColumnElement[bool]:
    if not scope.repository:
        return sa.true() if scope.private else ~table.c.private
    own = table.c.repository == scope.repositories[0] if scope.private else sa.false()
    return table.c.repository.in_(scope.repositories) & (own | ~table.c.private)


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


def _repository_token(repository: str) -> str:
    """Lets the index skip other repositories. Two may share one, since their names are compared later."""
    return f"§{crc32(repository.encode()):x}"
