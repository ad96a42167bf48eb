"""The archive for a command that can do without one, and then loads no database code."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bot.errors import InputError
from bot.settings import read_settings

if TYPE_CHECKING:
    from knowledge.archive.archive import Archive
    from knowledge.search.similar import Past


def local_pasts(
    rows: Sequence[Mapping[str, Any]], repo: str | None, also: tuple[str, ...] = ()
) -> list["Past | None"]:
    """Where to look for each report, given the "repo", "number" and "before" in its row."""
    if not (archive := _open_if_any()):
        return [None] * len(rows)

    from bot.search_scope import scope_of_row
    from knowledge.search.scope import Scope
    from knowledge.search.similar import Past

    default = Scope(repo, private=True, also=also)
    return [
        Past(
            archive, scope_of_row(row, place, default), n if isinstance(n := row.get("number"), int) else None
        )
        for place, row in enumerate(rows, 1)
    ]


def _open_if_any() -> "Archive | None":
    """Creates no database. One that cannot be used is reported, and done without."""
    try:
        settings = read_settings()
    except InputError as error:
        _warn(str(error))
        return None
    url = settings.database_url
    if url.startswith("sqlite:///") and not Path(url.removeprefix("sqlite:///")).exists():
        return None

    import sqlalchemy as sa

    from bot.storage.schema import prepare_database
    from knowledge.archive.archive import Archive
    from knowledge.archive.tables import search_entries
    from knowledge.database import open_database

    engine = open_database(url)
    try:
        with engine.connect() as connection:
            if not connection.execute(search_entries.select().limit(1)).first():
                return None
        # An older version's archive holds quotes that the upgrade mends.
        return Archive(prepare_database(settings))
    except InputError as error:
        _warn(str(error))
        return None
    except sa.exc.DBAPIError as error:
        _warn(f"cannot use the database {engine.url}: {str(error.orig).splitlines()[0]}")
        return None
    finally:
        engine.dispose()


def _warn(cause: str) -> None:
    click.echo(f"Past threads are not searched: {cause}", err=True)
