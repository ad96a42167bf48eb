"""Putting the maintainer's pages together."""

from functools import cache, partial
from typing import Any
from urllib.parse import quote

from flask import Blueprint

from bot.reply.state import split_state
from bot.settings import Settings
from bot.web.pages.maintainer.activity import add_activity
from bot.web.pages.maintainer.faults import add_faults
from bot.web.pages.maintainer.kinds import add_kinds
from bot.web.pages.maintainer.overview import add_overview
from bot.web.pages.maintainer.parked import add_parked
from bot.web.pages.maintainer.previews import add_previews
from bot.web.pages.maintainer.replay import add_replay
from bot.web.pages.maintainer.rulings import add_rulings, summarise
from bot.web.pages.maintainer.runners import add_runners
from bot.web.pages.maintainer.votes import add_votes
from knowledge.archive.archive import Archive


def maintainer_pages(settings: Settings, archive: Archive) -> Blueprint:
    routes, engine = Blueprint("maintainer", __name__, url_prefix="/maintainer"), archive.engine

    def issue_address(repository: str, number: int) -> str:
        return f"{settings.github.web_url}/{quote(repository)}/issues/{number}"

    @routes.context_processor
    def for_templates() -> dict[str, Any]:
        return {
            "issue_address": issue_address,
            "split_state": split_state,
            "summarise": cache(partial(summarise, archive)),
            "retention_days": settings.retention_days,
        }

    add_overview(routes, settings, engine)
    add_previews(routes, settings, engine)
    for add_from_tables in (add_activity, add_parked, add_votes, add_runners):
        add_from_tables(routes, engine)
    for add_from_archive in (add_rulings, add_replay, add_kinds, add_faults):
        add_from_archive(routes, archive)
    return routes
