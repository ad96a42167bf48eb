"""The runners, and what each is doing."""

import sqlalchemy as sa
from flask import Blueprint, render_template

from bot.storage.runners import all_runners, runs_by_runner, waiting_jobs


def add_runners(routes: Blueprint, engine: sa.Engine) -> None:
    @routes.get("/runners")
    def runners() -> str:
        with engine.connect() as connection:
            return render_template(
                "maintainer/runners.html",
                runners=all_runners(connection),
                runs=runs_by_runner(connection),
                waiting=waiting_jobs(connection),
            )
