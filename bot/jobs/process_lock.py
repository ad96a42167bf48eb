"""The name under which DBOS records a job process's running jobs, and the lock on that name.

Whoever holds the lock knows that its last holder is gone, and may run that one's jobs again. SQLite has only
one such name. On PostgreSQL a lock is lost with its connection, while its holder may live on. So the holder
checks the connection all the time and ends itself when in doubt, and its successors wait a moment longer.
"""

import itertools
import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import sqlalchemy as sa

from bot.storage.locks import file_lock, try_lock

log = logging.getLogger(__name__)

# Not the host's name: a new container must resume the jobs of the one that it replaces.
_FIRST_NAME = "jobs"
_CHECK_SECONDS = 0.25
_HANDOVER_SECONDS = 2
# A holder that is frozen or cut off loses its lock after the one, and has given up after the other.
_IDLE_SESSION_SECONDS = 30
_UNCONFIRMED_SECONDS = 20


class ProcessLock:
    """Making one waits for the database and for a free name. It is held until the process ends."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._free_at = 0.0
        if engine.dialect.name == "sqlite":
            self.name, self._lock = _FIRST_NAME, file_lock(engine, _FIRST_NAME)
            self._lock.acquire()
            return
        self.name, connection = self._wait_for_a_name()
        self._confirmed_at = time.monotonic()
        self._free_at = self._confirmed_at + _HANDOVER_SECONDS
        threading.Thread(target=self._keep_checking, args=[connection], daemon=True).start()
        threading.Thread(target=self._end_when_unsure, daemon=True).start()

    def wait_out_last_holder(self) -> None:
        time.sleep(max(0, self._free_at - time.monotonic()))

    @contextmanager
    def holding_if_vacant(self, other: str) -> Iterator[bool]:
        """Whether another name's holder is gone. If so, nobody takes that name until the block ends."""
        if self._engine.dialect.name == "sqlite":
            yield True
            return
        with self._own_connection() as connection:
            if is_vacant := try_lock(connection, other):
                time.sleep(_HANDOVER_SECONDS)
                connection.execute(sa.select(1))
            yield is_vacant

    def _wait_for_a_name(self) -> tuple[str, sa.Connection]:
        names = itertools.chain([_FIRST_NAME], (f"{_FIRST_NAME}-{n}" for n in itertools.count(2)))
        for attempt in itertools.count():
            try:
                connection = self._own_connection()
                break
            except sa.exc.DBAPIError as error:
                if attempt % 60 == 0:
                    log.error("the jobs are waiting for the database: %s", error.orig)
                time.sleep(0.5)
        return next(name for name in names if try_lock(connection, name)), connection

    def _own_connection(self) -> sa.Connection:
        connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        connection.detach()
        if (connection.dialect.server_version_info or ()) >= (14,):
            connection.exec_driver_sql(f"SET idle_session_timeout = '{_IDLE_SESSION_SECONDS}s'")
        return connection

    def _keep_checking(self, connection: sa.Connection) -> None:
        while True:
            asked_at = time.monotonic()
            try:
                connection.exec_driver_sql("SELECT 1")
            except Exception:
                self._end("the connection that held it is lost")
            self._confirmed_at = asked_at
            time.sleep(_CHECK_SECONDS)

    def _end_when_unsure(self) -> None:
        while time.monotonic() < self._confirmed_at + _UNCONFIRMED_SECONDS:
            time.sleep(_CHECK_SECONDS)
        self._end("the database does not confirm it")

    def _end(self, why: str) -> NoReturn:
        log.error("giving up the lock of %s, since %s; its jobs will be resumed", self.name, why)
        os._exit(1)
