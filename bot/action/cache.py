"""The archive as one file in the Actions cache. A job works on a copy, and can do without."""

import gzip
import logging
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from dbos import DBOS

from bot.errors import InputError
from bot.settings import Settings
from bot.storage.schema import prepare_database
from knowledge.archive import tables as archive_tables
from knowledge.learning import tables as learning_tables

log = logging.getLogger(__name__)

# Packed for the sake of gzip's checksum, which shows damage that SQLite would read without complaint.
FILE_NAME = "archive.db.gz"
# Every other table is emptied. A cache may be days old, so what the bot has done must come from GitHub.
_KEPT = {
    *archive_tables.metadata.tables,
    *learning_tables.metadata.tables,
    *(
        "alembic_version",
        "changes",
        "configs",
        "dbos_migrations",
        "listed_issues",
        "missed_files",
        "sqlite_sequence",
        "trackers",
    ),
}


def open_archive(settings: Settings, cache: Path | None) -> sa.Engine:
    """A database in `settings.home`, with the cache's archive if that is sound."""
    if cache and (cache / FILE_NAME).exists():
        try:
            with gzip.open(cache / FILE_NAME) as packed, _database(settings).open("wb") as copy:
                shutil.copyfileobj(packed, copy)
            return _prepare(settings)
        except (EOFError, InputError, OSError, sa.exc.DBAPIError, zlib.error) as error:
            log.warning("the cached archive cannot be used, so this job starts without one: %s", error)
            for file in settings.home.glob(f"{_database(settings).name}*"):
                file.unlink()
    return _prepare(settings)


def save_archive(settings: Settings, cache: Path) -> None:
    snapshot = settings.home / "snapshot.db"
    with closing(sqlite3.connect(_database(settings))) as live, closing(sqlite3.connect(snapshot)) as copy:
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=OFF")
        for (name,) in copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if name not in _KEPT and not name.startswith(archive_tables.FULL_TEXT):
                copy.execute(f'DELETE FROM "{name}"')
        copy.commit()
        # Or the deleted rows would stay in the file.
        copy.execute("VACUUM")
    cache.mkdir(parents=True, exist_ok=True)
    draft = cache / f"{FILE_NAME}.new"
    with snapshot.open("rb") as plain, gzip.open(draft, "wb", compresslevel=1) as packed:
        shutil.copyfileobj(plain, packed)
    draft.replace(cache / FILE_NAME)


def _prepare(settings: Settings) -> sa.Engine:
    engine = prepare_database(settings)
    # The handlers queue work for a server's job process. Nothing takes it here, but its tables must be there.
    DBOS.migrate(settings.database_url)
    return engine


def _database(settings: Settings) -> Path:
    return Path(settings.database_url.removeprefix("sqlite:///"))
