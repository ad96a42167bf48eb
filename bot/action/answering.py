"""A job for an event on an issue."""

import logging
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial

import sqlalchemy as sa

from bot.action.account import WorkflowAccount
from bot.action.catching_up import Event, with_dropped
from bot.action.hand_over import Ticket
from bot.action.patience import Patience
from bot.action.recalling import own_comments, recall_runs
from bot.action.turns import Turns
from bot.conversation.relevance import Matter
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Refused
from bot.github.objects import IssueEvent, Repository
from bot.jobs.handlers import Handlers, reason_for_no_job
from bot.marker import marked
from bot.medic.parsing import parse_command
from bot.repro import records
from bot.repro.comment import footer, is_final
from bot.repro.run import Run
from bot.repro.starting import DAY_SECONDS
from bot.settings import Settings
from bot.storage.deliveries import Delivery
from bot.storage.posts import get_post

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Answering:
    settings: Settings
    engine: sa.Engine
    account: WorkflowAccount
    github: GitHub
    patience: Patience = field(default_factory=Patience)

    def answer(self, own: Event) -> list[Delivery]:
        own_id = self.patience.call(partial(self.account.own_id, self.github))
        try:
            events = self.patience.call(partial(with_dropped, own, self.github, own_id))
        except GitHubError as error:
            log.warning("cannot look for events whose jobs were dropped: %s", error)
            events = [own] if own.matter else []
        if not events:
            log.info("%s skipped: %s", own.name, reason_for_no_job(own.name, own.payload))
            return []
        if any(map(_is_about_runs, events)):
            self._recall(IssueEvent.model_validate(own.payload).repository, own_id)
        handlers = Handlers(self.settings, self.engine, self.account)
        return list(map(Turns(self.settings, self.engine, handlers, self.patience).work_through, events))

    def settle_runs(self, repository: Repository) -> list[Ticket]:
        """End the comments of the runs that this job has cancelled, and return those that it started."""
        with self.engine.connect() as connection:
            runs = records.open_runs(connection, repository.id)
        tickets = []
        for run in runs:
            if (comment_id := get_post(self.engine, run.post).comment_id) is None:
                continue
            if run.is_cancelled:
                self._show_cancelled(run, comment_id)
            elif run.plan.pins:
                told = {"plan": run.plan, "post": run.post, "asked_by": run.asked_by}
                tickets.append(Ticket.model_validate({"run_id": run.id, "comment_id": comment_id, **told}))
        return tickets

    def _recall(self, repository: Repository, own_id: int) -> None:
        day = timedelta(seconds=DAY_SECONDS)
        comments = self.patience.call(partial(own_comments, self.github, repository.full_name, own_id, day))
        recall_runs(self.engine, repository.id, repository.full_name, comments)

    def _show_cancelled(self, run: Run, comment_id: int) -> None:
        """That stops the job which runs it. It may be editing the comment at this moment, so look twice."""
        name, github = run.plan.repository, self.github
        text = marked(f"**Cancelled**\n\n{footer(run, has_ended=True)}", run.post.purpose)

        def end_if_open() -> None:
            listed = github.comments(name, run.post.issue_number)
            if not any(c.id == comment_id and is_final(c.body or "") for c in listed):
                github.edit_comment(name, comment_id, text)

        try:
            self.patience.call(end_if_open)
            self.patience.wait(self.settings.settle_seconds / 2)
            self.patience.call(end_if_open)
        except Refused as error:
            if error.status not in (404, 410):
                raise


def _is_about_runs(event: Event) -> bool:
    command = event.matter is Matter.COMMAND and parse_command(event.payload["comment"]["body"])
    return bool(command and command.name in ("cancel", "repro", "status"))
