"""What the bot said, why it kept quiet, and what it warned of."""

from functools import partial

import sqlalchemy as sa
from flask import Blueprint, render_template, request

from bot.repro.comment import run_in
from bot.repro.records import find_run, jobs_of
from bot.storage.activity import MOST_WARNED, Deed, active_repositories, read_deeds, recent_troubles
from bot.storage.configs import config_problems
from bot.storage.deliveries import Status
from bot.web.pages.choices import chosen, chosen_page
from bot.web.pages.runs import headline


def add_activity(routes: Blueprint, engine: sa.Engine) -> None:
    @routes.get("/activity")
    def activity() -> str:
        named, with_routine = chosen("status", list(Status)), bool(request.args.get("routine"))
        status = Status(named) if named else None
        with engine.connect() as connection:
            repositories = active_repositories(connection)
            repository = chosen("repo", repositories)
            page = chosen_page(partial(read_deeds, connection, repository, status, with_routine=with_routine))
            runs = {deed.id: run for deed in page.rows if (run := _run_of(connection, deed))}
        return render_template(
            "maintainer/activity.html",
            page=page,
            runs=runs,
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


def _run_of(connection: sa.Connection, deed: Deed) -> tuple[int, str] | None:
    """The id and the present state of the run that a command started."""
    number = run_in(deed.reply or "")
    run = find_run(connection, number) if number else None
    if not run or run.post.issue_number != deed.issue_number:
        return None
    return run.id, headline(run, jobs_of(connection, run.id))
