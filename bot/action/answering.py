"""Handling an event on an issue, and the replies that earlier jobs have left waiting."""

import logging
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property, partial

import sqlalchemy as sa

from bot.action.account import WorkflowAccount
from bot.action.attempts import work_through
from bot.action.catching_up import Event, Json, with_dropped
from bot.action.hand_over import Ticket
from bot.action.recalling import own_comments, recall_runs
from bot.action.retry_budget import RetryBudget
from bot.action.waiting import WaitingIssues
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Refused
from bot.github.objects import IssueEvent, Repository
from bot.issues.caps import Caps
from bot.issues.commands.repro import DAY_SECONDS
from bot.issues.events import reason_for_no_job
from bot.issues.worker import Worker
from bot.reply.marker import marked
from bot.repository.config.keeper import current_config
from bot.repro import records
from bot.repro.comment import footer, is_final
from bot.repro.run import Run
from bot.settings import Settings
from bot.storage.conversations import Conversation, save_conversation
from bot.storage.deliveries import Delivery, Status
from bot.storage.posts import get_post, posts_on

log = logging.getLogger(__name__)

# The share of the hourly requests that is left for the job's own event.
_RESERVE = 0.1


@dataclass(frozen=True)
class Answering:
    settings: Settings
    engine: sa.Engine
    account: WorkflowAccount
    github: GitHub
    budget: RetryBudget = field(default_factory=RetryBudget)

    def answer(self, own: Event) -> list[Delivery]:
        """The replies that wait are older than this job's, and so they go first."""
        told = IssueEvent.model_validate(own.payload)
        waited = self.answer_waiting(told.repository)
        try:
            events = self.budget.call(partial(with_dropped, own, self.github, self._own_id))
        except GitHubError as error:
            log.warning("cannot look for events whose jobs were dropped: %s", error)
            events = [own] if own.task else []
        if not events:
            log.info("%s skipped: %s", own.name, reason_for_no_job(own.name, own.payload))
        if any(event.is_about_runs for event in events):
            self._recall(told.repository, self._own_id)
        done = [work_through(event, self._worker, self.budget) for event in events]
        if any(delivery.outcome.status is Status.QUEUED for delivery in done):
            self.budget.call(partial(self._waiting(told.repository).mark, told.issue.number))
        return waited + done

    def answer_waiting(self, repository: Repository) -> list[Delivery]:
        """Oldest first, for as long as the repository's cap has room."""
        waiting, done = self._waiting(repository), list[Delivery]()
        if self.settings.preview_reason:
            return done
        try:
            for issue in self.budget.call(waiting.issues):
                if self.github.seconds_until_spare(_RESERVE) or not self._has_room(repository):
                    break
                done += self._answer_waiting(waiting, repository, issue)
        except GitHubError as error:
            log.warning("the replies that wait are left to a later job: %s", error)
        return done

    def _answer_waiting(self, waiting: WaitingIssues, repository: Repository, issue: Json) -> list[Delivery]:
        number = issue["number"]
        events = self.budget.call(partial(waiting.events, issue))
        # Not tried again: after a 502, a missing label may be this job's own doing.
        if not waiting.claim(number):
            return []
        # What waits may be the line that points to an edit, which is then posted if the comment has news.
        save_conversation(
            self.engine, Conversation(repository.id, number, repository.full_name, owes_pointer=True)
        )
        done = [work_through(event, self._worker, self.budget) for event in events if event.task]
        is_due = any(delivery.outcome.status in (Status.QUEUED, Status.FAILED) for delivery in done)
        self.budget.call(partial(waiting.release, number, is_due=is_due))
        for post in posts_on(self.engine, repository.id, number).values():
            if post.comment_id and post.written_at:
                self.budget.call(partial(waiting.drop_double, number, post.comment_id))
        return done

    def _has_room(self, repository: Repository) -> bool:
        """So that a label is not taken off only to be put back."""
        current = self.budget.call(partial(current_config, self.engine, self.github, repository))
        if current.preview_reason or not self.settings.hourly_caps:
            return not current.preview_reason
        caps = Caps(self.engine, repository, current.config)
        seen = self.budget.call(partial(caps.seen_on_github, self.github, self._own_id, None))
        return len(seen) < current.config.replies_per_hour

    def _waiting(self, repository: Repository) -> WaitingIssues:
        return WaitingIssues(self.github, repository, self._own_id)

    @cached_property
    def _own_id(self) -> int:
        return self.budget.call(partial(self.account.own_id, self.github))

    @cached_property
    def _worker(self) -> Worker:
        return Worker(self.settings, self.engine, self.account)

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
        comments = self.budget.call(partial(own_comments, self.github, repository.full_name, own_id, day))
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
            self.budget.call(end_if_open)
            self.budget.wait(self.settings.settle_seconds / 2)
            self.budget.call(end_if_open)
        except Refused as error:
            if error.status not in (404, 410):
                raise
