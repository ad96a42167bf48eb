"""How each periodic job last went."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.tables import metadata
from knowledge.upserts import upsert

periodic_jobs = sa.Table(
    "periodic_jobs",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("failures", sa.Integer, nullable=False),
)


@dataclass(frozen=True)
class LatestRun:
    name: str
    ended_at: float
    # In a row.
    failures: int


def record_run(engine: sa.Engine, name: str, failed: bool) -> None:
    first = {"name": name, "ended_at": time.time(), "failures": int(failed)}
    later = first | {"failures": periodic_jobs.c.failures + 1 if failed else 0}
    with engine.begin() as connection:
        upsert(connection, periodic_jobs, first, later)


def latest_runs(connection: sa.Connection) -> list[LatestRun]:
    return [
        LatestRun(*row) for row in connection.execute(periodic_jobs.select().order_by(periodic_jobs.c.name))
    ]
