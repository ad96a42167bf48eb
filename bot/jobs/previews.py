"""Posting a reply that was only previewed, at a maintainer's word."""

from dataclasses import replace

import sqlalchemy as sa

from bot.errors import InputError
from bot.github.objects import CommentEvent, IssueEvent
from bot.issues.command import NOT_IN_PREVIEW
from bot.issues.events import Task, task_for
from bot.settings import Settings
from bot.storage.deliveries import APPROVAL, Outcome, Status, add_delivery, find_delivery, get_delivery
from bot.storage.previews import REMADE, REPLACED, approval_guid, retire_older_previews
from bot.storage.queue import JobQueue


def post_previewed(settings: Settings, engine: sa.Engine, delivery_id: int, *, anyway: bool = False) -> int:
    """Queue the recorded reply to be posted as it stands, and return the id of the delivery that will do so.

    That job stands in line with the issue's others, so a second call posts nothing more. Once it has posted,
    the previewed delivery counts as posted too. An issue that is closed or answered gets it only `anyway`.
    Raises InputError for what cannot be posted.
    """
    with engine.begin() as connection:
        if not (delivery := find_delivery(connection, delivery_id)):
            raise InputError(f"there is no delivery {delivery_id}")
        arrival = delivery.arrival
        retire_older_previews(connection, arrival.repository or "", arrival.issue_number or 0)
    with engine.begin() as connection:
        outcome = get_delivery(connection, delivery_id).outcome
        if outcome.reason == REPLACED:
            raise InputError(REPLACED)
        if outcome.status is not Status.PREVIEWED or not outcome.reply or not arrival.payload:
            raise InputError(f"delivery {delivery_id} is {outcome.status}, and holds no preview to post")
        if outcome.reply.endswith(NOT_IN_PREVIEW):
            raise InputError(
                "the command was not run, so it has no answer: give it again once the bot is live"
            )
        if not settings.github.has_credentials:
            raise InputError("nothing can be posted without TRAINMEDIC_GITHUB_TOKEN or an App's id and key")
        event = (CommentEvent if "comment" in arrival.payload else IssueEvent).model_validate(arrival.payload)
        if not settings.repos or not settings.serves(event.repository.full_name):
            raise InputError(f"{event.repository.full_name} is not in TRAINMEDIC_REPOS")
        purpose = "diagnosis"
        if isinstance(event, CommentEvent):
            prefix = {Task.COMMAND: "command", Task.SAME_ERROR: "note"}
            if isinstance(task := task_for(arrival.event, event), Task) and task in prefix:
                purpose = f"{prefix[task]}-{event.comment.id}"
        approved = {"delivery": delivery_id, "purpose": purpose, "kind": outcome.kind, "reply": outcome.reply}
        payload = arrival.payload | {"approved": approved | {"anyway": anyway}}
        payload.pop(REMADE, None)
        approval = replace(arrival, guid=approval_guid(delivery_id), event=APPROVAL, payload=payload)
        approval_id = add_delivery(connection, approval, Outcome(Status.QUEUED))
        JobQueue(engine).add(connection, approval_id, event.issue_key)
    return approval_id
