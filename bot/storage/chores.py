"""How each chore last went."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.tables import metadata
from knowledge.upserts import upsert

chores = sa.Table(
    "chores",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("failures", sa.Integer, nullable=False),
)


@dataclass(frozen=True)
class ChoreRecord:
    name: str
    ended_at: float
    # In a row.
    failures: int


def record_chore(engine: sa.Engine, name: str, failed: bool) -> None:
    first = {"name": name, "ended_at": time.time(), "failures": int(failed)}
    later = first | {"failures": chores.c.failures + 1 if failed else 0}
    with engine.begin() as connection:
        connection.execute(upsert(connection, chores, first, later))


def chore_records(connection: sa.Connection) -> list[ChoreRecord]:
    return [ChoreRecord(*row) for row in connection.execute(chores.select().order_by(chores.c.name))]
