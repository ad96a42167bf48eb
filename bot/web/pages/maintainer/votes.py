"""The 👍 and 👎 on the bot's diagnoses."""

from functools import partial

import sqlalchemy as sa
from flask import Blueprint, render_template

from bot.storage.ballots import vote_totals, voted_down, votes_by_repository
from bot.web.pages.choices import chosen_page, one_repository


def add_votes(routes: Blueprint, engine: sa.Engine) -> None:
    @routes.get("/votes")
    def votes() -> str:
        with engine.connect() as connection:
            totals = votes_by_repository(connection)
            repository = one_repository(totals, totals) or ""
            return render_template(
                "maintainer/votes.html",
                repositories=totals,
                repository=repository,
                by_kind=vote_totals(connection, repository, "kind"),
                by_cause=vote_totals(connection, repository, "cause"),
                page=chosen_page(partial(voted_down, connection, repository)),
            )
