"""The 👍 and 👎 on each of the bot's diagnoses."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Literal

import sqlalchemy as sa

from bot.storage.tables import metadata
from knowledge.upserts import upsert

ballots = sa.Table(
    "ballots",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("issue_number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("comment_id", sa.BigInteger, nullable=False),
    sa.Column("kind", sa.Text),
    sa.Column("cause", sa.Text),
    sa.Column("opened_at", sa.Double, nullable=False),
    sa.Column("due_at", sa.Double, index=True),
    sa.Column("up", sa.Integer, nullable=False),
    sa.Column("down", sa.Integer, nullable=False),
    sa.Column("reporters_vote", sa.Integer, nullable=False),
    sa.Column("maintainers_vote", sa.Integer, nullable=False),
    sa.Column("reporter_id", sa.BigInteger),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("counts_after", sa.BigInteger),
    sa.Column("can_write", sa.JSON, nullable=False),
    sa.Column("statements", sa.Text, nullable=False, server_default=""),
)


@dataclass(frozen=True)
class Ballot:
    """The votes on one verdict. When an edit changes the verdict, a new ballot replaces this one."""

    repository_id: int
    issue_number: int
    repository: str
    comment_id: int
    # None for a comment from before these were recorded. The cause is None too where the bot only asked.
    kind: str | None
    cause: str | None
    opened_at: float
    # When the comment is next looked at. None once it is too old for that.
    due_at: float | None
    # By anyone but bots.
    up: int = 0
    down: int = 0
    # 1, -1 or 0.
    reporters_vote: int = 0
    # The 👍 less the 👎 of those with write access.
    maintainers_vote: int = 0
    reporter_id: int | None = None
    # GitHub's two counts when the voters were last listed.
    summary: str = "0 0"
    # Reactions up to this id were for an earlier verdict. None while that id is still to be found.
    counts_after: int | None = 0
    # By user id, for the voters who have been looked up.
    can_write: dict[str, bool] = field(default_factory=dict)
    # The ids of the statements that the comment shows, apart by spaces.
    statements: str = ""


@dataclass(frozen=True)
class VoteTotal:
    # The id of a kind or of a cause.
    name: str
    issues: int
    up: int
    down: int


def save_ballot(engine: sa.Engine, ballot: Ballot) -> None:
    with engine.begin() as connection:
        upsert(connection, ballots, asdict(ballot))


def due_repositories(connection: sa.Connection, now: float) -> list[int]:
    """The one that has waited longest comes first."""
    query = sa.select(ballots.c.repository_id).where(ballots.c.due_at <= now).group_by("repository_id")
    return list(connection.scalars(query.order_by(sa.func.min(ballots.c.due_at), "repository_id")))


def due_ballots(connection: sa.Connection, repository_id: int, now: float, limit: int) -> list[Ballot]:
    query = ballots.select().filter_by(repository_id=repository_id).where(ballots.c.due_at <= now)
    rows = connection.execute(query.order_by("due_at", "issue_number").limit(limit))
    return [Ballot(**row._asdict()) for row in rows]


def put_off(engine: sa.Engine, repository_ids: Iterable[int] | None, until: float) -> None:
    """Leave the comments of these repositories, or of all, alone for a while."""
    update = ballots.update().where(ballots.c.due_at < until).values(due_at=until)
    if repository_ids is not None:
        update = update.where(ballots.c.repository_id.in_(repository_ids))
    with engine.begin() as connection:
        connection.execute(update)


def voted_on(connection: sa.Connection, repository: int | str) -> list[Ballot]:
    """The ballots that hold a vote, by issue number. The repository is given by its id or its name."""
    query = ballots.select().where(*_with_votes(repository)).order_by("issue_number")
    return [Ballot(**row._asdict()) for row in connection.execute(query)]


def vote_totals(
    connection: sa.Connection, repository: int | str | None, by: Literal["kind", "cause"]
) -> list[VoteTotal]:
    """The most 👎 come first. Comments that only asked for more are left out."""
    name, up, down = ballots.c[by], sa.func.sum(ballots.c.up), sa.func.sum(ballots.c.down)
    query = sa.select(name, sa.func.count(), up, down).where(
        *_with_votes(repository), ballots.c.cause.is_not(None)
    )
    return [VoteTotal(*row) for row in connection.execute(query.group_by(name).order_by(down.desc(), name))]


def votes_by_repository(connection: sa.Connection) -> dict[str, tuple[int, int]]:
    """The 👍 and the 👎 of each that has any, by its name in lower case."""
    name, up, down = sa.func.lower(ballots.c.repository), ballots.c.up, ballots.c.down
    query = sa.select(name, sa.func.sum(up), sa.func.sum(down)).where(up + down > 0).group_by(name)
    return {row[0]: (row[1], row[2]) for row in connection.execute(query)}


def voted_down(connection: sa.Connection, repository: str | None, skip: int, limit: int) -> list[Ballot]:
    """The newest comes first."""
    query = ballots.select().where(*_with_votes(repository), ballots.c.down > 0)
    rows = connection.execute(
        query.order_by(ballots.c.opened_at.desc(), ballots.c.comment_id.desc()).offset(skip).limit(limit)
    )
    return [Ballot(**row._asdict()) for row in rows]


def _with_votes(repository: int | str | None) -> tuple[sa.ColumnElement[bool], ...]:
    is_here: sa.ColumnElement[bool] = sa.true()
    if isinstance(repository, int):
        is_here = ballots.c.repository_id == repository
    elif repository:
        is_here = sa.func.lower(ballots.c.repository) == repository.lower()
    return is_here, ballots.c.up + ballots.c.down > 0
