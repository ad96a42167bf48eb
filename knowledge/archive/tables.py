"""The archive's tables. Their migrations are in `bot.storage.migrations`."""

import sqlalchemy as sa

metadata = sa.MetaData()

threads = sa.Table(
    "threads",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    # OWNER/REPO in lower case, since GitHub takes a name in any case.
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("number", sa.BigInteger, nullable=False),
    # ISO 8601 in UTC, which sorts as text. Empty when unknown.
    sa.Column("created_at", sa.Text, nullable=False),
    sa.Column("private", sa.Boolean, nullable=False),
    # A `StoredThread` as JSON. A thread is always read, resolved and indexed whole.
    sa.Column("document", sa.Text, nullable=False),
    sa.UniqueConstraint("repository", "number", name="uq_threads_number"),
    sa.Index("ix_threads_time", "repository", "created_at", "number"),
)

# Those that an operator has had forgotten, by themselves or with their whole repository.
forgotten_threads = sa.Table(
    "forgotten_threads",
    metadata,
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("with_repository", sa.Boolean, nullable=False),
)

# Those that GitHub has last shown as private, or not at all.
private_repositories = sa.Table(
    "private_repositories", metadata, sa.Column("repository", sa.Text, primary_key=True)
)

# Those whose masks and fix are to be found anew. A migration fills it when either has been mended.
outdated_threads = sa.Table(
    "outdated_threads", metadata, sa.Column("thread_id", sa.Integer, primary_key=True, autoincrement=False)
)

# What a search filters and sorts by. The rows are short, so that thousands are read quickly.
search_entries = sa.Table(
    "search_entries",
    metadata,
    sa.Column("thread_id", sa.ForeignKey("threads.id"), primary_key=True, autoincrement=False),
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("private", sa.Boolean, nullable=False),
    sa.Column("created_at", sa.Text, nullable=False),
    sa.Column("resolved", sa.Boolean, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    # Lower for a thread with many terms, which matches much by chance.
    sa.Column("weight", sa.Double, nullable=False),
)

search_profiles = sa.Table(
    "search_profiles",
    metadata,
    sa.Column("thread_id", sa.ForeignKey("threads.id"), primary_key=True, autoincrement=False),
    # A `Profile` as JSON.
    sa.Column("document", sa.Text, nullable=False),
)

# How many threads hold each term, and under the empty term how many there are. Private threads are counted
# apart, so that a score tells nothing of them.
search_terms = sa.Table(
    "search_terms",
    metadata,
    sa.Column("term", sa.Text, primary_key=True),
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("private", sa.Boolean, primary_key=True),
    sa.Column("threads", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

FULL_TEXT = "search_text"


def create_full_text(connection: sa.Connection) -> None:
    """The index is FTS5 on SQLite and a tsvector on PostgreSQL, so `metadata` cannot describe it."""
    run = connection.exec_driver_sql
    if connection.dialect.name == "sqlite":
        # The terms come split and folded, and `ascii` leaves every other script as it is.
        options = "content='', detail=none, columnsize=0, tokenize=ascii"
        run(f"CREATE VIRTUAL TABLE {FULL_TEXT} USING fts5(terms, {options})")
    else:
        run(f"CREATE TABLE {FULL_TEXT} (thread_id integer PRIMARY KEY, terms tsvector NOT NULL)")
        # With its list of pending entries, each term of a search would read the whole list.
        run(f"CREATE INDEX ix_{FULL_TEXT} ON {FULL_TEXT} USING gin (terms) WITH (fastupdate = off)")
