"""Whether the database can be used, and whether its jobs get done."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import bot.storage
from bot.cli.doctor.check import Check
from bot.jobs.health import job_health
from bot.repository.config.amounts import duration
from bot.settings import Settings
from bot.storage.deliveries import Status, count_deliveries, longest_wait
from bot.storage.heartbeats import seconds_since_beat
from bot.storage.periodic_jobs import latest_runs
from bot.storage.schema import why_not_migrated
from knowledge.database import open_database
from knowledge.quantities import counted

_MIB = 1024**2
_LONG_WAIT_SECONDS = 3600
_PERIODIC_FAILURES = 3


def check_database(settings: Settings) -> Iterator[Check]:
    yield _folder(settings.home)
    with checked_database(settings) as (found, engine):
        yield found
        if engine:
            file = _sqlite_file(engine.url)
            if file and file.parent != settings.home:
                yield _folder(file.parent)
            with engine.connect() as connection:
                yield from _jobs(connection)


@contextmanager
def checked_database(settings: Settings) -> Iterator[tuple[Check, sa.Engine | None]]:
    """The engine is None unless the database is there and up to date, and the check says why."""
    try:
        url = sa.make_url(settings.database_url)
    except (ValueError, sa.exc.ArgumentError):
        # The value is not quoted: it may hold a password.
        remedy = "TRAINMEDIC_DATABASE_URL cannot be read: check its port, and escape its password"
        yield Check("connection", "fail", remedy), None
        return
    file = _sqlite_file(url)
    name = (
        f"SQLite at {file}" if file else f"PostgreSQL database {url.database} at {url.host or 'its socket'}"
    )
    if file and not os.path.exists(file):  # noqa: PTH110 - Path.exists raises where access is denied
        if file.parent == settings.home or os.access(file.parent, os.W_OK):
            yield Check("connection", "ok", f"{name}, which `trainmedic serve` will make"), None
        else:
            yield Check("connection", "fail", f"{name} cannot be made: make its folder, for this user"), None
        return
    if not file:
        url = url.update_query_dict({"connect_timeout": "5"})
    engine = open_database(url.render_as_string(hide_password=False))
    try:
        found, is_usable = _schema(engine, name)
        yield found, engine if is_usable else None
    finally:
        engine.dispose()


def _schema(engine: sa.Engine, name: str) -> tuple[Check, bool]:
    try:
        with engine.connect() as connection:
            revision = MigrationContext.configure(connection).get_current_revision()
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        remedy = (
            "Check who may write to it, or restore a backup"
            if engine.dialect.name == "sqlite"
            else "Start it, or correct TRAINMEDIC_DATABASE_URL"
        )
        return Check("connection", "fail", f"{name} cannot be used ({cause}). {remedy}"), False
    if (file := _sqlite_file(engine.url)) and not os.access(file, os.W_OK):
        return Check("connection", "fail", f"{name} is read-only: give it to this user with chown"), False
    scripts = ScriptDirectory(str(Path(bot.storage.__file__).with_name("migrations")))
    if revision is None:
        return Check("connection", "ok", f"{name}, whose tables `trainmedic serve` will make"), False
    if revision == scripts.get_current_head():
        return Check("connection", "ok", f"{name}, up to date"), True
    if revision in {script.revision for script in scripts.walk_revisions()}:
        detail = (
            f"{name} is from an older trainmedic. Back it up; `trainmedic serve` migrates it at its start"
        )
        return Check("connection", "warn", detail), False
    return Check("connection", "fail", f"{name} {why_not_migrated(revision)}"), False


def _sqlite_file(url: sa.URL) -> Path | None:
    return Path(url.database or "").absolute() if url.get_backend_name() == "sqlite" else None


def _folder(folder: Path) -> Check:
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        remedy = "Give it to this user, or set TRAINMEDIC_HOME to another folder"
        return Check("disk", "fail", f"nothing can be written in {folder}. {remedy}")
    free = shutil.disk_usage(nearest).free // _MIB
    if free >= 1024:
        return Check("disk", "ok", f"{free // 1024:,} GiB free for {folder}")
    return Check(
        "disk",
        "warn" if free >= 100 else "fail",
        f"only {free} MiB free for {folder}, and a full disk refuses webhooks. "
        "Make room, or lower TRAINMEDIC_RETENTION_DAYS",
    )


def _jobs(connection: sa.Connection) -> Iterator[Check]:
    counts, silence = count_deliveries(connection), seconds_since_beat(connection)
    queued = counts[Status.QUEUED]
    waiting = f"{counted(queued, 'job')} waiting"
    health = job_health(connection)
    if health.state == "stalled":
        yield Check("job process", "fail", f"stalled: {health.reason}. Read the server's log, and restart it")
    elif health.state == "not running":
        seen = "none is running" if silence is None else f"it was last seen {duration(silence)} ago"
        detail = f"{seen}, with {waiting}. Start `trainmedic serve`, or read its log if it is up"
        yield Check("job process", "fail" if queued else "warn", detail)
    elif (wait := longest_wait(connection)) > _LONG_WAIT_SECONDS:
        remedy = "`trainmedic deliveries --status queued` says what for"
        yield Check("job process", "warn", f"running, with {waiting}, one for {duration(wait)}. {remedy}")
    else:
        yield Check("job process", "ok", f"running, with {waiting}")
    if parked := counts[Status.FAILED]:
        remedy = "`trainmedic deliveries --status failed` says why, and `--retry all` tries again"
        yield Check("parked jobs", "warn", f"{counted(parked, 'job')} kept failing. {remedy}")
    else:
        yield Check("parked jobs", "ok", "none")
    for run in latest_runs(connection):
        if run.failures >= _PERIODIC_FAILURES:
            detail = f"{run.name} has failed {run.failures} times in a row. The server's log says why"
            yield Check("chores", "warn", detail)
