"""Seeing a run through on this machine, with the server's follower and the runner's sandbox."""

import logging
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from threading import Event, Thread

import sqlalchemy as sa

from bot.action.hand_over import Ticket
from bot.action.retry_budget import RetryBudget
from bot.github.account import Account
from bot.github.errors import GitHubError, Refused
from bot.github.tarball import chunks_of, open_tarball
from bot.repro import leases, records
from bot.repro.comment import is_final
from bot.repro.following import Follower
from bot.repro.run import Run
from bot.runner.config import RunnerConfig
from bot.runner.control import Control
from bot.runner.errors import RefusedError, RunnerError
from bot.runner.gpus import mig_problem
from bot.runner.loop import offer_of
from bot.runner.protocol import Job, Lease, Phase, Result
from bot.runner.running import fetch_and_run
from bot.runner.shortfalls import log_shortfalls
from bot.runner.source import unpack
from bot.runner.stopping import set_on_signals
from bot.runner.workspace import Workspace, cancel_orphans
from bot.settings import Settings
from bot.storage.posts import Post, save_post
from bot.storage.runners import Runner, add_runner, runner_with
from knowledge.quantities import counted

log = logging.getLogger(__name__)

_EDIT_WAITS = (1, 2, 4, 8, 16, 32, 64)


def reproduce(settings: Settings, engine: sa.Engine, config: RunnerConfig, tickets: Sequence[Ticket]) -> bool:
    """Returns whether every run's comment holds its result. Call it in the main thread."""
    stopping = Event()
    # GitHub stops a job with SIGINT, then SIGTERM, and kills it ten seconds after the first.
    set_on_signals(stopping, signal.SIGINT, signal.SIGTERM)
    cancel_orphans(config.folder)
    log_shortfalls(config)
    with engine.begin() as connection:
        runner = runner_with(connection, add_runner(connection, config.name, ()))
    assert runner
    ended = [_Reproduction(settings, engine, config, runner, one, stopping).see_through() for one in tickets]
    return all(ended)


