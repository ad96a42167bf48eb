"""Letting webhooks write to SQLite ahead of the jobs.

SQLite has one writer at a time, and no line for the others: they sleep and try again. Against a dozen busy
job threads, a webhook can lose for seconds. So those threads write one at a time, and not while a webhook
signals that it is waiting. This is courtesy with a time limit: SQLite's own lock keeps the data right.
"""

import fcntl
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

_WRITES = ("INSERT", "UPDATE", "DELETE", "BEGIN")
_MOST_COURTESY_SECONDS = 2
# A writer gives up the GIL with each call into SQLite, and would wait 5 ms a thread to get it back.
_WRITERS_SWITCH_INTERVAL = 0.0001


@contextmanager
def right_of_way(engine: sa.Engine) -> Iterator[None]:
    """Keep the job process from beginning to write, for the length of the block."""
    if engine.dialect.name != "sqlite":
        yield
        return
    with _folder_of(engine) as folder:
        _try_lock(folder, fcntl.LOCK_SH)
        yield


def give_way(engine: sa.Engine) -> None:
    """Call it in the job process, before the engine's first use."""
    if engine.dialect.name != "sqlite":
        return
    turn, usual_interval = threading.Lock(), sys.getswitchinterval()

    @sa.event.listens_for(engine, "connect")
    def spare_the_disk(connection: sqlite3.Connection, _record: object) -> None:
        # A power cut may undo a job's last steps, which are then repeated. A webhook does wait for the disk.
        connection.execute("PRAGMA synchronous=NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint=1000")

    @sa.event.listens_for(engine, "before_cursor_execute")
    def wait_for_turn(connection: sa.Connection, cursor: sqlite3.Cursor, statement: str, *_rest: Any) -> None:
        if cursor.connection.in_transaction or not statement.lstrip()[:6].upper().startswith(_WRITES):
            return
        if "has_turn" not in connection.info and turn.acquire(timeout=_MOST_COURTESY_SECONDS):
            connection.info["has_turn"] = True
            _wait_for_webhooks(engine)
            sys.setswitchinterval(_WRITERS_SWITCH_INTERVAL)

    # These come after the commit, which the events of a transaction do not.
    @sa.event.listens_for(engine, "checkin")
    @sa.event.listens_for(engine, "invalidate")
    def end_turn(_connection: object, record: sa.pool.ConnectionPoolEntry, *_error: object) -> None:
        if record.info.pop("has_turn", False):
            sys.setswitchinterval(usual_interval)
            turn.release()


def _wait_for_webhooks(engine: sa.Engine) -> None:
    deadline = time.monotonic() + _MOST_COURTESY_SECONDS
    with _folder_of(engine) as folder:
        while not _try_lock(folder, fcntl.LOCK_EX) and time.monotonic() < deadline:
            time.sleep(0.002)


@contextmanager
def _folder_of(engine: sa.Engine) -> Iterator[int | None]:
    """The signal is a lock on the database's folder, which needs no room on the disk."""
    folder = None
    with suppress(OSError):
        folder = os.open(Path(str(engine.url.database)).parent, os.O_RDONLY)
    try:
        yield folder
    finally:
        if folder is not None:
            os.close(folder)


def _try_lock(folder: int | None, kind: int) -> bool:
    """False only if somebody else holds it. Where folders cannot be locked, nobody gives way."""
    try:
        if folder is not None:
            fcntl.flock(folder, kind | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True
