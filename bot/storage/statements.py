"""Statements to build once, at import. Building one costs more than running it."""

from typing import Any

import sqlalchemy as sa


def select_by(table: sa.Table, *names: str) -> sa.Select[Any]:
    """Takes a parameter for each of the named columns."""
    return table.select().where(*(table.c[name] == sa.bindparam(name) for name in names))


def replace_row(table: sa.Table, where: str = "true") -> sa.TextClause:
    """Inserts a row, or replaces the one with its primary key. SQLAlchemy would compile its own each time."""
    key = [column.name for column in table.primary_key]
    names = [column.name for column in table.columns]
    changes = ", ".join(f"{name} = excluded.{name}" for name in names if name not in key)
    return sa.text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {changes} WHERE {where}"
    ).bindparams(*(sa.bindparam(column.name, type_=column.type) for column in table.columns))
