"""The job that posts an approved preview. A maintainer has read it, so caps and mutes do not hold it back."""

from dataclasses import replace
from functools import partial

from pydantic import BaseModel

from bot.github.objects import IssueEvent
from bot.issues.attempt import Progress, skip
from bot.issues.context import Visit, Visits, posted
from bot.issues.diagnosis import DIAGNOSIS, edit_diagnosis, follow_through, is_current, was_deleted
from bot.issues.handlers.retraction import redacted
from bot.reply.quoted_threads import QuotedThread, without_threads
from bot.reply.state import rewritten, split_state
from bot.storage.deliveries import Delivery, Outcome, Status, record_outcome
from knowledge.archive.archive import Archive
from knowledge.archive.withdrawals import takes_back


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
    return live.pay(event, delivery, lambda visit: _post(visit, event))


def _post(visit: Visit, event: _Approval) -> Outcome:
    """A preview may be weeks old, so it first loses what has been taken back since."""
    approved = event.approved
    reply = rewritten(approved.reply, partial(without_threads, is_gone=partial(_is_gone, visit)))
    purpose = DIAGNOSIS if split_state(reply)[1] else approved.purpose
    reply = redacted(event, visit, purpose, reply, may_infer=True)
    text, shown = split_state(reply)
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
    """What is no issue, such as a pull request, cannot be deleted or moved."""
    if quoted.place is None:
        return False
    stored = Archive(visit.engine).get(*quoted.place)
    if not stored or not (issue := visit.confirmer.present(stored.thread, stored.resolution)):
        return True
    return not quoted.is_pointed_to and takes_back(quoted.title, issue.title)
