"""Replies in preview, and the button that posts one. The job process does the posting, and does it once."""

from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict

from bot.errors import InputError
from bot.issues.command import NOT_IN_PREVIEW
from bot.issues.handlers.approval import MOVED_ON
from bot.jobs.health import job_health
from bot.jobs.previews import post_previewed
from bot.settings import Settings
from bot.storage.activity import Deed, active_repositories, latest_approvals, read_deeds
from bot.storage.deliveries import Status
from bot.storage.previews import discard_preview
from bot.web.pages.choices import LARGEST_ID, chosen, chosen_page
from bot.web.pages.maintainer.done import done

_PER_PAGE = 10


@dataclass(frozen=True)
class _Preview:
    deed: Deed
    # The latest try to post it.
    approval: Deed | None
    obstacle: str | None

    @property
    def moved_on(self) -> str | None:
        """What the latest try found on GitHub."""
        reason = (self.approval and self.approval.reason) or ""
        return reason.removeprefix(f"{MOVED_ON}: ") if reason.startswith(MOVED_ON) else None


def add_previews(routes: Blueprint, settings: Settings, engine: sa.Engine) -> None:
    @routes.get("/previews")
    def previews() -> str:
        with engine.connect() as connection:
            repositories = active_repositories(connection)
            repository = chosen("repo", repositories)
            page = chosen_page(partial(read_deeds, connection, repository, Status.PREVIEWED), _PER_PAGE)
            approvals = latest_approvals(connection, [deed.id for deed in page.rows])
            shown = [_Preview(deed, approvals.get(deed.id), _obstacle(settings, deed)) for deed in page.rows]
            health = job_health(connection)
        return render_template(
            "maintainer/previews.html",
            page=page,
            previews=shown,
            repositories=repositories,
            repository=repository,
            health=health,
        )

    @routes.post(f"/previews/<int(max={LARGEST_ID}):number>/post")
    def post(number: int) -> ResponseReturnValue:
        with engine.connect() as connection:
            approval = latest_approvals(connection, [number]).get(number)
        if approval and approval.status in (Status.QUEUED, Status.POSTED):
            return done(f"That reply is {approval.status} already, and is posted only once.")
        try:
            post_previewed(settings, engine, number, anyway="anyway" in request.form)
        except InputError as error:
            raise Conflict(f"Nothing was posted: {error}.") from None
        return done("The reply is queued. It leaves this list once it is posted.")

    @routes.post(f"/previews/<int(max={LARGEST_ID}):number>/discard")
    def discard(number: int) -> ResponseReturnValue:
        with engine.begin() as connection:
            was_there = discard_preview(connection, number)
        return done("The reply is discarded." if was_there else "That reply is in preview no longer.")


def _obstacle(settings: Settings, deed: Deed) -> str | None:
    """What is known to stand in the way before the button is pressed."""
    if not deed.reply or deed.reply.endswith(NOT_IN_PREVIEW):
        return "the command was not run, so it has no answer. Give it again once the bot is live"
    if not settings.github.has_credentials:
        return "the server has neither TRAINMEDIC_GITHUB_TOKEN nor an App's id and key"
    is_listed = settings.repos and settings.serves(deed.repository or "")
    return None if is_listed else f"{deed.repository} is not in TRAINMEDIC_REPOS"
