"""The database of a command. Its code is loaded only when it is opened, which `--help` never does."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.errors import InputError
from bot.settings import read_home, read_settings

if TYPE_CHECKING:
    import sqlalchemy as sa

    from knowledge.archive.archive import Archive


def open_engine() -> "sa.Engine":
    """The database of the settings, made or upgraded if need be. It is closed when the command ends."""
    from bot.storage.schema import prepare_database

    engine = prepare_database(read_settings())
    click.get_current_context().call_on_close(engine.dispose)
    return engine


def open_archive() -> "Archive":
    from knowledge.archive.archive import Archive

    return Archive(open_engine())


def archive_if_any() -> "Archive | None":
    """Creates no database. One that cannot be used is reported, and done without."""
    # On a machine that only diagnoses, not even the settings are loaded.
    if not os.environ.get("TRAINMEDIC_DATABASE_URL") and not read_home().exists():
        return None
    try:
        return _filled_archive(read_settings().database_url)
    except InputError as error:
        click.echo(f"Past threads are not searched: {error}", err=True)
        return None


def _filled_archive(url: str) -> "Archive | None":
    if url.startswith("sqlite:///") and not Path(url.removeprefix("sqlite:///")).exists():
        return None

    import sqlalchemy as sa

    from knowledge.archive.tables import search_entries
    from knowledge.database import open_database

    engine = open_database(url)
    try:
        with engine.connect() as connection:
            if not connection.execute(search_entries.select().limit(1)).first():
                return None
        # An older version's archive holds quotes that the upgrade mends.
        return open_archive()
    except sa.exc.DBAPIError as error:
        raise InputError(f"cannot use the database {engine.url}: {str(error.orig).splitlines()[0]}") from None
    finally:
        engine.dispose()
