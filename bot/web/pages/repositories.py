"""The repositories that a visitor may pick from."""

import sqlalchemy as sa
from flask import g
from werkzeug.exceptions import BadRequest

from knowledge.archive.archive import Archive
from knowledge.archive.index import ANY
from knowledge.archive.tables import search_terms


def visible_repositories(archive: Archive) -> dict[str, int]:
    """With their numbers of threads. Someone who is not signed in learns nothing of private ones."""
    columns = search_terms.c
    query = (
        sa.select(columns.repository, sa.func.sum(columns.threads))
        .where(columns.term == ANY, sa.true() if g.is_signed_in else ~columns.private)
        .group_by(columns.repository)
    )
    with archive.engine.connect() as connection:
        return dict(sorted((name, count) for name, count in connection.execute(query)))


def chosen_repository(name: str | None, visible: dict[str, int]) -> str | None:
    if name and name.lower() not in visible:
        raise BadRequest("No threads of that repository can be searched here. Pick one from the list.")
    return name.lower() if name else None
