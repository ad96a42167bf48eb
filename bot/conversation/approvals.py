"""The job that posts an approved preview. A maintainer has read it, so caps and mutes do not hold it back."""

from dataclasses import replace
from functools import partial

from pydantic import BaseModel

from bot.conversation.diagnosis import DIAGNOSIS, edit_diagnosis, follow_through, is_current, was_deleted
from bot.conversation.shown import rewritten, split_state
from bot.conversation.visit import Visit, Visits, posted
from bot.github.objects import IssueEvent
from bot.jobs.turn import Progress, skip
from bot.reply.quoted_threads import QuotedThread, without_threads
from bot.storage.deliveries import Delivery, Outcome, Status, record_outcome
from knowledge.archive.archive import Archive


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
    reply = rewritten(approved.reply, partial(without_threads, is_gone=partial(_is_gone, visit)))
    text, shown = split_state(reply)
    purpose = DIAGNOSIS if shown else approved.purpose
    if purpose == DIAGNOSIS and was_deleted(visit):
        return skip("the bot's comment was deleted")
    draft = Outcome(Status.QUEUED, kind=approved.kind, reply=reply)
    if shown and DIAGNOSIS in visit.own_comments():
        if not is_current(visit, text, shown):
            edit_diagnosis(visit, text, shown, may_point=False)
    else:
        visit.record(draft)
        visit.post(purpose, reply, None, is_exempt=True)
    if purpose == DIAGNOSIS:
        follow_through(visit)
    with visit.engine.begin() as connection:
        record_outcome(connection, approved.delivery, posted(draft))
    return posted(draft)


def _is_gone(visit: Visit, quoted: QuotedThread) -> bool:
    """A preview may be weeks old. What is no issue, such as a pull request, cannot be deleted or moved."""
    if quoted.place is None:
        return False
    stored = Archive(visit.engine).get(*quoted.place)
    return not (stored and visit.confirmer.present(stored.thread, stored.resolution))
