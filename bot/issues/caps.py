"""The hourly caps on the bot's comments, in a repository and in answer to one person.

A reply over a cap is held, and never dropped. Held replies go out oldest first, and no newer one passes them.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NoReturn
from urllib.parse import quote

import sqlalchemy as sa

from bot.github.changes import recent_comments
from bot.github.client import GitHub
from bot.github.objects import Issue, Repository, User
from bot.reply.marker import purpose_of
from bot.repository.config.file import RepositoryConfig
from bot.storage.conversations import CountedComment, count_comment, counted_since
from bot.storage.held_replies import HeldReply, all_held_replies, hold_reply, undecided_issues
from bot.storage.locks import named_lock
from bot.storage.posts import PostKey
from bot.times import timestamp

_HOUR = 3600
# The first of a line looks this often, since the cap may be raised.
_LONGEST_WAIT = 60
# The hour has room, but earlier reports may yet take it.
_SHORT_WAIT = 5

Counted = dict[PostKey, CountedComment]


class Capped(Exception):
    """The reply is held. The message names the cap."""

    def __init__(self, reason: str, seconds: float | None) -> None:
        super().__init__(reason)
        # When to look again. None behind another reply, whose going wakes this one.
        self.seconds = seconds


@dataclass(frozen=True)
class Caps:
    engine: sa.Engine
    repository: Repository
    config: RepositoryConfig

    def count(self, reply: HeldReply, seen: Counted, *, is_exempt: bool) -> None:
        """Count a comment that is about to be written, once however often it is tried, or raise Capped."""
        with named_lock(self.engine, f"caps-{self.repository.id}"):
            if not is_exempt:
                self.check(reply, seen)
            self.restart_hour(reply)

    def restart_hour(self, reply: HeldReply) -> None:
        """A comment counts for an hour from its writing, which may come well after its first try."""
        count_comment(self.engine, reply.key, CountedComment(reply.author_id, time.time()))

    def check(self, reply: HeldReply, seen: Counted) -> None:
        """Hold the reply and raise Capped, unless there is room for it and for all that came before it."""
        counted = seen | counted_since(self.engine, self.repository.id, time.time() - _HOUR)
        if reply.key in counted:
            return
        ahead = [
            held for held in all_held_replies(self.engine, self.repository.id) if held.is_ahead_of(reply)
        ]
        if reply.author_id:
            cap = self.config.replies_per_author_per_hour
            theirs = {key: one for key, one in counted.items() if one.author_id == reply.author_id}
            own_ahead = [held for held in ahead if held.author_id == reply.author_id]
            promised = {held.key for held in own_ahead} - {reply.key}
            if any(held.by_authors_cap for held in own_ahead) or len(theirs.keys() | promised) >= cap:
                why = f"the author has reached the replies_per_author_per_hour of {cap}"
                self._hold(replace(reply, by_authors_cap=True), ahead, why, _wait_for_room(theirs, cap))
        cap = self.config.replies_per_hour
        undecided = undecided_issues(self.engine, self.repository.full_name, reply.delivery_id)
        undecided -= {key.issue_number for key in (*counted, reply.key)}
        if not all(held.by_authors_cap for held in ahead) or len(counted) + len(undecided) >= cap:
            why = f"the repository has reached its replies_per_hour of {cap}"
            self._hold(replace(reply, by_authors_cap=False), ahead, why, _wait_for_room(counted, cap))

    def _hold(self, reply: HeldReply, ahead: Sequence[HeldReply], why: str, seconds: float) -> NoReturn:
        hold_reply(self.engine, reply)
        is_first = all(held.line != reply.line for held in ahead)
        raise Capped(f"the reply waits, since {why}", seconds if is_first else None)

    def seen_on_github(self, github: GitHub, own_id: int, author: User | None) -> Counted:
        """The bot's comments of the last hour, for a database that may have missed them."""
        path = f"/repos/{self.repository.full_name}"
        start = datetime.fromtimestamp(time.time() - _HOUR, UTC)
        comments = recent_comments(github, path, start, "created")
        own = {
            PostKey(self.repository.id, comment.issue_number, purpose): comment.created_at.timestamp()
            for comment in comments
            if comment.user and comment.user.id == own_id and (purpose := purpose_of(comment.body))
            if comment.created_at >= start
        }
        if author is None or len(own) < self.config.replies_per_author_per_hour:
            return {key: CountedComment(None, at) for key, at in own.items()}
        query = f"state=all&creator={quote(author.login)}&per_page=100&since={timestamp(start)}"
        opened = github.page(f"{path}/issues?{query}", Issue).items
        numbers = {issue.number for issue in opened if issue.user and issue.user.id == author.id}
        written = {str(comment.id) for comment in comments if comment.user and comment.user.id == author.id}

        def answers_author(key: PostKey) -> bool:
            # "command-12" and "note-12" answer a comment, and the others the reporter.
            comment_id = key.purpose.partition("-")[2]
            return comment_id in written if comment_id else key.issue_number in numbers

        return {
            key: CountedComment(author.id if answers_author(key) else None, at) for key, at in own.items()
        }


def _wait_for_room(counted: Counted, cap: int) -> float:
    times = sorted(comment.counted_at for comment in counted.values())
    return min(max(1, times[-cap] + _HOUR - time.time()), _LONGEST_WAIT) if len(times) >= cap else _SHORT_WAIT
