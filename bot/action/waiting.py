"""Replies that wait for an hourly cap. With no lasting database, a label on the issue stands for them."""

from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote

from bot.action.catching_up import Event, unanswered
from bot.conversation.diagnosis import DIAGNOSIS
from bot.conversation.relevance import Matter
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.objects import Comment, Issue, Repository
from bot.marker import purpose_of

LABEL = "medic:waiting"
# An older issue has the label for a comment's sake, and gets no diagnosis unless a follow-up would bring one.
_NEW = timedelta(days=30)
_SAME_ERROR = timedelta(days=3)

Json = dict[str, Any]


class Waiting:
    """The labelled issues of one repository."""

    def __init__(self, github: GitHub, repository: Repository, own_id: int) -> None:
        self._github, self._repository, self._own_id = github, repository, own_id
        self._path = f"/repos/{repository.full_name}/issues"

    def issues(self) -> list[Json]:
        """The oldest hundred. Closed ones too, which are to lose the label."""
        query = f"labels={quote(LABEL)}&state=all&sort=created&direction=asc&per_page=100"
        listed, _ = self._github.page(f"{self._path}?{query}", Json)
        return [issue for issue in listed if LABEL in Issue.model_validate(issue).labels]

    def mark(self, number: int) -> None:
        self._github.request("POST", f"{self._path}/{number}/labels", object, {"labels": [LABEL]})

    def claim(self, number: int) -> bool:
        """Take the label off. Of several jobs that try at once, GitHub lets one succeed."""
        try:
            self._github.request("DELETE", f"{self._path}/{number}/labels/{quote(LABEL, safe='')}", object)
        except Refused as error:
            if error.status not in (404, 410):
                raise
            return False
        return True

    def events(self, listed: Json) -> list[Event]:
        """All that may be waiting on an issue. The handlers leave alone what needs no reply by now."""
        issue, now = Issue.model_validate(listed), datetime.now(UTC)
        comments = self._github.pages(f"{self._path}/{issue.number}/comments", Json)
        around = {"repository": self._repository.model_dump(), "issue": listed}
        is_new = issue.created_at and now - issue.created_at < _NEW
        is_answered = any(self._own_purpose(Comment.model_validate(c)) == DIAGNOSIS for c in comments)
        name = "issues.opened" if is_new and not is_answered else "issues.edited"
        said = unanswered(around, comments, self._github, self._own_id, lambda _: True)
        # Maintainers are never held, so a command about runs was not: it is from a preview, or stale.
        said = [e for e in said if not e.is_about_runs and (e.matter is Matter.COMMAND or _is_recent(e, now))]
        return [Event.made(name, around), *said]

    def drop_double(self, number: int, comment_id: int) -> None:
        """The issue's own job may have answered at the same moment. That job's comment stays."""
        own = {c.id: self._own_purpose(c) for c in self._github.comments(self._repository.full_name, number)}
        if own.get(comment_id) and list(own.values()).count(own[comment_id]) > 1:
            self._github.delete_comment(self._repository.full_name, comment_id)

    def _own_purpose(self, comment: Comment) -> str | None:
        return purpose_of(comment.body) if comment.user and comment.user.id == self._own_id else None


def _is_recent(event: Event, now: datetime) -> bool:
    written = Comment.model_validate(event.payload["comment"]).created_at
    return written is not None and now - written < _SAME_ERROR
