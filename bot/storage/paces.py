"""When each installation may next call GitHub. Every process shares these rows."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Any

import sqlalchemy as sa

from bot.storage.statements import row_by
from bot.storage.tables import metadata
from knowledge.upserts import upsert

paces = sa.Table(
    "paces",
    metadata,
    # "token", "app" or "installation 42".
    sa.Column("holder", sa.Text, primary_key=True),
    sa.Column("limited_until", sa.Double, nullable=False),
    sa.Column("strikes", sa.Integer, nullable=False),
    sa.Column("line_ends_at", sa.Double, nullable=False),
    sa.Column("writes", sa.JSON, nullable=False),
)


@dataclass
class Pace:
    # Until when GitHub wants no request at all.
    limited_until: float = 0
    # How many rate limits in a row came without a time to wait.
    strikes: int = 0
    # When the last of the jobs that were told to wait comes back.
    line_ends_at: float = 0
    # The times of the last hour's writes, in order. The last few may lie ahead.
    writes: list[float] = field(default_factory=list)


def get_pace(engine: sa.Engine, holder: str) -> Pace:
    row = row_by(engine, paces, holder=holder)
    return _read(row) if row else Pace()


@contextmanager
def changing_pace(engine: sa.Engine, holder: str) -> Iterator[Pace]:
    """Hold the row's lock, and store what the block has made of it."""
    with engine.begin() as connection:
        key = {"holder": holder}
        pace = _read(upsert(connection, paces, key | asdict(Pace()), key, returning=list(paces.c)).one())
        yield pace
        connection.execute(paces.update().filter_by(holder=holder).values(vars(pace)))


def count_limited(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(paces.c.limited_until > time.time())) or 0


def _read(row: sa.Row[Any]) -> Pace:
    return Pace(row.limited_until, row.strikes, row.line_ends_at, row.writes)
