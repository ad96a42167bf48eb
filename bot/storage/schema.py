"""Creating the database, and bringing it up to date."""

import importlib
import logging
import pkgutil
import stat
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from bot.errors import InputError
from bot.settings import Settings
from bot.storage import tables
from knowledge.answers import store as answer_tables
from knowledge.archive import tables as archive_tables
from knowledge.database import open_database
from knowledge.learning import tables as learning_tables

log = logging.getLogger(__name__)

_MIGRATIONS = Path(__file__).with_name("migrations")
_OLDEST_REVISION = "0013"
# Servers that start together take turns, and all but the first find nothing to do.
_MIGRATION_LOCK = 0x6D696772


def prepare_database(settings: Settings) -> sa.Engine:
    """Open the database, after making the data folder and applying the migrations that it lacks."""
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        _keep_private(settings.home)
    except OSError as error:
        raise InputError(
            f"cannot make the data folder {settings.home} ({error.strerror}): set TRAINMEDIC_HOME"
        ) from None
    try:
        engine = open_database(settings.database_url)
    except (ValueError, sa.exc.ArgumentError):
        # The value is not quoted: it may hold a password.
        raise InputError(
            "TRAINMEDIC_DATABASE_URL cannot be read: check its port, and escape its password"
        ) from None
    try:
        if engine.dialect.name == "sqlite":
            _keep_database_private(Path(str(engine.url.database)))
        if not _is_current(engine):
            _migrate(engine)
        _mend_threads(engine)
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        # The query may hold a password too.
        raise InputError(f"cannot use the database {engine.url.set(query={})}: {cause}") from None
    return engine


def why_not_migrated(revision: str) -> str:
    """The end of a sentence about a database whose revision no migration knows."""
    if revision < _OLDEST_REVISION:
        return "is from a trainmedic older than 28621c7: open it once with 28621c7 first"
    return "is from a newer trainmedic: upgrade this one"


def _keep_private(path: Path) -> None:
    """Take others' access away. A shared folder such as /tmp, and another user's, are left alone."""
    found = path.stat()
    if found.st_mode & 0o077 and not found.st_mode & stat.S_ISVTX:
        with suppress(PermissionError):
            path.chmod(found.st_mode & 0o7700)


def _keep_database_private(file: Path) -> None:
    """SQLite gives a new log the mode of the database. Where the file cannot be made, it names the cause."""
    with suppress(OSError):
        file.touch(mode=0o600, exist_ok=False)
    for part in (file, Path(f"{file}-wal"), Path(f"{file}-shm")):
        if part.is_file():
            with suppress(FileNotFoundError):
                _keep_private(part)


def _mend_threads(engine: sa.Engine) -> None:
    with engine.connect() as connection:
        count = connection.scalar(sa.select(sa.func.count()).select_from(archive_tables.outdated_threads))
    if count:
        # Only now, since it loads the models.
        from bot.storage.quotes import writable_archive

        log.info("reading the %d stored threads again after an upgrade", count)
        writable_archive(engine).reread_outdated()


def _is_current(engine: sa.Engine) -> bool:
    """It takes no lock. The name of a migration's file begins with its revision."""
    newest = max(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/*.py"))
    with engine.connect() as connection:
        if not sa.inspect(connection).has_table("alembic_version"):
            return False
        return _revision(connection) == newest


def _revision(connection: sa.Connection) -> str:
    return str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))


def _migrate(engine: sa.Engine) -> None:
    # Only now, since loading it would add a tenth of a second to every command.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # Python's sqlite3 would commit each CREATE by itself, and a kill would leave half a schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        try:
            if sa.inspect(connection).has_table("alembic_version"):
                command.upgrade(config, "head")
            else:
                create_tables(connection)
                command.stamp(config, "head")
        except CommandError:
            raise InputError(f"the database {why_not_migrated(_revision(connection))}") from None


def create_tables(connection: sa.Connection) -> None:
    # Many a table is defined beside its queries.
    for module in pkgutil.iter_modules([str(_MIGRATIONS.parent)], "bot.storage."):
        importlib.import_module(module.name)
    for owner in (tables, answer_tables, archive_tables, learning_tables):
        owner.metadata.create_all(connection)
    archive_tables.create_full_text(connection)
