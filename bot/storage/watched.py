"""The repositories that are polled, and what is known already of their issues and comments."""

import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.storage.statements import select_by
from bot.storage.tables import metadata
from knowledge.upserts import excluded, upsert

watched = sa.Table(
    "watched",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("private", sa.Boolean, nullable=False),
    sa.Column("installation_id", sa.BigInteger),
    sa.Column("is_live", sa.Boolean, nullable=False),
    sa.Column("served_from", sa.Double, nullable=False),
    sa.Column("read_to", sa.Double, nullable=False),
)

sightings = sa.Table(
    "sightings",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("subject", sa.Text, primary_key=True),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False, index=True),
)
_SIGHTING = select_by(sightings, "repository_id", "subject")
_IS_NEWER = excluded("changed_at") >= sightings.c.changed_at


@dataclass(frozen=True)
class Watched:
    """A repository that has been served without a break. Its times are GitHub's."""

    id: int
    name: str
    private: bool
    installation_id: int | None
    is_live: bool
    # What was written before this is the backlog.
    served_from: float
    read_to: float


@dataclass(frozen=True)
class Sighting:
    """The latest that a webhook or a poll has told of one thing. It holds no text."""

    # Such as "text 12", for the title and body of issue 12.
    subject: str
    version: str
    # By GitHub's clock.
    changed_at: float


def all_watched(connection: sa.Connection) -> dict[int, Watched]:
    return {row.id: Watched(**row._asdict()) for row in connection.execute(watched.select())}


def start_watching(connection: sa.Connection, repository: Watched) -> None:
    upsert(connection, watched, asdict(repository))


def update_watched(connection: sa.Connection, repository: Watched) -> None:
    """One that a webhook has stopped in the meantime stays stopped."""
    connection.execute(watched.update().filter_by(id=repository.id).values(asdict(repository)))


def stop_watching(connection: sa.Connection, repository_ids: Iterable[int]) -> None:
    if rows := [{"gone": repository_id} for repository_id in repository_ids]:
        connection.execute(watched.delete().filter_by(id=sa.bindparam("gone")), rows)


def stop_watching_installation(connection: sa.Connection, installation_id: int) -> None:
    connection.execute(watched.delete().filter_by(installation_id=installation_id))


def add_sightings(connection: sa.Connection, repository_id: int, seen: Iterable[Sighting]) -> None:
    """Deliveries come in any order, so an older sighting never replaces a newer one."""
    # Sorted, so that two transactions take their row locks in the same order.
    ordered = sorted(seen, key=lambda sighting: sighting.subject)
    rows = [{**vars(s), "repository_id": repository_id, "seen_at": time.time()} for s in ordered]
    # A webhook brings one or two, for which psycopg's way with many costs more.
    for row in rows:
        upsert(connection, sightings, row, where=_IS_NEWER)


def get_sighting(connection: sa.Connection, repository_id: int, subject: str) -> Sighting | None:
    row = connection.execute(_SIGHTING, {"repository_id": repository_id, "subject": subject}).one_or_none()
    return Sighting(row.subject, row.version, row.changed_at) if row else None


def drop_sightings(connection: sa.Connection, seen_before: float) -> None:
    connection.execute(sightings.delete().where(sightings.c.seen_at < seen_before))