class _Reproduction:
    def __init__(
        self,
        settings: Settings,
        engine: sa.Engine,
        config: RunnerConfig,
        runner: Runner,
        ticket: Ticket,
        stopping: Event,
    ) -> None:
        self._settings, self._engine, self._config, self._runner = settings, engine, config, runner
        self._ticket, self._stopping = ticket, stopping
        self._account = Account(settings.github)
        # A lease cannot be lost within one process, so none runs out.
        self._follower = Follower(replace(settings, lease_seconds=leases.LONGEST_WAIT_HOURS * 3600), engine)
        self._phase: Phase = "fetching"
        self._was_listed = False

    def see_through(self) -> bool:
        ticket = self._ticket
        if not RetryBudget().call(self._is_wanted):
            log.info("run %d has ended or was cancelled, and is not run", ticket.run_id)
            return True
        with self._engine.begin() as connection:
            if records.run_of(connection, ticket.post) is None:
                records.add_run(connection, ticket.plan, ticket.post, None, ticket.asked_by, ticket.run_id)
        save_post(self._engine, ticket.post, Post(ticket.comment_id))
        waits = iter(_EDIT_WAITS)
        while not (run := self._look()).is_closed:
            if not run.ended_at and self._take_job():
                continue
            if (wait := next(waits, None)) is None or self._stopping.wait(wait):
                break
        if not run.is_closed and not self._look().is_closed:
            log.error("the result of run %d could not be written to its comment", run.id)
            return False
        return True

    def _look(self) -> Run:
        if self._stopping.is_set():
            self._cancel()
        self._follower.look_at(self._ticket.run_id)
        with self._engine.connect() as connection:
            return records.get_run(connection, self._ticket.run_id)

    def _take_job(self) -> bool:
        """Returns whether there was one."""
        offer, ticket = offer_of(self._config), self._ticket
        with self._engine.begin() as connection:
            repositories = [ticket.plan.repository.lower()]
            claimed = leases.claim(
                connection, self._runner, offer, repositories, self._settings.lease_seconds
            )
            if claimed is None:
                has = ", ".join([counted(offer.gpus, "GPU"), *(offer.labels or ["no label"]), offer.executor])
                reason = f"the profile's GPUs, labels or image do not fit this runner ({has})"
                reason = ". ".join(filter(None, [reason, mig_problem(self._config.gpus)]))
                return records.end_waiting(connection, ticket.run_id, Result(status="refused", reason=reason))
        lease, self._phase = claimed[0], "fetching"
        control = Control(on_phase=partial(setattr, self, "_phase"))
        with self._watching(lease, control.cancel):
            result = fetch_and_run(lease.job, partial(self._fetch, lease.job, control), self._config, control)
        log.info("job %s: %s (%s)", lease.job.id, result.status, result.reason or f"exit {result.exit.code}")
        if self._stopping.is_set():
            self._cancel()
        with self._engine.begin() as connection:
            if held := leases.held_by(connection, self._runner, lease.id):
                leases.finish(connection, held, result)
        return True

    @contextmanager
    def _watching(self, lease: Lease, stop_job: Event) -> Iterator[None]:
        """Keeps the comment current from one thread, while another passes a signal on at once."""
        is_over = Event()

        def follow() -> None:
            # The first look is soon, so that the comment says that the job has begun.
            period = self._settings.lease_seconds / 2
            wait = min(2, period)
            while not is_over.wait(wait):
                wait = period
                if not self._report(lease):
                    stop_job.set()

        def obey_signals() -> None:
            while not is_over.wait(0.1):
                if self._stopping.is_set():
                    stop_job.set()

        threads = [Thread(target=watch, daemon=True) for watch in (follow, obey_signals)]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            is_over.set()
            for thread in threads:
                thread.join()
        self._heed_comment()

    def _report(self, lease: Lease) -> bool:
        """Returns whether the job is to go on. An edit comes only right after a look for a cancellation."""
        may_edit = self._heed_comment()
        with self._engine.begin() as connection:
            held = leases.held_by(connection, self._runner, lease.id)
            if held is None or held.is_cancelled:
                return False
            leases.renew(connection, held, self._phase)
        if may_edit:
            self._look()
        return True

    def _heed_comment(self) -> bool:
        """Returns whether it could be read."""
        try:
            if not self._is_wanted():
                self._cancel()
        except GitHubError as error:
            log.warning("cannot see whether run %d was cancelled: %s", self._ticket.run_id, error)
            return False
        return True

    def _is_wanted(self) -> bool:
        """`/medic cancel` is handled in another job, which can only tell this one by ending the comment."""
        ticket = self._ticket
        try:
            with self._account.connect(ticket.plan.repository) as github:
                comments = github.comments(ticket.plan.repository, ticket.post.issue_number)
        except Refused as error:
            if error.status not in (404, 410):
                raise
            return False
        comment = next((comment for comment in comments if comment.id == ticket.comment_id), None)
        if comment is None:
            # A new comment may not be listed yet. If it is gone, the first edit finds that out.
            return not self._was_listed
        self._was_listed = True
        return not is_final(comment.body or "")

    def _cancel(self) -> None:
        with self._engine.begin() as connection:
            if not records.get_run(connection, self._ticket.run_id).ended_at:
                records.cancel_run(connection, self._ticket.run_id)

    def _fetch(self, job: Job, control: Control, workspace: Workspace) -> None:
        archive, limits = workspace.folder / "source.tar.gz", self._config.limits

        def download() -> None:
            with self._account.connect(job.repository) as github:
                tarball = open_tarball(github, self._settings.github, job.repository, job.commit)
            with archive.open("wb") as file:
                for chunk in chunks_of(tarball):
                    control.pause(0)
                    if file.tell() + len(chunk) > limits.source:
                        raise RefusedError("the source archive is larger than the runner's `limits.source`")
                    file.write(chunk)

        try:
            RetryBudget(pause=control.pause).call(download)
        except GitHubError as error:
            raise RunnerError(f"GitHub did not give the source: {error}") from None
        unpack(archive, workspace.source, limits)
        archive.unlink()
