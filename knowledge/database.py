"""The database engine: SQLite in WAL mode, or PostgreSQL."""

import sqlite3

import sqlalchemy as sa

# Every wait ends before the ten seconds that GitHub gives a webhook.
_WAIT_SECONDS = 8
# For each SQLite connection. A search is another statement, of about 100 KB, for each number of terms. With
# Python's default of 128, every connection of a pool comes to hold dozens of them.
_PREPARED_STATEMENTS = 32
# A server that is out of reach is noticed in seconds. What the URL says comes first.
_POSTGRESQL_OPTIONS = {
    "connect_timeout": "4",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "20000",
    "fallback_application_name": "trainmedic",
}


def open_database(url: str, connections: int = 5) -> sa.Engine:
    """Make an engine, which keeps so many connections open and may open as many again.

    Its errors never quote parameters, which may hold the text of a private report.
    """
    parsed = sa.make_url(url)
    pool = {"pool_size": connections, "max_overflow": max(10, connections)}
    if parsed.get_backend_name() != "sqlite":
        if "@" in (parsed.host or ""):
            raise ValueError("the password in the database's URL is not escaped")
        parsed = parsed.set(drivername="postgresql+psycopg")
        options = {name: value for name, value in _POSTGRESQL_OPTIONS.items() if name not in parsed.query}
        return sa.create_engine(
            parsed, hide_parameters=True, pool_pre_ping=True, connect_args=options, **pool
        )
    limits = {"timeout": _WAIT_SECONDS, "cached_statements": _PREPARED_STATEMENTS}
    engine = sa.create_engine(parsed, hide_parameters=True, connect_args=limits, **pool)
    sa.event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # A writer takes its lock up front, so that it waits for its turn instead of failing halfway.
    connection.isolation_level = "IMMEDIATE"
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")
    # What is deleted is overwritten, and does not linger in the file.
    connection.execute("PRAGMA secure_delete=ON")
    # A checkpoint falls on whoever commits. The job process makes its own sooner, so that no webhook does.
    connection.execute("PRAGMA wal_autocheckpoint=8000")
    # Or the log stays as large as the worst burst has made it.
    connection.execute(f"PRAGMA journal_size_limit={64 * 2**20}")
