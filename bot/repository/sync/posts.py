"""GitHub's issues and comments with all that the archive keeps of them."""

from collections.abc import Iterable

from pydantic import AwareDatetime, Field

from bot.github.objects import Comment, Issue, User
from bot.reply.marker import as_archived
from bot.storage.trackers import Tracker
from bot.times import timestamp
from knowledge.threads import Thread, ThreadComment


class FullComment(Comment, frozen=True):
    html_url: str
    issue_url: str = Field(pattern=r"/issues/\d{1,18}$")
    author_association: str = "NONE"
    created_at: AwareDatetime
    updated_at: AwareDatetime
    reactions: dict[str, int | str] | None = None

    @property
    def issue_number(self) -> int:
        return int(self.issue_url.rpartition("/")[2])

    def archived(self) -> ThreadComment:
        counts = (self.reactions or {}).items()
        return ThreadComment(
            body=as_archived(self.body or ""),
            author=_login(self.user),
            association=self.author_association,
            created_at=timestamp(self.created_at),
            id=self.id,
            url=self.html_url,
            reactions=tuple((k, n) for k, n in counts if isinstance(n, int) and n and k != "total_count"),
        )


class FullIssue(Issue, frozen=True):
    html_url: str
    created_at: AwareDatetime
    updated_at: AwareDatetime
    closed_at: AwareDatetime | None = None
    # How many there are.
    comments: int

    def archived(self, tracker: Tracker, comments: Iterable[FullComment] = ()) -> Thread:
        return Thread(
            url=self.html_url,
            repo=tracker.name,
            number=self.number,
            title=self.title,
            body=self.body or "",
            comments=tuple(comment.archived() for comment in comments),
            state=self.state,
            author=_login(self.user),
            created_at=timestamp(self.created_at),
            closed_at=timestamp(self.closed_at) if self.closed_at else None,
            labels=self.labels,
            id=self.id,
            association=self.author_association,
            private=tracker.private,
        ).with_maintainers(set(tracker.maintainers))


def _login(user: User | None) -> str | None:
    return user.login if user and not user.is_deleted else None
