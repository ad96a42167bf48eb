"""Which events the bot acts on, and what acts on each."""

import time
from functools import partial
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError

from bot.github.account import Account
from bot.github.objects import CommentEvent, IssueEvent
from bot.issues.attempt import Progress, skip
from bot.issues.diagnosed import Diagnosed
from bot.issues.events import COMMENT_EVENTS, ISSUE_EVENTS, Matter, matter_of, may_take_back
from bot.issues.invocation import parse_command
from bot.settings import Settings
from bot.storage.deliveries import APPROVAL, Delivery, Status


def event_to_work_on(name: str, payload: dict[str, Any]) -> IssueEvent | None:
    """None for an event that needs no job. Raises pydantic's ValidationError for a misshapen payload."""
    return _parse(name, payload) if reason_for_no_job(name, payload) is None else None


def reason_for_no_job(name: str, payload: dict[str, Any]) -> str | None:
    """Only a new issue or a command is refused for its shape, since only they must not be lost."""
    if name not in (*ISSUE_EVENTS, *COMMENT_EVENTS):
        return "the bot does not act on this event"
    try:
        matter = matter_of(name, _parse(name, payload))
    except ValidationError:
        if name == "issues.opened" or _gives_a_command(name, payload):
            raise
        return "the bot does not act on this event"
    return matter if isinstance(matter, str) else None


def _parse(name: str, payload: object) -> IssueEvent:
    return (CommentEvent if name in COMMENT_EVENTS else IssueEvent).model_validate(payload)


def _gives_a_command(name: str, payload: dict[str, Any]) -> bool:
    comment = payload.get("comment")
    body = comment.get("body") if isinstance(comment, dict) else None
    return name == "issue_comment.created" and isinstance(body, str) and parse_command(body) is not None


class Handlers:
    """Web workers import this module too, and have no use for the knowledge base: hence the late imports."""

    def __init__(self, settings: Settings, engine: sa.Engine, account: Account) -> None:
        from bot.issues.context import Visits

        self._visits = Visits(settings, engine, account)
        self._diagnosed = Diagnosed(settings.settle_seconds)

    def work_on(self, delivery: Delivery) -> Progress:
        """Take one turn on a stored delivery. Any turn can be repeated."""
        from bot.issues.handlers.approval import work_on_approval
        from bot.issues.versions import erase_earlier_versions

        name = delivery.arrival.event
        if name == APPROVAL:
            return work_on_approval(self._visits, delivery)
        event = _parse(name, delivery.arrival.payload)
        matter = matter_of(name, event)
        if isinstance(matter, str):
            return Progress(skip(matter))
        progress = self._work_on(matter, event, delivery)
        if may_take_back(name, event) and (progress.is_held or progress.outcome.status is not Status.QUEUED):
            erase_earlier_versions(self._visits.engine, event, delivery)
        return progress

    def _work_on(self, matter: Matter, event: IssueEvent, delivery: Delivery) -> Progress:
        from bot.issues.handlers.command import work_on_command
        from bot.issues.handlers.follow_up import follow_up
        from bot.issues.handlers.new_issue import work_on_new_issue
        from bot.issues.handlers.retraction import work_on_retraction
        from bot.issues.handlers.same_error import work_on_same_error

        visits, began_at = self._visits, time.time()
        if matter is Matter.NEW_ISSUE:
            progress = work_on_new_issue(visits, event, delivery)
            self._diagnosed.note(event, delivery, began_at, progress)
            return progress
        if not visits.settings.github.has_credentials:
            what = "commands" if matter is Matter.COMMAND else "follow-ups"
            return Progress(skip(f"{what} are off: {visits.settings.preview_reason}"))
        if matter is Matter.RETRACTION:
            if not visits.may_have_commented(event):
                return Progress(skip("the bot has no comment on the issue"))
            return visits.pay(event, delivery, partial(work_on_retraction, event))
        if matter is Matter.FOLLOW_UP:
            if self._diagnosed.covers(event, delivery):
                return Progress(skip("the report has been diagnosed since, with this change"))
            progress = visits.pay(event, delivery, partial(follow_up, event))
            self._diagnosed.note(event, delivery, began_at, progress)
            return progress
        assert isinstance(event, CommentEvent)
        return (work_on_command if matter is Matter.COMMAND else work_on_same_error)(visits, event, delivery)
