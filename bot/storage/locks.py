"""Named locks on the database, which are released when their process dies, however that happens."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock


@contextmanager
def executor_lock(engine: sa.Engine, name: str) -> Iterator[None]:
    """Wait for the lock and hold it."""
    if engine.dialect.name == "sqlite":
        with file_lock(engine, name):
            yield
        return
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        try:
            connection.execute(sa.select(sa.func.pg_advisory_lock(lock_key(name))))
            yield
        finally:
            _unlock(connection, name)


def file_lock(engine: sa.Engine, name: str) -> FileLock:
    return FileLock(f"{Path(str(engine.url.database)).resolve()}.{name}.lock")


def lock_key(name: str) -> sa.Cast[int]:
    return sa.cast(zlib.crc32(f"trainmedic {name}".encode()), sa.BigInteger)


def _unlock(connection: sa.Connection, name: str) -> None:
    try:
        connection.execute(sa.select(sa.func.pg_advisory_unlock(lock_key(name))))
    except sa.exc.SQLAlchemyError:
        # The lock goes with the connection, which must not return to the pool.
        connection.invalidate()
