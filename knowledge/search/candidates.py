"""Asking the full-text index for the threads that hold a query's terms."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from knowledge.archive.index import ANY, repository_token
from knowledge.archive.tables import FULL_TEXT, search_entries, search_terms
from knowledge.search.scope import Scope

# No term is read for more threads than this: those that were stored last.
MOST_MATCHES = 8_000


@dataclass(frozen=True)
class _Dialect:
    # Selects the `id` of each thread that matches the expression in the parameter `{}`.
    match: str
    quote: str
    both: str
    either: str
    # Selects the items of the JSON array `:terms`.
    unpack: str


_DIALECTS = {
    "sqlite": _Dialect(
        match=f"SELECT rowid AS id FROM {FULL_TEXT} WHERE {FULL_TEXT} MATCH :{{}} ORDER BY rowid DESC",
        quote='"',
        both=" AND ",
        either=" OR ",
        unpack="SELECT value FROM json_each(:terms)",
    ),
    "postgresql": _Dialect(
        # With a bare column to sort by, the planner would walk the primary key and test every row.
        match=f"SELECT thread_id AS id FROM {FULL_TEXT} WHERE terms @@ CAST(:{{}} AS tsquery) "
        "ORDER BY -thread_id",
        quote="'",
        both=" & ",
        either=" | ",
        unpack="SELECT json_array_elements_text(CAST(:terms AS json))",
    ),
}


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
    within = [joined(map(repository_token, scope.repositories), dialect.either)] if is_narrow else []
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
