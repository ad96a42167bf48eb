"""A round of collecting votes. Reactions have no webhook, so the comments are polled."""

import logging
import time
from dataclasses import replace
from functools import lru_cache

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.errors import GitHubError, Refused, TryLater
from bot.repository.sync.rounds import RESERVE
from bot.repository.votes.counting import recount
from bot.repository.votes.schedule import next_look, open_ballots
from bot.settings import Settings
from bot.storage.ballots import Ballot, due_ballots, due_repositories, put_off, save_ballot

log = logging.getLogger(__name__)

# Of one repository's comments, in one round.
MOST_COMMENTS = 30
_SECONDS_AFTER_TROUBLE = 3600

# An App's tokens are kept from round to round.
_account = lru_cache(maxsize=1)(Account)


def collect_votes(settings: Settings, engine: sa.Engine) -> None:
    """Look at the comments that are due. A failure at GitHub puts off only the repository concerned."""
    if not settings.github.has_credentials:
        return
    now = time.time()
    open_ballots(engine, now)
    with engine.connect() as connection:
        repository_ids = due_repositories(connection, now)
    for repository_id in repository_ids:
        with engine.connect() as connection:
            due = due_ballots(connection, repository_id, now, MOST_COMMENTS)
        if not due or not settings.serves(due[0].repository):
            continue
        try:
            _collect(_account(settings.github), engine, due)
        except TryLater as error:
            # A token has one rate limit for all repositories.
            put_off(engine, [repository_id] if settings.github.app else None, time.time() + error.seconds)
        except GitHubError as error:
            log.warning("the votes in %s are left for an hour: %s", due[0].repository, error)
            put_off(engine, [repository_id], time.time() + _SECONDS_AFTER_TROUBLE)


def _collect(account: Account, engine: sa.Engine, due: list[Ballot]) -> None:
    def save(ballot: Ballot, at_least: float = 0) -> None:
        due_at = next_look(ballot.opened_at, time.time())
        save_ballot(engine, replace(ballot, due_at=due_at and max(due_at, time.time() + at_least)))

    with account.connect(due[0].repository) as github:
        for ballot in due:
            try:
                save(recount(github, ballot))
            except TryLater:
                raise
            except GitHubError as error:
                # It goes behind the others, so that one comment that always fails holds none of them up.
                save(ballot, at_least=2 * _SECONDS_AFTER_TROUBLE)
                if not isinstance(error, Refused) or error.status not in (404, 410):
                    raise
            if seconds := github.seconds_until_spare(RESERVE):
                raise TryLater("the rest of the hour's requests are kept for answers", seconds)
