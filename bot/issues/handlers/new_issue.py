"""Answering an issue that has just been opened.

The bot keeps quiet on a pull request; on an issue by a bot, by a maintainer or by itself; on one that is
closed, locked, moved, deleted, ignored, muted or taken over; on one that it has answered before, even if that
comment was deleted; and on a report that is not about a crash.
"""

from bot.answer.issue import answer_on
from bot.github.objects import IssueEvent
from bot.issues.attempt import Progress, skip
from bot.issues.context import Visit, Visits, posted
from bot.issues.diagnosis import DIAGNOSIS, diagnose_issue, follow_through, post_diagnosis
from bot.issues.events import reason_in_issue
from bot.issues.quiet import reason_for_quiet, reason_in_config, reason_to_stand_back
from bot.issues.reactions import has_trace
from bot.reply.state import with_state
from bot.repository.config.keeper import remembered_config
from bot.repository.knowledge import RepositoryFiles, repository_knowledge
from bot.repository.sync.visibility import scope_of
from bot.storage.deliveries import Delivery, Outcome, Status
from knowledge.archive.archive import Archive


def work_on_new_issue(visits: Visits, event: IssueEvent, delivery: Delivery) -> Progress:
    """Take one turn. Each starts from the issue's current state, so any turn can be repeated."""
    if event.was_transferred:
        return Progress(skip("the issue was moved here, and is not a new report"))
    if reason := reason_in_issue(event.issue):
        return Progress(skip(reason))
    if not visits.settings.github.has_credentials:
        return Progress(_from_the_payload(visits, event))
    return visits.pay(event, delivery, _answer, insist=True)


def _answer(visit: Visit) -> Outcome:
    so_far = visit.delivery.outcome
    if visit.has_posted(DIAGNOSIS) or has_trace(visit):
        if not so_far.reply:
            return skip("the issue has been answered before")
        # A delivery that holds a reply has tried to post it, so what was found is its own work.
        follow_through(visit)
        return posted(so_far)
    if reason := reason_for_quiet(visit):
        return skip(reason)
    if visit.maintainers.wrote(visit.issue):
        return skip("the author is a maintainer")
    if reason := reason_to_stand_back(visit):
        return skip(reason)
    answer = diagnose_issue(visit)
    if answer.reply is None:
        return Outcome(Status.SKIPPED, "not a crash report", answer.kind)
    return post_diagnosis(visit, answer.reply, answer.shown)


def _from_the_payload(visits: Visits, event: IssueEvent) -> Outcome:
    issue, config = event.issue, remembered_config(visits.engine, event.repository.id).config
    if issue.looks_like_maintainers:
        return skip("the author is a maintainer")
    if reason := reason_in_config(config, issue):
        return skip(reason)
    scope = scope_of(visits.engine, event.repository.id, event.repository.full_name)
    known = repository_knowledge(RepositoryFiles(config), Archive(visits.engine), scope)
    answer = answer_on(issue, issue.title, issue.body or "", (), known)
    if answer.reply is None:
        return Outcome(Status.SKIPPED, "not a crash report", answer.kind)
    reply = with_state(answer.reply, answer.shown)
    return Outcome(Status.PREVIEWED, visits.settings.preview_reason, answer.kind, reply)
