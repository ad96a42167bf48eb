"""An INSERT that may turn into an UPDATE, which the two databases spell alike and SQLAlchemy does not."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite


def upsert(
    connection: sa.Connection, table: sa.Table, new: dict[str, object], changes: dict[str, object]
) -> sa.Insert:
    """Insert `new`, or apply `changes` to the row with its primary key. Either way the row is locked."""
    insert = sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
    return insert.values(new).on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
