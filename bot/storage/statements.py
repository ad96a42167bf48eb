"""Statements to build once, at import. Building one costs more than running it."""

from typing import Any

import sqlalchemy as sa


def select_by(table: sa.Table, *names: str) -> sa.Select[Any]:
    """Takes a parameter for each of the named columns."""
    return table.select().where(*(table.c[name] == sa.bindparam(name) for name in names))
