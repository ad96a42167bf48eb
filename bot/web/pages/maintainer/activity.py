"""What the bot said, why it kept quiet, and what it warned of."""

from functools import partial

import sqlalchemy as sa
from flask import Blueprint, render_template, request

from bot.storage.activity import MOST_WARNED, active_repositories, read_deeds, recent_troubles
from bot.storage.configs import config_problems
from bot.storage.deliveries import Status
from bot.web.pages.choices import chosen, chosen_page


def add_activity(routes: Blueprint, engine: sa.Engine) -> None:
    @routes.get("/activity")
    def activity() -> str:
        named, with_routine = chosen("status", list(Status)), bool(request.args.get("routine"))
        status = Status(named) if named else None
        with engine.connect() as connection:
            repositories = active_repositories(connection)
            repository = chosen("repo", repositories)
            page = chosen_page(partial(read_deeds, connection, repository, status, with_routine=with_routine))
        return render_template(
            "maintainer/activity.html",
            page=page,
            repositories=repositories,
            repository=repository,
            status=status,
            with_routine=with_routine,
        )

    @routes.get("/warnings")
    def warnings() -> str:
        with engine.connect() as connection:
            configs, troubles = config_problems(connection), recent_troubles(connection)
        page = chosen_page(lambda skip, limit: troubles[skip : skip + limit])
        return render_template("maintainer/warnings.html", configs=configs, page=page, most=MOST_WARNED)
