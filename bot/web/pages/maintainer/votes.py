"""The 👍 and 👎 on the bot's diagnoses."""

from functools import partial

import sqlalchemy as sa
from flask import Blueprint, render_template

from bot.storage.ballots import Ballot, vote_totals, voted_down, votes_by_repository
from bot.storage.previews import posted_diagnosis
from bot.web.pages.choices import chosen, chosen_page
from knowledge.answers.store import read_rulings

_MOST_COUNTED = 200


def add_votes(routes: Blueprint, engine: sa.Engine) -> None:
    @routes.get("/votes")
    def votes() -> str:
        with engine.connect() as connection:
            totals = votes_by_repository(connection)
            repository = chosen("repo", totals)
            counts = [count for name, count in totals.items() if repository in (None, name)]
            page = chosen_page(partial(voted_down, connection, repository))
            return render_template(
                "maintainer/votes.html",
                repositories=totals,
                repository=repository,
                up=sum(up for up, _ in counts),
                down=sum(down for _, down in counts),
                by_kind=vote_totals(connection, repository, "kind"),
                by_cause=vote_totals(connection, repository, "cause"),
                page=page,
                replies=[(b, posted_diagnosis(connection, b.repository, b.issue_number)) for b in page.rows],
            )


def unsettled_votes(connection: sa.Connection, since: float) -> list[Ballot]:
    """The replies that were voted down, and that no maintainer has stood by or put right."""
    return [
        ballot
        for ballot in voted_down(connection, None, 0, _MOST_COUNTED)
        if ballot.opened_at >= since
        and ballot.maintainers_vote <= 0
        and not read_rulings(connection, ballot.repository, ballot.issue_number)
    ]
