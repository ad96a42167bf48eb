"""Statements that are built once. Building one costs more than running it."""

from functools import cache
from typing import Any

import sqlalchemy as sa


@cache
def select_by(table: sa.Table, *names: str) -> sa.Select[Any]:
    """Takes a parameter for each of the named columns."""
    return table.select().where(*(table.c[name] == sa.bindparam(name) for name in names))


def row_by(engine: sa.Engine, table: sa.Table, **key: object) -> sa.Row[Any] | None:
    with engine.connect() as connection:
        return connection.execute(select_by(table, *key), key).one_or_none()
