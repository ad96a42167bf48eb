"""A job process. `trainmedic serve` starts it, with its own process id as the argument."""

import logging
import os
import signal
import sqlite3
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from bot.jobs.activity import Activity
from bot.jobs.process_lock import ProcessLock
from bot.log import start_logging
from bot.settings import Settings, read_settings
from bot.storage.heartbeats import beat, drop_heartbeat
from knowledge.database import open_database

log = logging.getLogger("bot.jobs")

_CONNECTIONS = 12
_BEAT_SECONDS = 5
_LOOK_SECONDS = 2
_GRACE_SECONDS = 5
_NICENESS = 5


def main(server_pid: int) -> None:
    threading.Thread(target=_die_with, args=[server_pid], daemon=True).start()
    settings = read_settings()
    start_logging(settings)
    engine = open_database(settings.database_url, _CONNECTIONS)
    if engine.dialect.name == "sqlite":
        sa.event.listen(engine, "connect", _spare_the_disk)
    try:
        _run_jobs(settings, engine, ProcessLock(engine))
    except sa.exc.DBAPIError as error:
        log.error("the job process cannot use the database: %s", error.orig)
    except Exception:
        log.exception("the job process has crashed")
    else:
        os._exit(0)
    # A job that is still running must not outlive the lock, so no thread is waited for.
    os._exit(1)


def _run_jobs(settings: Settings, engine: sa.Engine, lock: ProcessLock) -> None:
    # Only now, since a process that waits for its lock needs none of this memory.
    from dbos import DBOS

    from bot.jobs.takeover import Takeover
    from bot.jobs.workflows import launch
    from bot.repository.knowledge import release_index
    from knowledge.causes.base import load_knowledge
    from knowledge.releases.statements import warm_up

    # Or each of the first jobs would load them for itself, all at once.
    load_knowledge()
    warm_up(release_index())
    activity = Activity()
    takeover = Takeover(engine, lock, activity)
    lock.wait_out_last_holder()
    stopping = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())

    def report() -> None:
        beat(engine, lock.name, activity.worked_at, activity.busy_since())

    def check_jobs() -> None:
        if not takeover.check_jobs():
            log.error("the end of a job could not be recorded; this process makes way for a new one")
            stopping.set()

    report()
    _leave_the_cores_to_webhooks()
    launch(settings, engine, lock.name, activity)
    for seconds, duty in ((_BEAT_SECONDS, report), (_LOOK_SECONDS, check_jobs)):
        threading.Thread(target=_repeat, args=[duty, seconds, stopping], daemon=True).start()
    log.info("running jobs in process %d, as %s", os.getpid(), lock.name)
    while not stopping.is_set():
        time.sleep(0.1)
    log.info("stopping the jobs")
    # DBOS stops taking jobs at once. Its own wait would be for the periodic jobs too, and in whole seconds.
    threading.Thread(target=DBOS.destroy, kwargs={"workflow_completion_timeout_sec": 60}, daemon=True).start()
    _let_attempts_end(activity)
    with suppress(sa.exc.SQLAlchemyError):
        drop_heartbeat(engine, lock.name)
    log.info("the job process has stopped; jobs left to be resumed: %d", len(activity.jobs()))


def _spare_the_disk(connection: sqlite3.Connection, _record: object) -> None:
    # A power cut may undo a job's last steps, which are then repeated. A webhook does wait for the disk.
    connection.execute("PRAGMA synchronous=NORMAL")
    connection.execute("PRAGMA wal_autocheckpoint=1000")


def _leave_the_cores_to_webhooks() -> None:
    """A webhook has ten seconds, and a job can wait. The threads that start from here on inherit it."""
    os.nice(_NICENESS)
    # Linux may share the cores by session first, and then niceness counts only within each.
    if os.getsid(0) == os.getpid():
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(_NICENESS))


def _repeat(duty: Callable[[], None], seconds: float, stopping: threading.Event) -> None:
    is_failing = False
    while not stopping.is_set():
        try:
            duty()
            is_failing = False
        except Exception as error:
            if not is_failing and not stopping.is_set():
                if isinstance(error, sa.exc.DBAPIError):
                    log.error("cannot use the database: %s", error.orig)
                else:
                    log.exception("internal error")
            is_failing = True
        stopping.wait(seconds)


def _let_attempts_end(activity: Activity) -> None:
    deadline = time.monotonic() + _GRACE_SECONDS
    # A job may be on its way to a thread, and one that has ended is still to be recorded.
    time.sleep(0.2)
    while activity.busy_since() and time.monotonic() < deadline:
        time.sleep(0.05)
    time.sleep(0.2)


def _die_with(server_pid: int) -> None:
    """Leave no orphan holding the lock when the server is killed."""
    while os.getppid() == server_pid:
        time.sleep(0.2)
    os._exit(1)


if __name__ == "__main__":
    main(int(sys.argv[1]))
