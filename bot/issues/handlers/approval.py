"""Posting an approved preview. A maintainer has read it, so caps and mutes do not hold it back."""

from functools import partial

import sqlalchemy as sa
from pydantic import BaseModel

from bot.github.objects import IssueEvent
from bot.issues.context import IssueContext
from bot.issues.diagnosis import (
    DIAGNOSIS,
    edit_diagnosis,
    finish_diagnosis,
    is_current,
    was_deleted,
    was_reworded,
)
from bot.issues.handlers.retraction import redacted
from bot.issues.quiet import reason_if_taken_over
from bot.reply.quoted_threads import THREAD_IS_GONE, QuotedThread, without_threads
from bot.reply.state import rewritten, split_state
from bot.reply.taught_answer import ANSWER_IS_GONE, QuotedAnswer, quoted_answer
from bot.settings import Settings
from bot.storage.deliveries import Outcome, Status, find_delivery, posted, record_outcome, skip
from bot.storage.previews import unpark_approvals
from knowledge.archive.archive import Archive
from knowledge.archive.withdrawals import takes_back

MOVED_ON = "the issue has moved on"


class _Approved(BaseModel, frozen=True):
    delivery: int
    purpose: str
    kind: str | None
    reply: str
    # The maintainer knows that the issue has moved on.
    anyway: bool = False


def screen(settings: Settings, _engine: sa.Engine, _event: IssueEvent) -> Outcome | None:
    return skip(settings.preview_reason) if settings.preview_reason else None


def post_approved(context: IssueContext) -> Outcome:
    """A preview may be weeks old, so it first loses what has been taken back since."""
    approved = _Approved.model_validate((context.delivery.arrival.payload or {})["approved"])
    reply = rewritten(approved.reply, partial(without_threads, is_gone=partial(_is_gone, context)))
    if reply.startswith(THREAD_IS_GONE):
        return skip("the past thread that was all its advice is gone")
    if ANSWER_IS_GONE in reply or _has_changed(context, quoted_answer(reply)):
        return skip("the answer that it gave has been changed or withdrawn")
    purpose = DIAGNOSIS if split_state(reply)[1] else approved.purpose
    reply = redacted(context, purpose, reply, may_infer=True)
    text, shown = split_state(reply)
    if purpose == DIAGNOSIS and was_deleted(context):
        return skip("the bot's comment was deleted")
    if purpose == DIAGNOSIS and was_reworded(context):
        return skip("a maintainer has reworded the bot's comment")
    if (reason := _reason_against(context, approved, purpose)) and not _went_through(context, purpose, reply):
        return skip(reason)
    context.record(draft := Outcome(Status.QUEUED, kind=approved.kind, reply=reply))
    if shown and DIAGNOSIS in context.own_comments():
        if not is_current(context, text, shown):
            edit_diagnosis(context, text, shown, may_point=False)
    else:
        context.post(purpose, reply, None, is_exempt=True)
    if purpose == DIAGNOSIS:
        finish_diagnosis(context)
    with context.engine.begin() as connection:
        record_outcome(connection, approved.delivery, posted(draft))
        unpark_approvals(connection, approved.delivery)
    return posted(draft)


def _reason_against(context: IssueContext, approved: _Approved, purpose: str) -> str | None:
    with context.engine.connect() as connection:
        preview = find_delivery(connection, approved.delivery)
    if not preview or preview.outcome.status is not Status.PREVIEWED:
        return "the reply is in preview no longer"
    if _statements(preview.outcome.reply or "") != _statements(approved.reply):
        return "the preview has been made anew since"
    if purpose != DIAGNOSIS or approved.anyway:
        return None
    reason = "it is closed" if context.issue.state == "closed" else reason_if_taken_over(context)
    return reason and f"{MOVED_ON}: {reason}"


def _statements(reply: str) -> tuple[str, ...]:
    """Unlike its text, they stay the same when a reply is redacted."""
    shown = split_state(reply)[1]
    return shown.statements if shown else ()


def _went_through(context: IssueContext, purpose: str, reply: str) -> bool:
    """Whether an earlier attempt has written it, so that only the record is left to make."""
    if not context.delivery.outcome.reply:
        return False
    text, shown = split_state(reply)
    if shown and DIAGNOSIS in context.own_comments():
        return is_current(context, text, shown)
    return context.has_posted(purpose, reply)


def _has_changed(context: IssueContext, quoted: QuotedAnswer | None) -> bool:
    return bool(quoted and all(ruling.text != quoted.text for ruling in context.rulings.on(quoted.number)))


def _is_gone(context: IssueContext, quoted: QuotedThread) -> bool:
    """What is no issue, such as a pull request, cannot be deleted or moved."""
    if quoted.place is None:
        return False
    stored = Archive(context.engine).get(*quoted.place)
    if not stored or not (issue := context.confirmer.present(stored.thread, stored.resolution)):
        return True
    return not quoted.is_pointed_to and takes_back(quoted.title, issue.title)
