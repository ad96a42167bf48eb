"""GitHub's issues and comments as the archive keeps them."""

from collections.abc import Iterable

from bot.github.objects import FullComment, FullIssue, User
from bot.reply.receipt import as_archived
from bot.storage.trackers import Tracker
from bot.times import timestamp
from knowledge.threads import Thread, ThreadComment


def as_thread(issue: FullIssue, tracker: Tracker, comments: Iterable[FullComment] = ()) -> Thread:
    return Thread(
        url=issue.html_url,
        repo=tracker.name,
        number=issue.number,
        title=issue.title,
        body=issue.body or "",
        comments=tuple(map(as_thread_comment, comments)),
        state=issue.state,
        author=_login(issue.user),
        created_at=timestamp(issue.created_at),
        closed_at=timestamp(issue.closed_at) if issue.closed_at else None,
        labels=issue.labels,
        id=issue.id,
        association=issue.author_association,
        private=tracker.private,
    ).with_maintainers(set(tracker.maintainers))


def as_thread_comment(comment: FullComment) -> ThreadComment:
    counts = (comment.reactions or {}).items()
    return ThreadComment(
        body=as_archived(comment.body or ""),
        author=_login(comment.user),
        association=comment.author_association,
        created_at=timestamp(comment.created_at),
        id=comment.id,
        url=comment.html_url,
        reactions=tuple((k, n) for k, n in counts if isinstance(n, int) and n and k != "total_count"),
    )


def _login(user: User | None) -> str | None:
    return user.login if user and not user.is_deleted else None
