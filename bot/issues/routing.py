"""From a stored delivery to the handler of its task, and from what that does to the delivery's progress."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import sqlalchemy as sa

from bot.attachments import secrets_in_attachments
from bot.github.account import Account
from bot.github.objects import IssueEvent
from bot.issues.caps import Capped
from bot.issues.context import IssueContext, NotYet
from bot.issues.diagnosed import RecentDiagnoses
from bot.issues.events import Task, may_take_back, parse_event, task_for
from bot.issues.handlers import approval, command, follow_up, new_issue, retraction, same_error
from bot.issues.opening import OutOfReach, open_issue
from bot.issues.versions import erase_earlier_versions, mask_stored_versions
from bot.settings import Settings
from bot.storage.deliveries import Delivery, Outcome, Progress, Status, skip
from classifier.credentials import NO_SECRETS

_DIAGNOSED_SINCE = skip("the report has been diagnosed since, with this change")


@dataclass(frozen=True)
class Handler:
    # Starts from the issue as GitHub shows it now, so it can be repeated.
    handle: Callable[[IssueContext], Outcome]
    # The outcome where the payload alone decides it, which costs no request.
    screen: Callable[[Settings, sa.Engine, IssueEvent], Outcome | None] = lambda *_: None


HANDLERS = {
    Task.NEW_ISSUE: Handler(new_issue.answer_new_issue, new_issue.screen),
    Task.FOLLOW_UP: Handler(follow_up.follow_up),
    Task.COMMAND: Handler(command.obey_command, command.screen),
    Task.SAME_ERROR: Handler(same_error.note_other_error, same_error.screen),
    Task.RETRACTION: Handler(retraction.retract_removed_text, retraction.screen),
    Task.APPROVAL: Handler(approval.post_approved, approval.screen),
}


class Router:
    def __init__(self, settings: Settings, engine: sa.Engine, account: Account) -> None:
        self._settings, self._engine, self._account = settings, engine, account
        self._diagnosed = RecentDiagnoses(settings.settle_seconds)

    def handle(self, delivery: Delivery) -> Progress:
        name, began_at = delivery.arrival.event, time.time()
        event = parse_event(name, delivery.arrival.payload)
        if isinstance(task := task_for(name, event), str):
            return Progress(skip(task))
        settings = replace(self._settings, preview=False) if task is Task.APPROVAL else self._settings
        context, secrets = None, NO_SECRETS
        if outcome := self._screen(task, settings, event, delivery):
            progress = Progress(outcome)
        else:
            try:
                with open_issue(settings, self._engine, self._account, event, delivery) as context:
                    secrets, progress = context.secrets, _run(HANDLERS[task], context)
            except OutOfReach as reason:
                progress = Progress(skip(str(reason)))
            if task in (Task.NEW_ISSUE, Task.FOLLOW_UP):
                self._diagnosed.note(event, delivery, began_at, progress)
        if may_take_back(name, event) and (progress.is_held or progress.outcome.status is not Status.QUEUED):
            erase_earlier_versions(self._engine, event, delivery)
        # Files are not fetched for each wait, nor in the Action, which keeps no deliveries.
        is_done = progress.outcome.status is not Status.QUEUED
        if is_done and progress.outcome != _DIAGNOSED_SINCE and not settings.serverless:
            posts = [event.issue.text, event.text]
            secrets = context.all_secrets() if context else secrets_in_attachments(posts)
        mask_stored_versions(self._engine, event, secrets)
        return progress

    def _screen(
        self, task: Task, settings: Settings, event: IssueEvent, delivery: Delivery
    ) -> Outcome | None:
        if not settings.github.has_credentials and task not in (Task.NEW_ISSUE, Task.APPROVAL):
            what = "commands" if task is Task.COMMAND else "follow-ups"
            return skip(f"{what} are off: {settings.preview_reason}")
        if task is Task.FOLLOW_UP and self._diagnosed.covers(event, delivery):
            return _DIAGNOSED_SINCE
        return HANDLERS[task].screen(settings, self._engine, event)


def _run(handler: Handler, context: IssueContext) -> Progress:
    so_far = context.delivery.outcome
    for comment in context.unconfirmed():
        # Its duplicate is deleted even if there is nothing more to say.
        context.reconcile(comment)
    try:
        context.check_caps_if_held()
        outcome = handler.handle(context)
    except NotYet as wait:
        return Progress(replace(context.delivery.outcome, reason=str(wait)), wait.seconds)
    except Capped as cap:
        # Without its text, which is made anew from the issue as it is when there is room.
        held = replace(context.delivery.outcome, status=Status.QUEUED, reason=str(cap), reply=None)
        return Progress(held, cap.seconds, is_held=True)
    if outcome.status is Status.SKIPPED and so_far.status is Status.POSTED:
        outcome = so_far
    outcome = replace(outcome, warnings=tuple(dict.fromkeys([*so_far.warnings, *context.extras.warnings])))
    may_double = any(comment.may_yet_double() for comment in context.unconfirmed())
    return Progress(outcome, context.settings.settle_seconds if may_double else None)
