"""The events that a job must handle: its own, and those whose jobs GitHub may have dropped.

Without `queue: max`, a concurrency group keeps one waiting job, and a newer one takes its place. So a job
also goes through what happened on its issue around the time of its own event. The handlers leave alone what
they have answered.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from bot.action.skipping import CATCH_UP_WINDOW
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.objects import Comment, CommentEvent, Issue, IssueEvent, Reaction
from bot.issues.diagnosis import DIAGNOSIS
from bot.issues.events import Task, event_to_work_on, is_as_written, reason_in_author, task_for
from bot.issues.handlers.same_error import note_purpose
from bot.issues.invocation import parse_command
from bot.reply.marker import purpose_of

# Each costs a few of the 1,000 requests an hour.
_MOST_COMMENTS = 10
_CREATED = "issue_comment.created"

Json = dict[str, Any]


@dataclass(frozen=True)
class Event:
    # With its action: "issues.opened".
    name: str
    payload: Json

    @staticmethod
    def made(name: str, parts: Json) -> "Event":
        return Event(name, {"action": name.partition(".")[2], **parts})

    @property
    def is_about_runs(self) -> bool:
        command = self.task is Task.COMMAND and parse_command(self.payload["comment"]["body"])
        return bool(command and command.name in ("cancel", "repro", "status"))

    @cached_property
    def task(self) -> Task | None:
        event = event_to_work_on(self.name, self.payload)
        task = task_for(self.name, event) if event else None
        return task if isinstance(task, Task) else None


def with_dropped(own: Event, github: GitHub, own_id: int) -> list[Event]:
    """In the order to handle them. Those that call for no work are left out."""
    told = (CommentEvent if own.name.startswith("issue_comment") else IssueEvent).model_validate(own.payload)
    own_comment = told.comment if isinstance(told, CommentEvent) else None
    issues = f"/repos/{told.repository.full_name}/issues"
    current = github.request("GET", f"{issues}/{told.issue.number}", Json)
    listed = github.pages(f"{issues}/{told.issue.number}/comments", Json)
    try:
        issue, comments = Issue.model_validate(current), list(map(Comment.model_validate, listed))
    except ValidationError:
        return _worth_handling([own])
    times = [post.updated_at for post in (told.issue, own_comment) if post and post.updated_at]
    if not times or issue.id != told.issue.id or told.was_transferred:
        return _worth_handling([own])

    def is_near(time: datetime | None) -> bool:
        return time is not None and abs(time - max(times)) <= CATCH_UP_WINDOW

    around = {"repository": own.payload["repository"], "issue": current}
    # The event's own comment may be an answer that has just been deleted.
    answered = {purpose_of(c.body) for c in (*comments, own_comment) if c and c.user and c.user.id == own_id}
    is_dismissed = DIAGNOSIS in answered and all(purpose_of(c.body) != DIAGNOSIS for c in comments)
    others = [
        (raw, c) for raw, c in zip(listed, comments, strict=True) if not own_comment or c.id != own_comment.id
    ]

    def may_be_dropped(comment: Comment) -> bool:
        is_dealt_with = not answered.isdisjoint({f"command-{comment.id}", note_purpose(comment)})
        return is_near(comment.created_at) and not is_dealt_with

    said = unanswered(around, [raw for raw, _ in others], github, own_id, may_be_dropped)
    said += [own] if own.task in (Task.COMMAND, Task.SAME_ERROR, Task.RETRACTION) else []
    # One look at the report as it is now stands for all edits and additions, which leave no dates to go by.
    report = [own] if own.task in (Task.NEW_ISSUE, Task.FOLLOW_UP) else []
    was_busy = DIAGNOSIS in answered and any(is_near(comment.updated_at) for _, comment in others)
    added = (Event.made(_CREATED, around | {"comment": raw}) for raw, c in others if is_near(c.created_at))
    was_busy |= any(event.task is Task.FOLLOW_UP for event in added)
    if DIAGNOSIS not in answered and is_near(issue.created_at):
        report = [own if own.task is Task.NEW_ISSUE else Event.made("issues.opened", around)]
    elif was_busy and not report and not is_dismissed:
        report = [Event.made("issues.edited", around)]
    return _worth_handling([*report, *sorted(said, key=lambda e: e.payload.get("comment", {}).get("id", 0))])


def unanswered(
    around: Json, listed: list[Json], github: GitHub, own_id: int, is_wanted: Callable[[Comment], bool]
) -> list[Event]:
    """The latest commands and "same error" comments that have had neither an answer nor a receipt."""
    comments = list(map(Comment.model_validate, listed))
    answered = {purpose_of(c.body) for c in comments if c.user and c.user.id == own_id}
    events = [
        Event.made(_CREATED, around | {"comment": raw})
        for raw, comment in zip(listed, comments, strict=True)
        if is_wanted(comment) and is_as_written(comment) and not reason_in_author(comment)
        if answered.isdisjoint({f"command-{comment.id}", note_purpose(comment)})
    ]
    issues = f"/repos/{around['repository']['full_name']}/issues"
    commands = [event for event in events if event.task is Task.COMMAND][-_MOST_COMMENTS:]
    commands = [event for event in commands if not _has_receipt(event, github, issues, own_id)]
    claims = [event for event in events if event.task is Task.SAME_ERROR][-_MOST_COMMENTS:]
    return sorted([*commands, *claims], key=lambda event: event.payload["comment"]["id"])


def _worth_handling(events: list[Event]) -> list[Event]:
    return [event for event in events if event.task]


def _has_receipt(command: Event, github: GitHub, issues: str, own_id: int) -> bool:
    """A command such as `/medic kind` is answered with a reaction alone."""
    comment = Comment.model_validate(command.payload["comment"])
    if not (comment.reactions or {}).get("total_count"):
        return False
    try:
        reactions = github.pages(f"{issues}/comments/{comment.id}/reactions", Reaction)
    except Refused:
        return False
    return any(reaction.user and reaction.user.id == own_id for reaction in reactions)
