"""The job that posts an approved preview. A maintainer has read it, so caps and mutes do not hold it back."""

from dataclasses import replace

from pydantic import BaseModel

from bot.conversation.diagnosis import DIAGNOSIS, edit_diagnosis, follow_through, is_current, was_deleted
from bot.conversation.shown import split_state
from bot.conversation.visit import Visit, Visits, posted
from bot.github.objects import IssueEvent
from bot.jobs.turn import Progress, skip
from bot.storage.deliveries import Delivery, Outcome, Status, record_outcome


class _Approved(BaseModel, frozen=True):
    delivery: int
    purpose: str
    kind: str | None
    reply: str


class _Approval(IssueEvent, frozen=True):
    approved: _Approved


def work_on_approval(visits: Visits, delivery: Delivery) -> Progress:
    event = _Approval.model_validate(delivery.arrival.payload)
    live = replace(visits, settings=replace(visits.settings, preview=False))
    if reason := live.settings.preview_reason:
        return Progress(skip(reason))
    return live.pay(event, delivery, lambda visit: _post(visit, event.approved))


def _post(visit: Visit, approved: _Approved) -> Outcome:
    text, shown = split_state(approved.reply)
    purpose = DIAGNOSIS if shown else approved.purpose
    if purpose == DIAGNOSIS and was_deleted(visit):
        return skip("the bot's comment was deleted")
    draft = Outcome(Status.QUEUED, kind=approved.kind, reply=approved.reply)
    if shown and DIAGNOSIS in visit.own_comments():
        if not is_current(visit, text, shown):
            edit_diagnosis(visit, text, shown, may_point=False)
    else:
        visit.record(draft)
        visit.post(purpose, approved.reply, None, is_exempt=True)
    if purpose == DIAGNOSIS:
        follow_through(visit)
    with visit.engine.begin() as connection:
        record_outcome(connection, approved.delivery, posted(draft))
    return posted(draft)
