"""Diagnosing again when the reporter has changed the report or added to it.

The bot keeps quiet wherever it would on a new issue, and once its comment is deleted or reworded by a person.
What the reporter has removed leaves the comment all the same.
"""

from datetime import timedelta

from bot.github.objects import IssueEvent
from bot.issues.attempt import skip
from bot.issues.context import Visit, posted
from bot.issues.diagnosis import (
    DIAGNOSIS,
    diagnose_issue,
    edit_diagnosis,
    edited,
    follow_through,
    is_current,
    point_to_edit,
    post_diagnosis,
    was_deleted,
)
from bot.issues.events import reason_in_issue
from bot.issues.handlers.retraction import retract, retract_or_skip, see_change
from bot.issues.quiet import reason_for_quiet, reason_to_stand_back
from bot.reply.state import Shown, is_reworded, with_state
from bot.storage.deliveries import Outcome, Status

# An edit of an old issue is no reason for a first comment, and the issue may be from before the bot.
_OLDEST = timedelta(days=30)


def follow_up(event: IssueEvent, visit: Visit) -> Outcome:
    see_change(event, visit)
    has_comment, reason = DIAGNOSIS in visit.own_comments(), _reason_to_leave_alone(visit)
    # A maintainer who tidies up titles has not asked for answers.
    if event.sender and not visit.is_reporter(event.sender) and not has_comment:
        reason = reason or "the change is not the reporter's"
    if reason:
        return retract_or_skip(event, skip(reason), visit)
    answer = diagnose_issue(visit)
    if answer.reply is None:
        return retract_or_skip(event, Outcome(Status.SKIPPED, "not a crash report", answer.kind), visit)
    if has_comment:
        return _bring_up_to_date(event, visit, answer.reply, answer.shown)
    retract(event, visit)
    if answer.action != "reply" and not answer.advice.report.shows_error:
        return Outcome(Status.SKIPPED, "the report still shows no error", answer.kind)
    return post_diagnosis(visit, answer.reply, answer.shown)


def _reason_to_leave_alone(visit: Visit) -> str | None:
    issue = visit.issue
    if reason := reason_in_issue(issue):
        return reason
    if was_deleted(visit):
        return "the bot's comment was deleted"
    comment = visit.own_comments().get(DIAGNOSIS)
    if comment and is_reworded(comment.body or ""):
        return "a maintainer has reworded the bot's comment"
    if (
        not comment
        and issue.created_at
        and issue.updated_at
        and issue.updated_at - issue.created_at > _OLDEST
    ):
        return f"the issue has gone unanswered for more than {_OLDEST.days} days"
    if reason := reason_to_stand_back(visit) or reason_for_quiet(visit):
        return reason
    return "the author is a maintainer" if not comment and visit.maintainers.wrote(issue) else None


def _bring_up_to_date(event: IssueEvent, visit: Visit, text: str, shown: Shown) -> Outcome:
    outcome = Outcome(Status.QUEUED, kind=shown.kind, reply=with_state(text, shown))
    if is_current(visit, text, shown):
        # A delivery that holds a reply has tried to write it, so what is there is its own work.
        unchanged = Outcome(Status.SKIPPED, "the diagnosis has not changed", shown.kind)
        outcome = posted(outcome) if visit.delivery.outcome.reply else unchanged
    elif reason := visit.preview_reason:
        outcome = Outcome(Status.PREVIEWED, reason, outcome.kind, outcome.reply)
    else:
        visit.record(outcome)
        edit_diagnosis(visit, text, shown, may_point=True)
        outcome = edited(outcome)
    retract(event, visit, text)
    if not visit.preview_reason:
        follow_through(visit)
        point_to_edit(visit)
        if visit.has_commented and outcome.status is Status.SKIPPED:
            return Outcome(Status.POSTED, "the line that points to the edit", shown.kind)
    return outcome
