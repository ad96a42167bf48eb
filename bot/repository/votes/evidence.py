"""Which votes are heard: those of maintainers, and of an issue's own reporter. No onlooker's."""

from collections import defaultdict

import sqlalchemy as sa

from bot.storage.ballots import voted_on
from bot.storage.trackers import tracker_named
from knowledge.answers.store import read_rulings
from knowledge.learning.lessons import Vote


def trusted_votes(engine: sa.Engine, repository: str) -> dict[int, Vote]:
    """By issue number. Anyone can open issues, so a reporter is heard on only one."""
    known_as = tracker_named(engine, repository) or repository
    with engine.connect() as connection:
        ballots, rulings = voted_on(connection, known_as), read_rulings(connection, repository)
    votes, heard = {}, set()
    for ballot in ballots:
        if not ballot.kind or not ballot.cause:
            continue
        if ballot.maintainers_vote:
            votes[ballot.issue_number] = Vote(ballot.kind, ballot.maintainers_vote > 0, by_maintainers=True)
        elif ballot.reporters_vote and ballot.reporter_id not in heard:
            heard.add(ballot.reporter_id)
            votes[ballot.issue_number] = Vote(ballot.kind, ballot.reporters_vote > 0, by_maintainers=False)
    return votes | {r.number: Vote(r.kind, False, by_maintainers=True) for r in rulings if r.kind}


def statement_votes(engine: sa.Engine, repository: str) -> dict[str, float]:
    """By id, a vote for each issue. `/medic wrong` is a 👎, and all reporters together have one vote."""
    known_as = tracker_named(engine, repository) or repository
    with engine.connect() as connection:
        ballots, rulings = voted_on(connection, known_as), read_rulings(connection, repository)
    wrong = {ruling.number: ruling.held for ruling in rulings if ruling.held}
    maintainers, reporters = defaultdict[str, float](float), defaultdict[str, float](float)
    for ballot in ballots:
        for name in set(ballot.statements.split()).difference(wrong.get(ballot.issue_number, ())):
            maintainers[name] += _at_most_one(ballot.maintainers_vote)
            reporters[name] += 0 if ballot.maintainers_vote else ballot.reporters_vote / 2
    for name in (name for held in wrong.values() for name in held):
        maintainers[name] -= 1
    return {name: count + _at_most_one(reporters[name]) for name, count in maintainers.items()}


def _at_most_one(votes: float) -> float:
    return max(-1, min(1, votes))
