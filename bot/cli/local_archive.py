"""The archive for a command that can do without one, and then loads no database code."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.errors import InputError
from bot.settings import Settings, read_home, read_settings

if TYPE_CHECKING:
    from knowledge.archive.archive import Archive


def local_archive() -> "Archive | None":
    """Creates no database. One that cannot be used is reported, and done without."""
    # On a machine that only diagnoses, not even the settings are loaded.
    if not os.environ.get("TRAINMEDIC_DATABASE_URL") and not read_home().exists():
        return None
    try:
        return _stored_archive(read_settings())
    except InputError as error:
        click.echo(f"Past threads are not searched: {error}", err=True)
        return None


def _stored_archive(settings: Settings) -> "Archive | None":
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
    except sa.exc.DBAPIError as error:
        raise InputError(f"cannot use the database {engine.url}: {str(error.orig).splitlines()[0]}") from None
    finally:
        engine.dispose()
