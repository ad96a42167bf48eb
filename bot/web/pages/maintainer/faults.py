"""The errors that training has seen recur: those with no fix, and those with a draft cause."""

from functools import partial

from flask import Blueprint, render_template

from bot.web.pages.maintainer.choices import chosen_page, one_repository
from bot.web.pages.repositories import visible_repositories
from knowledge.archive.archive import Archive
from knowledge.causes.files import CAUSES_FOLDER
from knowledge.learning.results import Sort, count_faults, mined_at, read_faults


def add_faults(routes: Blueprint, archive: Archive) -> None:
    def show(sort: Sort, template: str) -> str:
        repositories = visible_repositories(archive)
        with archive.engine.connect() as connection:
            times = mined_at(connection)
            repository = one_repository(repositories, count_faults(connection, sort) or times)
            page = chosen_page(partial(read_faults, connection, repository or "", sort))
        return render_template(
            template,
            page=page,
            repositories=repositories,
            repository=repository,
            made_at=times.get(repository or ""),
            folder=CAUSES_FOLDER,
        )

    @routes.get("/crashes")
    def crashes() -> str:
        return show("unfixed", "maintainer/crashes.html")

    @routes.get("/drafts")
    def drafts() -> str:
        return show("draft", "maintainer/drafts.html")
