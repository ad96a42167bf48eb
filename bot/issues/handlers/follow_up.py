"""Diagnosing again when the reporter has changed the report or added to it.

The bot keeps quiet wherever it would on a new issue, and once its comment is deleted or reworded by a person.
What the reporter has removed leaves the comment all the same.
"""

from datetime import timedelta

from bot.issues.context import IssueContext
from bot.issues.diagnosis import (
    DIAGNOSIS,
    diagnose_issue,
    edit_diagnosis,
    edited,
    finish_diagnosis,
    is_current,
    keep_quiet,
    point_to_edit,
    post_diagnosis,
    was_deleted,
    was_reworded,
)
from bot.issues.events import reason_in_issue
from bot.issues.handlers.retraction import retract, retract_or_skip, see_change
from bot.issues.quiet import reason_for_quiet, reason_if_taken_over
from bot.reply.state import CommentState, with_state
from bot.storage.deliveries import Outcome, Status, posted, skip
from bot.storage.previews import UNCHANGED, retire_for_comment

# An edit of an old issue is no reason for a first comment, and the issue may be from before the bot.
_OLDEST = timedelta(days=30)


def follow_up(context: IssueContext) -> Outcome:
    see_change(context)
    has_comment, reason = DIAGNOSIS in context.own_comments(), _reason_to_leave_alone(context)
    # A maintainer who tidies up titles has not asked for answers.
    if context.event.sender and not context.is_reporter(context.event.sender) and not has_comment:
        reason = reason or "the change is not the reporter's"
    if reason:
        return retract_or_skip(skip(reason), context)
    answer = diagnose_issue(context)
    context.hold_unless_live(answer.advice)
    # A comment that no longer fits the report must not stand, even where there is nothing better to say.
    if has_comment and (text := answer.reply or answer.when_asked):
        return _bring_up_to_date(context, text, answer.shown, may_point=answer.reply is not None)
    if answer.reply is None:
        return retract_or_skip(keep_quiet(context, answer), context)
    retract(context)
    if answer.action != "reply" and not answer.advice.report.shows_error:
        return Outcome(Status.SKIPPED, "the report still shows no error", answer.kind)
    return post_diagnosis(context, answer.reply, answer.shown)


def _reason_to_leave_alone(context: IssueContext) -> str | None:
    issue = context.issue
    if reason := reason_in_issue(issue):
        return reason
    if was_deleted(context):
        return "the bot's comment was deleted"
    comment = context.own_comments().get(DIAGNOSIS)
    if was_reworded(context):
        return "a maintainer has reworded the bot's comment"
    if (
        not comment
        and issue.created_at
        and issue.updated_at
        and issue.updated_at - issue.created_at > _OLDEST
    ):
        return f"the issue has gone unanswered for more than {_OLDEST.days} days"
    if reason := reason_if_taken_over(context) or reason_for_quiet(context):
        return reason
    return "the author is a maintainer" if not comment and context.maintainers.wrote(issue) else None


def _bring_up_to_date(context: IssueContext, text: str, shown: CommentState, *, may_point: bool) -> Outcome:
    outcome = Outcome(Status.QUEUED, kind=shown.kind, reply=with_state(text, shown))
    if is_current(context, text, shown):
        # A delivery that holds a reply has tried to write it, so what is there is its own work.
        unchanged = Outcome(Status.SKIPPED, UNCHANGED, shown.kind)
        outcome = posted(outcome) if context.delivery.outcome.reply else unchanged
        with context.engine.begin() as connection:
            retire_for_comment(
                connection, context.repository.full_name, context.issue.number, context.delivery.id
            )
    elif reason := context.preview_reason:
        outcome = Outcome(Status.PREVIEWED, reason, outcome.kind, outcome.reply)
    else:
        context.record(outcome)
        edit_diagnosis(context, text, shown, may_point=may_point)
        outcome = edited(outcome)
    retract(context, text)
    if not context.preview_reason:
        finish_diagnosis(context)
        point_to_edit(context)
        if context.has_commented and outcome.status is Status.SKIPPED:
            return Outcome(Status.POSTED, "the line that points to the edit", shown.kind)
    return outcome
