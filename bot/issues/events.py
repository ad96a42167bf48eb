"""What an event can lead to, judged from its payload alone. Most comments cost no request and no job."""

from datetime import timedelta
from enum import Enum, auto
from typing import Any

from pydantic import ValidationError

from bot.github.objects import Comment, CommentEvent, Issue, IssueEvent
from bot.issues.invocation import parse_command
from bot.issues.rulings import teaches
from bot.issues.triggers import COMMENT_EVENTS, ISSUE_EVENTS, claims_same_error, is_courtesy
from bot.reply.marker import purpose_of
from bot.storage.deliveries import APPROVAL, TAUGHT
from knowledge.archive.withdrawals import takes_back

# The two times of a new comment can fall on either side of a second.
_UNEDITED = timedelta(seconds=1)


class Task(Enum):
    NEW_ISSUE = auto()
    # The reporter has changed the report, or added to it.
    FOLLOW_UP = auto()
    COMMAND = auto()
    SAME_ERROR = auto()
    # Somebody has removed text that the bot may have repeated, or has changed a ruling. Nothing else follows.
    RETRACTION = auto()
    # A maintainer has asked for a preview to be posted.
    APPROVAL = auto()


def task_for(name: str, event: IssueEvent) -> Task | str:
    """The work that an event calls for, or the reason why it calls for none."""
    task = _what_to_say(name, event)
    is_retraction = isinstance(task, str) and (may_take_back(name, event) or _changes_a_ruling(event))
    return Task.RETRACTION if is_retraction or name == TAUGHT else task


def _changes_a_ruling(event: IssueEvent) -> bool:
    return isinstance(event, CommentEvent) and event.issue.pull_request is None and teaches(event.comment)


def may_take_back(name: str, event: IssueEvent) -> bool:
    """Whether a person's text may have lost words. An edit that does not say what it replaced may have."""
    comment = event.comment if isinstance(event, CommentEvent) else None
    if event.issue.pull_request is not None or (comment and purpose_of(comment.body)):
        return False
    if name == "issue_comment.deleted":
        return not is_courtesy(event.text)
    old = event.changes.old_text if event.changes else None
    return name.endswith(".edited") and (old is None or takes_back(old, event.text))


def _what_to_say(name: str, event: IssueEvent) -> Task | str:
    if name == APPROVAL:
        return Task.APPROVAL
    if name == "issues.opened":
        return Task.NEW_ISSUE
    comment = event.comment if isinstance(event, CommentEvent) else None
    is_new = name == "issue_comment.created"
    # Only a new comment gives a command: whoever may edit one could put words into its author's mouth.
    if comment and is_new and parse_command(comment.body or ""):
        return Task.COMMAND
    if reason := reason_in_issue(event.issue):
        return reason
    if comment is None:
        return Task.FOLLOW_UP
    if reason := reason_in_author(comment):
        return reason
    if event.issue.user and comment.user and comment.user.id == event.issue.user.id:
        is_idle = is_courtesy(comment.body or "") and name != "issue_comment.edited"
        return "the comment adds nothing to the report" if is_idle else Task.FOLLOW_UP
    if is_new and claims_same_error(comment.body or ""):
        return Task.SAME_ERROR
    return "the comment is not the reporter's, and calls for no answer"


def reason_in_issue(issue: Issue) -> str | None:
    """Why the bot says nothing unasked, where the issue itself shows it."""
    if issue.pull_request is not None:
        return "it is a pull request"
    if issue.user and issue.user.type == "Bot":
        return "the author is a bot"
    if issue.locked:
        return "the issue is locked"
    return "the issue is closed" if issue.state == "closed" else None


def reason_in_author(comment: Comment) -> str | None:
    if comment.user is None or comment.user.is_deleted or comment.user.type != "User":
        return "the author is a bot, or deleted"
    return "the comment carries the bot's marker" if purpose_of(comment.body) else None


def is_as_written(comment: Comment) -> bool:
    """For a comment from a list: whoever may edit it could have put a command into its author's mouth."""
    created, updated = comment.created_at, comment.updated_at
    return bool(created and updated and updated - created <= _UNEDITED)


def event_to_work_on(name: str, payload: dict[str, Any]) -> IssueEvent | None:
    """None for an event that needs no job. Raises pydantic's ValidationError for a misshapen payload."""
    return parse_event(name, payload) if reason_for_no_job(name, payload) is None else None


def reason_for_no_job(name: str, payload: dict[str, Any]) -> str | None:
    """Only a new issue or a command is refused for its shape, since only they must not be lost."""
    if name not in (*ISSUE_EVENTS, *COMMENT_EVENTS):
        return "the bot does not act on this event"
    try:
        task = task_for(name, parse_event(name, payload))
    except ValidationError:
        if name == "issues.opened" or _gives_a_command(name, payload):
            raise
        return "the bot does not act on this event"
    return task if isinstance(task, str) else None


def parse_event(name: str, payload: object) -> IssueEvent:
    return (CommentEvent if name in COMMENT_EVENTS else IssueEvent).model_validate(payload)


def _gives_a_command(name: str, payload: dict[str, Any]) -> bool:
    comment = payload.get("comment")
    body = comment.get("body") if isinstance(comment, dict) else None
    return name == "issue_comment.created" and isinstance(body, str) and parse_command(body) is not None
