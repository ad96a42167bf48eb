"""Answering an issue that has just been opened.

The bot keeps quiet on a pull request; on an issue by a bot, by a maintainer or by itself; on one that is
closed, locked, moved, deleted, ignored, muted or taken over; on one that it has answered before, even if that
comment was deleted; on a report that is not about a crash; and when nothing that it could say is likely to
help.
"""

import sqlalchemy as sa

from bot.answer.issue import answer_on
from bot.github.objects import IssueEvent
from bot.issues.context import IssueContext
from bot.issues.diagnosis import DIAGNOSIS, diagnose_issue, finish_diagnosis, keep_quiet, post_diagnosis
from bot.issues.events import reason_in_issue
from bot.issues.quiet import reason_for_quiet, reason_if_taken_over, reason_in_config
from bot.issues.reactions import is_marked_answered
from bot.reply.state import with_state
from bot.repository.config.keeper import remembered_config
from bot.repository.knowledge import RepositoryFiles, repository_knowledge
from bot.settings import Settings
from bot.storage.deliveries import Outcome, Status, posted, skip
from bot.storage.trackers import scope_of
from knowledge.archive.archive import Archive


def screen(settings: Settings, engine: sa.Engine, event: IssueEvent) -> Outcome | None:
    if event.was_transferred:
        return skip("the issue was moved here, and is not a new report")
    if reason := reason_in_issue(event.issue):
        return skip(reason)
    return None if settings.github.has_credentials else _from_the_payload(settings, engine, event)


def answer_new_issue(context: IssueContext) -> Outcome:
    so_far = context.delivery.outcome
    if context.has_posted(DIAGNOSIS) or is_marked_answered(context):
        if not so_far.reply:
            return skip("the issue has been answered before")
        # A delivery that holds a reply has tried to post it, so what was found is its own work.
        finish_diagnosis(context)
        return posted(so_far)
    if reason := reason_for_quiet(context):
        return skip(reason)
    if context.maintainers.wrote(context.issue):
        return skip("the author is a maintainer")
    if reason := reason_if_taken_over(context):
        return skip(reason)
    answer = diagnose_issue(context)
    context.hold_unless_live(answer.advice)
    if answer.reply is None:
        return keep_quiet(context, answer)
    return post_diagnosis(context, answer.reply, answer.shown)


def _from_the_payload(settings: Settings, engine: sa.Engine, event: IssueEvent) -> Outcome:
    issue, config = event.issue, remembered_config(engine, event.repository.id).config
    if issue.looks_like_maintainers:
        return skip("the author is a maintainer")
    if reason := reason_in_config(config, issue):
        return skip(reason)
    scope = scope_of(engine, event.repository.id, event.repository.full_name)
    known = repository_knowledge(RepositoryFiles(config), Archive(engine), scope)
    answer = answer_on(issue, issue.title, issue.body or "", (), known)
    if answer.reply is None:
        return Outcome(Status.SKIPPED, answer.why_silent or "", answer.kind)
    reply = with_state(answer.reply, answer.shown)
    return Outcome(Status.PREVIEWED, settings.preview_reason, answer.kind, reply)
