"""Reading the votes for the maintainer's pages."""

import sqlalchemy as sa

from bot.storage.ballots import Ballot, ballots


def votes_by_repository(connection: sa.Connection) -> dict[str, tuple[int, int]]:
    """The 👍 and the 👎 of each that has any, by its name in lower case."""
    name, up, down = sa.func.lower(ballots.c.repository), ballots.c.up, ballots.c.down
    query = sa.select(name, sa.func.sum(up), sa.func.sum(down)).where(up + down > 0).group_by(name)
    return {row[0]: (row[1], row[2]) for row in connection.execute(query)}


def voted_down(connection: sa.Connection, repository: str, skip: int, limit: int) -> list[Ballot]:
    """The newest issue comes first."""
    is_here = sa.func.lower(ballots.c.repository) == repository.lower()
    query = ballots.select().where(is_here, ballots.c.down > 0).order_by(ballots.c.issue_number.desc())
    return [Ballot(**row._asdict()) for row in connection.execute(query.offset(skip).limit(limit))]
