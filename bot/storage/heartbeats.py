"""The job processes' signs of life, and of work."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.tables import heartbeats
from knowledge.upserts import upsert


@dataclass(frozen=True)
class Heartbeat:
    executor: str
    beat_at: float
    # When it last began or ended an attempt on a delivery.
    worked_at: float | None
    # When the oldest of its running attempts began.
    busy_since: float | None


def beat(
    engine: sa.Engine, executor: str, worked_at: float | None = None, busy_since: float | None = None
) -> None:
    with engine.begin() as connection:
        upsert(connection, heartbeats, vars(Heartbeat(executor, time.time(), worked_at, busy_since)))


def drop_heartbeat(engine: sa.Engine, executor: str) -> None:
    with engine.begin() as connection:
        connection.execute(heartbeats.delete().filter_by(executor=executor))


def all_heartbeats(connection: sa.Connection) -> list[Heartbeat]:
    return [Heartbeat(*row) for row in connection.execute(heartbeats.select())]


def seconds_since_beat(connection: sa.Connection) -> float | None:
    """None when no job process has run, or all have been stopped."""
    latest: float | None = connection.scalar(sa.select(sa.func.max(heartbeats.c.beat_at)))
    return time.time() - latest if latest else None
