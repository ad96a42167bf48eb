"""The tables, in types that SQLite and PostgreSQL share. Times are seconds since the epoch."""

import sqlalchemy as sa

metadata = sa.MetaData()

# One row for each time a signed delivery arrives. A redelivery repeats the guid and gets a row of its own.
deliveries = sa.Table(
    "deliveries",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("guid", sa.Text, nullable=False, index=True),
    sa.Column("event", sa.Text, nullable=False),
    sa.Column("repository", sa.Text),
    sa.Column("issue_number", sa.BigInteger, index=True),
    sa.Column("payload", sa.JSON(none_as_null=True)),
    sa.Column("received_at", sa.Double, nullable=False, index=True),
    sa.Column("status", sa.Text, nullable=False, index=True),
    sa.Column("reason", sa.Text),
    sa.Column("warnings", sa.JSON, nullable=False),
    sa.Column("kind", sa.Text),
    sa.Column("reply", sa.Text),
    sa.Column("failures", sa.Integer, nullable=False),
    # The latest attempt that was queued, and for when. Null for a delivery that never had a job.
    sa.Column("attempt", sa.Integer),
    sa.Column("due_at", sa.Double),
    # Not null while the job is waiting to write: the replies to the writes that it has made so far.
    sa.Column("writes_done", sa.JSON(none_as_null=True)),
    # Jobs are named after the id, so an id must never come back after its row is deleted.
    sqlite_autoincrement=True,
)

# One row for each comment that the bot has set out to write. The ids outlast a repository's renaming.
posts = sa.Table(
    "posts",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("issue_number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("purpose", sa.Text, primary_key=True),
    sa.Column("comment_id", sa.BigInteger),
    sa.Column("unconfirmed_writes", sa.Integer, nullable=False),
    sa.Column("written_at", sa.Double, nullable=False),
)

# One row for each repository that has been synced, under GitHub's id.
trackers = sa.Table(
    "trackers",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("private", sa.Boolean, nullable=False),
    sa.Column("phase", sa.Text, nullable=False),
    sa.Column("issues_read_to", sa.BigInteger, nullable=False),
    sa.Column("comments_read_to", sa.BigInteger, nullable=False),
    sa.Column("due_at", sa.Double, nullable=False),
    sa.Column("maintainers", sa.JSON, nullable=False, server_default="[]"),
)

# The issues that a sync has listed and not yet checked, with GitHub's count of their comments.
listed_issues = sa.Table(
    "listed_issues",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("comments", sa.Integer, nullable=False),
)

# The threads with an attachment whose download is to be tried again.
missed_files = sa.Table(
    "missed_files",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
)

heartbeats = sa.Table(
    "heartbeats",
    metadata,
    sa.Column("executor", sa.Text, primary_key=True),
    sa.Column("beat_at", sa.Double, nullable=False),
    sa.Column("worked_at", sa.Double),
    sa.Column("busy_since", sa.Double),
)

# One row for each runner's token. Revoking a token deletes its row.
runners = sa.Table(
    "runners",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    sa.Column("token_hash", sa.Text, nullable=False, unique=True),
    sa.Column("repositories", sa.JSON, nullable=False),
    sa.Column("offer", sa.JSON(none_as_null=True)),
    sa.Column("seen_at", sa.Double),
    sqlite_autoincrement=True,
)

# One row for each `/medic repro` that was accepted. It shares its key with its comment's row in `posts`.
repro_runs = sa.Table(
    "repro_runs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("repository_id", sa.BigInteger, nullable=False),
    sa.Column("issue_number", sa.BigInteger, nullable=False),
    sa.Column("purpose", sa.Text, nullable=False),
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("installation_id", sa.BigInteger),
    sa.Column("plan", sa.JSON, nullable=False),
    sa.Column("asked_by", sa.Text, nullable=False),
    sa.Column("asked_at", sa.Double, nullable=False),
    sa.Column("ended_at", sa.Double),
    sa.Column("is_cancelled", sa.Boolean, nullable=False),
    sa.Column("is_closed", sa.Boolean, nullable=False),
    sa.Column("shown", sa.Text),
    sa.UniqueConstraint("repository_id", "issue_number", "purpose"),
    sqlite_autoincrement=True,
)

repro_jobs = sa.Table(
    "repro_jobs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column(
        "run_id", sa.Integer, sa.ForeignKey("repro_runs.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("variant", sa.JSON, nullable=False),
    sa.Column("state", sa.Text, nullable=False, index=True),
    # When it was queued, or when its lease was last renewed.
    sa.Column("since", sa.Double, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("is_cancelled", sa.Boolean, nullable=False),
    sa.Column("lease", sa.Text, unique=True),
    sa.Column("runner_id", sa.Integer),
    sa.Column("runner", sa.Text),
    sa.Column("phase", sa.Text),
    sa.Column("result", sa.JSON(none_as_null=True)),
    sa.Column("failure", sa.JSON(none_as_null=True)),
)
