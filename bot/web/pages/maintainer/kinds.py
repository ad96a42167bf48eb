"""The kinds of crash over time."""

from flask import Blueprint, render_template

from bot.storage.kinds import kinds_by_month
from bot.web.pages.choices import chosen
from bot.web.pages.maintainer.kinds_chart import kinds_chart
from bot.web.pages.repositories import visible_repositories
from classifier.kinds import KINDS
from knowledge.archive.archive import Archive


def add_kinds(routes: Blueprint, archive: Archive) -> None:
    @routes.get("/kinds")
    def kinds() -> str:
        repositories = visible_repositories(archive)
        repository = chosen("repo", repositories)
        with archive.engine.connect() as connection:
            counts = kinds_by_month(connection, repository)
        return render_template(
            "maintainer/kinds.html",
            chart=kinds_chart(counts),
            threads=counts.total(),
            kinds=KINDS,
            repositories=repositories,
            repository=repository,
        )
