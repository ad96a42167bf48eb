"""Which events the bot acts on, and what acts on each."""

from typing import Any

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.objects import CommentEvent, IssueEvent
from bot.jobs.turn import Progress
from bot.medic.parsing import parse_command
from bot.settings import Settings
from bot.storage.deliveries import Delivery


def event_to_work_on(name: str, payload: dict[str, Any]) -> IssueEvent | None:
    """None for an event that needs no job. Raises pydantic's ValidationError for a payload of the wrong shape."""
    if name == "issues.opened":
        return IssueEvent.model_validate(payload)
    return CommentEvent.model_validate(payload) if _gives_a_command(name, payload) else None


def _gives_a_command(name: str, payload: dict[str, Any]) -> bool:
    """Only a new comment can: whoever may edit a comment could put words into its author's mouth."""
    comment = payload.get("comment")
    body = comment.get("body") if isinstance(comment, dict) else None
    return name == "issue_comment.created" and isinstance(body, str) and parse_command(body) is not None


class Handlers:
    def __init__(self, settings: Settings, engine: sa.Engine, account: Account) -> None:
        # Web workers import this module too, and have no use for the knowledge base.
        from bot.jobs.new_comment import NewComments
        from bot.jobs.new_issue import NewIssues

        self._new_issues = NewIssues(settings, engine, account)
        self._new_comments = NewComments(settings, engine, account)

    def work_on(self, delivery: Delivery) -> Progress:
        """Take one turn on a stored delivery. Any turn can be repeated."""
        payload = delivery.arrival.payload
        if delivery.arrival.event == "issue_comment.created":
            return self._new_comments.work_on(CommentEvent.model_validate(payload), delivery)
        return self._new_issues.work_on(IssueEvent.model_validate(payload), delivery)
