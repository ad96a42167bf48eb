"""What is known of each comment that the bot has set out to write."""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.statements import row_by, select_by
from bot.storage.tables import posts
from knowledge.upserts import upsert

_ON_ISSUE = select_by(posts, "repository_id", "issue_number")


@dataclass(frozen=True)
class PostKey:
    """Names one intended comment, so that it is written once."""

    repository_id: int
    issue_number: int
    purpose: str

    @property
    def issue(self) -> tuple[int, int]:
        return self.repository_id, self.issue_number


@dataclass(frozen=True)
class Post:
    comment_id: int | None = None
    # Writes that were sent, and have been neither confirmed, refused nor seen on the issue.
    unconfirmed_writes: int = 0
    written_at: float = 0


def get_post(engine: sa.Engine, key: PostKey) -> Post:
    row = row_by(engine, posts, **vars(key))
    return Post(row.comment_id, row.unconfirmed_writes, row.written_at) if row else Post()


def save_post(engine: sa.Engine, key: PostKey, post: Post) -> None:
    """Commit at once. The jobs of one issue never overlap, so nobody else writes this row."""
    with engine.begin() as connection:
        upsert(connection, posts, vars(key) | vars(post))


def posts_on(engine: sa.Engine, repository_id: int, issue_number: int) -> dict[str, Post]:
    """An issue's posts, by purpose."""
    with engine.connect() as connection:
        rows = connection.execute(_ON_ISSUE, {"repository_id": repository_id, "issue_number": issue_number})
        return {row.purpose: Post(row.comment_id, row.unconfirmed_writes, row.written_at) for row in rows}
