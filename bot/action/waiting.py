"""Replies that wait for an hourly cap. With no lasting database, a label on the issue stands for them."""

from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from bot.action.catching_up import Event, Json, unanswered
from bot.action.skipping import TAKEN_LABEL, WAITING_LABEL
from bot.github.client import GitHub
from bot.github.objects import Comment, HistoryEntry, Issue, Repository
from bot.issues.diagnosis import DIAGNOSIS
from bot.reply.marker import purpose_of

# No job lasts longer.
_ABANDONED = timedelta(minutes=35)
# A reply was held at most this long after its event: the job was queued, or run again.
_BEFORE_THE_LABEL = timedelta(days=1)

_LONG_AGO = datetime.min.replace(tzinfo=UTC)


class WaitingIssues:
    """The labelled issues of one repository."""

    def __init__(self, github: GitHub, repository: Repository, own_id: int) -> None:
        self._github, self._repository, self._own_id = github, repository, own_id
        self._path = f"/repos/{repository.full_name}/issues"

    def issues(self) -> list[Json]:
        """The oldest hundred. Closed ones too, which are to lose the label."""
        for issue in map(Issue.model_validate, self._labelled(TAKEN_LABEL)):
            if datetime.now(UTC) - max(self._labelled_at(issue, TAKEN_LABEL), default=_LONG_AGO) > _ABANDONED:
                self.release(issue.number, is_due=True)
        return self._labelled(WAITING_LABEL)

    def mark(self, number: int, label: str = WAITING_LABEL) -> None:
        self._github.request("POST", f"{self._path}/{number}/labels", object, {"labels": [label]})

    def claim(self, number: int) -> bool:
        """Of several jobs that take the label off at once, GitHub lets one succeed."""
        self.mark(number, TAKEN_LABEL)
        return self._github.remove_label(self._repository.full_name, number, WAITING_LABEL)

    def release(self, number: int, *, is_due: bool) -> None:
        if is_due:
            self.mark(number)
        self._github.remove_label(self._repository.full_name, number, TAKEN_LABEL)

    def events(self, listed: Json) -> list[Event]:
        """All that may be waiting on an issue. The handlers leave alone what needs no reply by now."""
        issue = Issue.model_validate(listed)
        since = min(self._labelled_at(issue, WAITING_LABEL), default=datetime.now(UTC)) - _BEFORE_THE_LABEL

        def may_be_held(post: Issue | Comment) -> bool:
            return post.created_at is not None and post.created_at > since

        comments = self._github.pages(f"{self._path}/{issue.number}/comments", Json)
        around = {"repository": self._repository.model_dump(), "issue": listed}
        is_answered = any(self._own_purpose(Comment.model_validate(c)) == DIAGNOSIS for c in comments)
        name = "issues.opened" if may_be_held(issue) and not is_answered else "issues.edited"
        said = unanswered(around, comments, self._github, self._own_id, may_be_held)
        # Maintainers are never held, so a command about runs was not: it is from a preview, or stale.
        return [Event.made(name, around), *(event for event in said if not event.is_about_runs)]

    def drop_double(self, number: int, comment_id: int) -> None:
        """The issue's own job may have answered at the same moment. That job's comment stays."""
        own = {c.id: self._own_purpose(c) for c in self._github.comments(self._repository.full_name, number)}
        if own.get(comment_id) and list(own.values()).count(own[comment_id]) > 1:
            self._github.delete_comment(self._repository.full_name, comment_id)

    def _own_purpose(self, comment: Comment) -> str | None:
        return purpose_of(comment.body) if comment.user and comment.user.id == self._own_id else None

    def _labelled(self, label: str) -> list[Json]:
        query = f"labels={quote(label)}&state=all&sort=created&direction=asc&per_page=100"
        listed = self._github.page(f"{self._path}?{query}", Json).items
        return [issue for issue in listed if label in Issue.model_validate(issue).labels]

    def _labelled_at(self, issue: Issue, label: str) -> list[datetime]:
        history = self._github.pages(f"{self._path}/{issue.number}/events", HistoryEntry)
        return [e.created_at for e in history if (e.event, e.label) == ("labeled", label) and e.created_at]
