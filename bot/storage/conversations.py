"""What the bot has made of each issue, and the comments that count against the hourly caps."""

import time
from dataclasses import asdict, dataclass, replace
from typing import Any

import sqlalchemy as sa

from bot.storage.posts import PostKey
from bot.storage.statements import row_by
from bot.storage.tables import metadata
from knowledge.upserts import upsert

conversations = sa.Table(
    "conversations",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("issue_number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("kind", sa.Text),
    sa.Column("cause", sa.Text),
    sa.Column("comment_id", sa.BigInteger),
    sa.Column("owes_pointer", sa.Boolean, nullable=False),
    sa.Column("labels", sa.JSON, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Column("statements", sa.Text, nullable=False, server_default=""),
)

# One row for each comment of the last hour. It shares its key with the comment's row in `posts`.
counted_comments = sa.Table(
    "counted_comments",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("issue_number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("purpose", sa.Text, primary_key=True),
    # Whom it answers.
    sa.Column("author_id", sa.BigInteger),
    sa.Column("counted_at", sa.Double, nullable=False),
)


@dataclass(frozen=True)
class CountedComment:
    # Whom it answers, where that is known.
    author_id: int | None
    counted_at: float


@dataclass(frozen=True)
class Conversation:
    repository_id: int
    issue_number: int
    # OWNER/REPO, as it was last called.
    repository: str
    kind: str | None = None
    # None where the bot only asked.
    cause: str | None = None
    # None for a preview.
    comment_id: int | None = None
    # An edit has brought news, and the line that points to it is still to be posted.
    owes_pointer: bool = False
    # Those that the bot has put on the issue, and has not taken off itself.
    labels: tuple[str, ...] = ()
    changed_at: float = 0
    # The ids of the statements that the comment shows, apart by spaces.
    statements: str = ""


def get_conversation(engine: sa.Engine, repository_id: int, issue_number: int) -> Conversation | None:
    row = row_by(engine, conversations, repository_id=repository_id, issue_number=issue_number)
    return _read(row) if row else None


def save_conversation(engine: sa.Engine, conversation: Conversation) -> None:
    """Commit at once. The jobs of one issue never overlap, so nobody else writes this row."""
    row = asdict(replace(conversation, changed_at=time.time()))
    with engine.begin() as connection:
        upsert(connection, conversations, row)


def counted_since(engine: sa.Engine, repository_id: int, since: float) -> dict[PostKey, CountedComment]:
    """Older ones are dropped."""
    here = counted_comments.c.repository_id == repository_id
    with engine.begin() as connection:
        connection.execute(counted_comments.delete().where(here, counted_comments.c.counted_at < since))
        return {
            PostKey(repository_id, row.issue_number, row.purpose): CountedComment(
                row.author_id, row.counted_at
            )
            for row in connection.execute(counted_comments.select().where(here))
        }


def count_comment(engine: sa.Engine, key: PostKey, comment: CountedComment) -> None:
    with engine.begin() as connection:
        upsert(connection, counted_comments, vars(key) | vars(comment))


def _read(row: sa.Row[Any]) -> Conversation:
    return Conversation(**{**row._asdict(), "labels": tuple(row.labels)})
