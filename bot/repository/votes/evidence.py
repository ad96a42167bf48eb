"""Which votes training may hear: those of maintainers, and of an issue's own reporter. No onlooker's."""

import sqlalchemy as sa

from bot.storage.ballots import voted_on
from bot.storage.trackers import tracker_named
from knowledge.learning.lessons import Vote


def trusted_votes(engine: sa.Engine, repository: str) -> dict[int, Vote]:
    """By issue number. Anyone can open issues, so a reporter is heard on only one."""
    known_as = tracker_named(engine, repository) or repository
    with engine.connect() as connection:
        ballots = voted_on(connection, known_as)
    votes, heard = {}, set()
    for ballot in ballots:
        if not ballot.kind or not ballot.cause:
            continue
        if ballot.maintainers_vote:
            votes[ballot.issue_number] = Vote(ballot.kind, ballot.maintainers_vote > 0, by_maintainers=True)
        elif ballot.reporters_vote and ballot.reporter_id not in heard:
            heard.add(ballot.reporter_id)
            votes[ballot.issue_number] = Vote(ballot.kind, ballot.reporters_vote > 0, by_maintainers=False)
    return votes
