"""Which comments are looked at for votes, and when: often while they are new, and never once they are old."""

from dataclasses import replace

import sqlalchemy as sa

from bot.storage.ballots import Ballot, ballots, save_ballot
from bot.storage.conversations import conversations
from bot.storage.tables import posts, trackers

_DAY = 86_400
_SHORTEST_WAIT = 600
_LONGEST_WAIT = 14 * _DAY
_OPEN_SECONDS = 90 * _DAY


def next_look(opened_at: float, now: float) -> float | None:
    """After half of the comment's age."""
    age = now - opened_at
    return None if age >= _OPEN_SECONDS else now + min(max(_SHORTEST_WAIT, age / 2), _LONGEST_WAIT)


def open_ballots(engine: sa.Engine, now: float) -> None:
    """Give each new diagnosis, and each changed verdict, a ballot. GitHub is not asked."""
    name = sa.func.coalesce(trackers.c.name, conversations.c.repository)
    tables = (
        posts.join(conversations, _same_issue(conversations))
        .outerjoin(ballots, _same_issue(ballots))
        .outerjoin(trackers, trackers.c.id == posts.c.repository_id)
    )
    is_known = ballots.c.comment_id.is_not_distinct_from(posts.c.comment_id)
    has_changed = conversations.c.kind.is_not(None) & (
        ballots.c.kind.is_distinct_from(conversations.c.kind)
        | ballots.c.cause.is_distinct_from(conversations.c.cause)
        # A ballot from before statements were recorded keeps its votes.
        | ((ballots.c.statements != "") & (ballots.c.statements != conversations.c.statements))
    )
    query = (
        sa.select(posts, name.label("name"), conversations.c.kind, conversations.c.cause)
        .add_columns(conversations.c.statements, is_known.label("is_known"))
        .select_from(tables)
        .where(posts.c.purpose == "diagnosis", posts.c.comment_id.is_not(None))
        .where(~is_known | has_changed)
    )
    present_name = (
        sa.select(trackers.c.name).where(trackers.c.id == ballots.c.repository_id).scalar_subquery()
    )
    with engine.begin() as connection:
        connection.execute(
            ballots.update().where(ballots.c.repository != present_name).values(repository=present_name)
        )
    with engine.connect() as connection:
        rows = connection.execute(query).all()
    for row in rows:
        key = row.repository_id, row.issue_number, row.name, row.comment_id, row.kind, row.cause
        if row.is_known:
            # It is looked at right away, to tell the votes on the old verdict from those to come.
            ballot = Ballot(*key, opened_at=now, due_at=now, counts_after=None)
        else:
            opened_at = min(row.written_at or now, now)
            ballot = Ballot(*key, opened_at=opened_at, due_at=opened_at + _SHORTEST_WAIT)
        save_ballot(engine, replace(ballot, statements=row.statements or ""))


def _same_issue(table: sa.Table) -> sa.ColumnElement[bool]:
    return (table.c.repository_id == posts.c.repository_id) & (table.c.issue_number == posts.c.issue_number)
