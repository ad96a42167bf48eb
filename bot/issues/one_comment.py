"""Writing a comment once, although GitHub's API has no idempotency key."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from bot.github.client import GitHub
from bot.github.errors import NoAnswer, Refused, TryLater
from bot.github.objects import Comment
from bot.reply.marker import marked, purpose_of
from bot.storage.posts import Post, PostKey, get_post, save_post

# For how many settling times the bot keeps looking out for a write that GitHub never confirmed.
_WATCHED_SETTLING_TIMES = 6


@dataclass(frozen=True)
class OneComment:
    """One intended comment on one issue. Call `reconcile` before `write`.

    Each write is recorded before it is sent, so a time-out, a 502 and a kill all leave the same trace: an
    unconfirmed write. The next write waits until that one has had time to show up. If it shows up later
    still, `reconcile` deletes it.
    """

    engine: sa.Engine
    github: GitHub
    repository: str
    key: PostKey
    # None when GitHub does not tell.
    own_id: int | None
    settle_seconds: float

    def reconcile(self, comments: Sequence[Comment], sent: str | None) -> bool:
        """Say whether the comment was ever posted, and delete its duplicates among an issue's comments.

        `sent` is the text that an earlier attempt set out to write.
        """
        post = get_post(self.engine, self.key)
        found = self._find(comments, post, sent)
        if not found:
            return post.comment_id is not None
        # The one on record may have been edited since, to hold a run's result.
        kept = post.comment_id if post.comment_id in found else min(found)
        for duplicate in found - {kept}:
            self.github.delete_comment(self.repository, duplicate)
        unconfirmed = max(0, post.unconfirmed_writes - len(found - {post.comment_id}))
        save_post(self.engine, self.key, replace(post, comment_id=kept, unconfirmed_writes=unconfirmed))
        return True

    def seconds_until_writable(self) -> float:
        """How long an unconfirmed write is still given to show up."""
        post = get_post(self.engine, self.key)
        return max(0, post.written_at + self.settle_seconds - time.time()) if post.unconfirmed_writes else 0

    def seconds_until_listed(self) -> float:
        """For how long a comment that was written and is not listed may only be late."""
        return max(0, get_post(self.engine, self.key).written_at + self.settle_seconds - time.time())

    def may_yet_double(self) -> bool:
        """Whether another look is due, for a write that could still show up."""
        post = get_post(self.engine, self.key)
        watched_until = post.written_at + _WATCHED_SETTLING_TIMES * self.settle_seconds
        return post.unconfirmed_writes > 0 and time.time() < watched_until

    def write(self, text: str) -> Comment:
        self.github.wait_to_write()
        before = get_post(self.engine, self.key)
        sent = Post(None, before.unconfirmed_writes + 1, time.time())
        save_post(self.engine, self.key, sent)
        try:
            comment = self.github.create_comment(
                self.repository, self.key.issue_number, marked(text, self.key.purpose)
            )
        except (Refused, TryLater):
            save_post(self.engine, self.key, before)
            raise
        except NoAnswer:
            save_post(self.engine, self.key, replace(sent, written_at=time.time()))
            raise
        save_post(self.engine, self.key, Post(comment.id, before.unconfirmed_writes, time.time()))
        return comment

    def _find(self, comments: Sequence[Comment], post: Post, sent: str | None) -> set[int]:
        """Anyone can type the marker, so it counts only under the bot's id, or under the very text sent."""
        own_id = self.own_id or next(
            (c.user.id for c in comments if c.id == post.comment_id and c.user), None
        )
        alike = [comment for comment in comments if purpose_of(comment.body) == self.key.purpose]
        if own_id:
            return {comment.id for comment in alike if comment.user and comment.user.id == own_id}
        text = marked(sent, self.key.purpose) if sent and post.unconfirmed_writes else None
        return {comment.id for comment in alike if comment.body == text}
