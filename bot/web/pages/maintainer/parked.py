"""The jobs that were given up, and the button that queues them again."""

from functools import partial

import sqlalchemy as sa
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest

from bot.jobs.health import job_health
from bot.jobs.parking import retry_deliveries
from bot.storage.activity import read_deeds
from bot.storage.deliveries import Status
from bot.web.pages.choices import PER_PAGE, chosen_page
from bot.web.pages.maintainer.done import done
from knowledge.quantities import counted


def add_parked(routes: Blueprint, engine: sa.Engine) -> None:
    @routes.get("/parked")
    def parked() -> str:
        with engine.connect() as connection:
            page = chosen_page(partial(read_deeds, connection, None, Status.FAILED))
            return render_template("maintainer/parked.html", page=page, health=job_health(connection))

    @routes.post("/parked/retry")
    def retry() -> ResponseReturnValue:
        ids = set(request.form.getlist("id", type=int))
        if not 1 <= len(ids) <= PER_PAGE:
            raise BadRequest(f"Name from 1 to {PER_PAGE} jobs, or run trainmedic deliveries --retry all.")
        retried = retry_deliveries(engine, ids)
        return done(
            f"Queued {counted(len(retried), 'job')} again." if retried else "That is parked no longer."
        )
