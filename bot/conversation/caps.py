"""The hourly caps on the bot's comments, in a repository and in answer to one person."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import quote

import sqlalchemy as sa

from bot.config.file import RepositoryConfig
from bot.github.client import GitHub
from bot.github.objects import Issue, Repository, User
from bot.jobs.executor_lock import executor_lock
from bot.marker import purpose_of
from bot.storage.conversations import count_comment, counted_since
from bot.storage.posts import PostKey
from bot.times import timestamp
from bot.watch.changes import DatedComment

_HOUR = 3600
_MOST_PAGES = 5

# The id of the person whom each comment answers, where that is known.
Counted = dict[PostKey, int | None]


class Capped(Exception):
    """The message names the cap."""


@dataclass(frozen=True)
class Caps:
    engine: sa.Engine
    repository: Repository
    config: RepositoryConfig

    def count(self, key: PostKey, author: User | None, seen: Counted, *, is_exempt: bool) -> None:
        """Count a comment that is about to be written, once however often it is tried, or raise Capped."""
        with executor_lock(self.engine, f"caps-{self.repository.id}"):
            counted = counted_since(self.engine, self.repository.id, time.time() - _HOUR)
            if key in counted:
                return
            if not is_exempt:
                self._check(list((seen | counted).values()), author)
            count_comment(self.engine, key, author.id if author else None, time.time())

    def _check(self, answered: list[int | None], author: User | None) -> None:
        if len(answered) >= (cap := self.config.replies_per_hour):
            raise Capped(f"the repository has reached its replies_per_hour of {cap}")
        if author and answered.count(author.id) >= (cap := self.config.replies_per_author_per_hour):
            raise Capped(f"the author has reached the replies_per_author_per_hour of {cap}")

    def seen_on_github(self, github: GitHub, own_id: int, author: User | None) -> Counted:
        """The bot's comments of the last hour, for a database that may have missed them."""
        issues = f"/repos/{self.repository.full_name}/issues"
        start = datetime.fromtimestamp(time.time() - _HOUR, UTC)
        window = f"per_page=100&since={timestamp(start)}"
        comments: list[DatedComment] = []
        path: str | None = f"{issues}/comments?sort=created&direction=desc&{window}"
        for _ in range(_MOST_PAGES):
            if path:
                page, path = github.page(path, DatedComment)
                comments += page
        own = [
            PostKey(self.repository.id, comment.issue_number, purpose)
            for comment in comments
            if comment.user and comment.user.id == own_id and (purpose := purpose_of(comment.body))
            if comment.created_at >= start
        ]
        if author is None or len(own) < self.config.replies_per_author_per_hour:
            return dict.fromkeys(own)
        opened, _ = github.page(f"{issues}?state=all&creator={quote(author.login)}&{window}", Issue)
        numbers = {issue.number for issue in opened if issue.user and issue.user.id == author.id}
        written = {str(comment.id) for comment in comments if comment.user and comment.user.id == author.id}

        def answers_author(key: PostKey) -> bool:
            # "command-12" and "note-12" answer a comment, and the others the reporter.
            comment_id = key.purpose.partition("-")[2]
            return comment_id in written if comment_id else key.issue_number in numbers

        return {key: author.id if answers_author(key) else None for key in own}
