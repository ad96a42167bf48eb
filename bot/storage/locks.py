"""Named locks on the database, which are released when their process dies, however that happens."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock


@contextmanager
def named_lock(engine: sa.Engine, name: str) -> Iterator[None]:
    """Wait for the lock and hold it."""
    if engine.dialect.name == "sqlite":
        with file_lock(engine, name):
            yield
        return
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        try:
            connection.execute(sa.select(sa.func.pg_advisory_lock(_key(name))))
            yield
        finally:
            _unlock(connection, name)


def try_lock(connection: sa.Connection, name: str) -> bool:
    return bool(connection.scalar(sa.select(sa.func.pg_try_advisory_lock(_key(name)))))


def file_lock(engine: sa.Engine, name: str) -> FileLock:
    return FileLock(f"{Path(str(engine.url.database)).resolve()}.{name}.lock")


def _key(name: str) -> sa.Cast[int]:
    return sa.cast(zlib.crc32(f"trainmedic {name}".encode()), sa.BigInteger)


def _unlock(connection: sa.Connection, name: str) -> None:
    try:
        connection.execute(sa.select(sa.func.pg_advisory_unlock(_key(name))))
    except sa.exc.SQLAlchemyError:
        # The lock goes with the connection, which must not return to the pool.
        connection.invalidate()
