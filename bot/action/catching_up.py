"""The events that a job must handle: its own, and those whose jobs GitHub may have dropped.

A concurrency group keeps one waiting job, and a newer one takes its place. So a job also goes through what
happened on its issue around the time of its own event. The handlers leave alone what they have answered.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from pydantic import ValidationError

from bot.github.client import GitHub
from bot.github.objects import Comment, Issue, IssueEvent
from bot.jobs.handlers import event_to_work_on
from bot.marker import purpose_of
from bot.medic.parsing import parse_command

# No job waits in a group for longer. What is older is a backlog, or a stale command.
WINDOW = timedelta(hours=1)
# Each costs a few of the 1,000 requests an hour.
_MOST_COMMENTS = 10
# The two times of a new comment can fall on either side of a second.
_UNEDITED = timedelta(seconds=1)

Json = dict[str, Any]


@dataclass(frozen=True)
class Event:
    # With its action: "issues.opened".
    name: str
    payload: Json

    @property
    def is_command(self) -> bool:
        comment = self.payload.get("comment") if self.name == "issue_comment.created" else None
        return bool(comment and parse_command(comment.get("body") or ""))


def with_dropped(own: Event, github: GitHub) -> list[Event]:
    """In the order to handle them. Commands come before the answer, since one of them may mute it."""
    told = IssueEvent.model_validate(own.payload)
    path = f"/repos/{told.repository.full_name}/issues/{told.issue.number}"
    around = {"repository": own.payload["repository"], "issue": github.request("GET", path, Json)}
    listed = github.pages(f"{path}/comments", Json)
    try:
        issue, comments = Issue.model_validate(around["issue"]), list(map(Comment.model_validate, listed))
    except ValidationError:
        return [own]
    own_comment = Comment.model_validate(own.payload["comment"]) if own.payload.get("comment") else None
    then = max(
        (post.updated_at for post in (told.issue, own_comment) if post and post.updated_at), default=None
    )
    if then is None or issue.id != told.issue.id or told.was_transferred:
        return [own]

    def made(name: str, **more: Json) -> Event:
        post = more.get("comment", around["issue"])
        return Event(name, {**around, **more, "action": name.partition(".")[2], "sender": post.get("user")})

    said = []
    for raw, comment in zip(listed, comments, strict=True):
        if own.name == "issue_comment.created" and own_comment and comment.id == own_comment.id:
            said.append(own)
        elif _is_as_written(comment) and comment.created_at and abs(comment.created_at - then) <= WINDOW:
            said.append(made("issue_comment.created", comment=raw))
    purposes = {purpose_of(c.body) for c in comments if c.user and c.user.type == "Bot"}
    said = [e for e in said if e is own or f"command-{e.payload['comment']['id']}" not in purposes]
    commands = [event for event in said if event.is_command][-_MOST_COMMENTS:]
    remarks = [event for event in said if not event.is_command][-_MOST_COMMENTS:]
    if own.name in ("issues.opened", "issues.edited"):
        report = [own]
    else:
        report = [made("issues.edited")] if "diagnosis" in purposes else []
    is_new = issue.created_at is not None and then - issue.created_at <= WINDOW
    if is_new and own.name != "issues.opened" and "diagnosis" not in purposes:
        report.insert(0, made("issues.opened"))
    events = [*commands, *report, *remarks]
    events = events if own in events else [own, *events]
    return [event for event in events if event is own or event_to_work_on(event.name, event.payload)]


def _is_as_written(comment: Comment) -> bool:
    """Whoever may edit a comment could put a command into its author's mouth."""
    if not comment.created_at or not comment.updated_at or not comment.user or comment.user.type != "User":
        return False
    return comment.updated_at - comment.created_at <= _UNEDITED
