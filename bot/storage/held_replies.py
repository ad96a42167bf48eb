"""The replies that wait for room under an hourly cap. Each belongs to a delivery that is still queued."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.storage.deliveries import Status
from bot.storage.posts import PostKey
from bot.storage.tables import deliveries, metadata
from knowledge.upserts import upsert

held_replies = sa.Table(
    "held_replies",
    metadata,
    sa.Column("delivery_id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("repository_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("issue_number", sa.BigInteger, nullable=False),
    sa.Column("purpose", sa.Text, nullable=False),
    sa.Column("author_id", sa.BigInteger),
    sa.Column("asked_at", sa.Double, nullable=False),
    sa.Column("by_authors_cap", sa.Boolean, nullable=False),
    sa.Column("held_at", sa.Double, nullable=False),
)

_IS_QUEUED = (deliveries.c.id == held_replies.c.delivery_id) & (deliveries.c.status == Status.QUEUED)
_HELD = held_replies.select().join(deliveries, _IS_QUEUED).order_by("asked_at", "delivery_id")
_ONE = _HELD.where(held_replies.c.delivery_id == sa.bindparam("delivery_id"))


@dataclass(frozen=True)
class HeldReply:
    delivery_id: int
    key: PostKey
    # Whom it answers, and when they wrote, by GitHub's clock.
    author_id: int | None
    asked_at: float
    held_at: float
    by_authors_cap: bool = False

    @property
    def line(self) -> tuple[int, int | None]:
        """Someone who is over their own cap waits in a line of their own, and holds up nobody else."""
        return self.key.repository_id, self.author_id if self.by_authors_cap else None

    def is_ahead_of(self, other: "HeldReply") -> bool:
        return (self.asked_at, self.delivery_id) < (other.asked_at, other.delivery_id)


def hold_reply(engine: sa.Engine, reply: HeldReply) -> None:
    """One that is held again keeps the time at which it was first held."""
    row = {**vars(reply.key), **{name: value for name, value in vars(reply).items() if name != "key"}}
    changes = {"purpose": reply.key.purpose, "by_authors_cap": reply.by_authors_cap}
    with engine.begin() as connection:
        upsert(connection, held_replies, row, changes)


def release_reply(connection: sa.Connection, delivery_id: int) -> None:
    connection.execute(held_replies.delete().filter_by(delivery_id=delivery_id))


def release_finished(connection: sa.Connection) -> None:
    """Drop those whose delivery was forgotten or parked while it waited."""
    connection.execute(held_replies.delete().where(~sa.exists().where(_IS_QUEUED)))


def get_held_reply(engine: sa.Engine, delivery_id: int) -> HeldReply | None:
    with engine.connect() as connection:
        row = connection.execute(_ONE, {"delivery_id": delivery_id}).one_or_none()
    return _read(row) if row else None


def all_held_replies(engine: sa.Engine, repository_id: int | None = None) -> list[HeldReply]:
    """Of one repository or of all, the oldest first."""
    query = _HELD.where(held_replies.c.repository_id == repository_id) if repository_id else _HELD
    with engine.connect() as connection:
        return list(map(_read, connection.execute(query)))


def count_held_replies(connection: sa.Connection) -> dict[str, int]:
    """By repository, in lower case. Several deliveries may wait to write one comment."""
    name = sa.func.lower(deliveries.c.repository).label("name")
    comments = sa.select(name, held_replies.c.issue_number, held_replies.c.purpose).distinct()
    held = comments.join_from(held_replies, deliveries, _IS_QUEUED).subquery()
    rows = connection.execute(sa.select(held.c.name, sa.func.count()).group_by("name"))
    return dict(sorted((repository, count) for repository, count in rows))


def undecided_issues(engine: sa.Engine, repository: str, before_delivery: int) -> set[int]:
    """The new issues that came in earlier, and whose jobs are about to show whether they get a reply."""
    query = sa.select(deliveries.c.issue_number).where(
        deliveries.c.status == Status.QUEUED,
        deliveries.c.id < before_delivery,
        deliveries.c.repository == repository,
        deliveries.c.event == "issues.opened",
        deliveries.c.failures == 0,
        deliveries.c.id.not_in(sa.select(held_replies.c.delivery_id)),
    )
    with engine.connect() as connection:
        return set(connection.scalars(query))


def _read(row: sa.Row[Any]) -> HeldReply:
    key = PostKey(row.repository_id, row.issue_number, row.purpose)
    return HeldReply(row.delivery_id, key, row.author_id, row.asked_at, row.held_at, row.by_authors_cap)
