"""An INSERT that may turn into an UPDATE, which the two databases spell alike and SQLAlchemy does not."""

from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

_Row = Mapping[str, Any]


def upsert(
    connection: sa.Connection,
    table: sa.Table,
    rows: _Row | Sequence[_Row],
    changes: _Row | None = None,
    *,
    key: Sequence[str] = (),
    where: sa.ColumnElement[bool] | None = None,
    returning: Sequence[sa.Column[Any]] = (),
) -> sa.CursorResult[Any]:
    """Insert a row, or several. One whose key is taken replaces the stored row, or applies `changes` to it.

    Either way the row is locked. The key is the primary one, unless `key` names the columns of another.
    """
    names = rows if isinstance(rows, Mapping) else rows[0]
    insert = sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
    statement = insert.on_conflict_do_update(
        index_elements=key or list(table.primary_key),
        set_=changes or {name: excluded(name) for name in names},
        where=where,
    )
    return connection.execute(statement.returning(*returning) if returning else statement, rows)


def excluded(column: str) -> sa.ColumnElement[Any]:
    """For `changes` and `where`: the value in the row that could not be inserted."""
    return sa.literal_column(f"excluded.{column}")
