"""One job of a workflow, from its event to its summary."""

import logging
import os
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import sqlalchemy as sa
from pydantic import ValidationError

from bot.action.account import WorkflowAccount
from bot.action.answering import Answering
from bot.action.cache import open_archive, save_archive
from bot.action.catching_up import Event
from bot.action.hand_over import Ticket, pack, unpack
from bot.action.job import WorkflowJob
from bot.action.retry_budget import RetryBudget
from bot.action.skipping import UPKEEP_TRIGGERS
from bot.action.summary import delivery_section, write_summary
from bot.errors import InputError, first_mistake
from bot.github.client import GitHub
from bot.github.objects import CommentEvent, IssueEvent, Repository
from bot.settings import Settings
from bot.storage.deliveries import Delivery, Status
from bot.storage.quotes import writable_archive
from knowledge.archive.archive import Archive

log = logging.getLogger(__name__)

_SHAPES: dict[str, type[IssueEvent]] = {"issues": IssueEvent, "issue_comment": CommentEvent}


@dataclass(frozen=True)
class Options:
    cache: Path | None
    # Whether a later job of the workflow runs what `/medic repro` asks for.
    hand_over: bool
    # What that later job is given.
    runs: str | None
    runner_config: Path | None
    last: int


def run_job(job: WorkflowJob, options: Options) -> bool:
    """Returns whether all went well."""
    tickets = _tickets(job, options.runs) if options.runs else []
    event = None if tickets else _event(job)
    if not (tickets or event or job.trigger in UPKEEP_TRIGGERS):
        log.info("%s skipped: the bot does not act on this event", job.event)
        return True
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(prefix="trainmedic-action-"))
        settings = job.settings(Path(home), has_runner=options.hand_over or job.is_self_hosted)
        engine = open_archive(settings, options.cache)
        stack.callback(engine.dispose)
        account = WorkflowAccount(settings.github)
        work = _Work(
            job, options, settings, engine, account, stack.enter_context(account.connect(job.repository))
        )
        if tickets:
            return work.reproduce(tickets)
        return work.answer(event) if event else work.keep_up()


def _event(job: WorkflowJob) -> IssueEvent | None:
    if job.trigger not in _SHAPES:
        return None
    try:
        event = _SHAPES[job.trigger].model_validate(job.payload)
    except ValidationError as error:
        raise InputError(f"the event file is not that of `{job.trigger}`: {first_mistake(error)}") from None
    return event if event.issue.pull_request is None else None


def _tickets(job: WorkflowJob, runs: str) -> list[Ticket]:
    tickets = unpack(runs)
    if not job.is_self_hosted:
        raise InputError("`runs` is for a self-hosted runner: give this job `runs-on: self-hosted`")
    if any(ticket.plan.repository.lower() != job.repository.lower() for ticket in tickets):
        raise InputError("`runs` is from another repository")
    return tickets


@dataclass(frozen=True)
class _Work:
    job: WorkflowJob
    options: Options
    settings: Settings
    engine: sa.Engine
    account: WorkflowAccount
    github: GitHub

    def answer(self, event: IssueEvent) -> bool:
        job, answering = self.job, Answering(self.settings, self.engine, self.account, self.github)
        went_well = self._report(answering.answer(Event(job.event, job.payload)))
        tickets = answering.settle_runs(event.repository)
        if tickets and self.options.hand_over:
            job.set_output("runs", pack(tickets))
        elif tickets:
            went_well &= self.reproduce(tickets)
        return went_well

    def keep_up(self) -> bool:
        """Only these jobs save the archive: GitHub gives the others a cache that they cannot write."""
        # Only these jobs have scipy.
        from bot.action.upkeep import Upkeep

        job, budget, nightly = self.job, RetryBudget(), self.job.trigger == "schedule"
        repository = budget.call(partial(self.github.request, "GET", f"/repos/{job.repository}", Repository))
        deliveries = Answering(self.settings, self.engine, self.account, self.github).answer_waiting(
            repository
        )
        went_well = self._report(deliveries)
        upkeep = Upkeep(self.settings, writable_archive(self.engine), self.github, repository)
        is_current = budget.call(upkeep.read_trackers)
        self._save()
        if not nightly:
            own_id = budget.call(partial(self.account.own_id, self.github))
            sections = budget.call(
                partial(upkeep.replay, self.options.last, own_id, job.workspace, is_current=is_current)
            )
            write_summary(job.summary_file, sections)
            log.info("%s", sections[0].rpartition("\n")[2])
        elif is_current:
            upkeep.learn()
            self._save()
        return went_well

    def _report(self, deliveries: Sequence[Delivery]) -> bool:
        """Returns whether none has failed."""
        write_summary(self.job.summary_file, list(map(delivery_section, deliveries)))
        return all(delivery.outcome.status is not Status.FAILED for delivery in deliveries)

    def reproduce(self, tickets: Sequence[Ticket]) -> bool:
        # Only this needs Linux.
        from bot.action.reproducing import reproduce
        from bot.action.runner_config import sandbox_config

        config = sandbox_config(self.options.runner_config, os.environ, self.settings.home)
        return reproduce(self.settings, self.engine, config, tickets)

    def _save(self) -> None:
        if self.options.cache and Archive(self.engine).repositories():
            save_archive(self.settings, self.options.cache)
            self.job.set_output("archive-changed", "true")
