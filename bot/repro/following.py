"""Seeing a run through: queueing its jobs, reading their results, and keeping its comment current.

A look starts from what is stored, so any look can be repeated. It never overlaps other work on its issue.
"""

import hashlib
import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Refused, TryLater
from bot.reply.marker import marked
from bot.repository.config.keeper import remembered_config
from bot.repository.knowledge import RepositoryFiles, repository_knowledge
from bot.repository.remote_files import read_causes
from bot.repro import records
from bot.repro.comment import render_run
from bot.repro.erasing import erase_run
from bot.repro.experiments import next_variants
from bot.repro.failure import failure_of
from bot.repro.leases import expire
from bot.repro.run import Attempted, Run, fits
from bot.repro.verdict import Judged
from bot.repro.verified import announce_verified, keep_verified, verified_by
from bot.repro.waking import wake_on_the_tick
from bot.settings import Settings
from bot.storage.posts import get_post
from bot.storage.queue import JobQueue
from bot.storage.runners import all_runners
from bot.storage.trackers import scope_of
from knowledge.archive.archive import Archive
from knowledge.archive.exclusions import forgotten_among
from knowledge.causes.base import Knowledge

log = logging.getLogger(__name__)

# For how long a comment that cannot be written is tried again.
_GIVE_UP_SECONDS = 3 * 3600


class Follower:
    def __init__(self, settings: Settings, engine: sa.Engine) -> None:
        self._settings = settings
        self._engine = engine
        self._queue = JobQueue(engine)
        self._account = Account(settings.github)
        self._started_at = time.time()
        self._quiet_until: dict[int, float] = {}

    def look_at(self, run_id: int) -> None:
        """Only a failure of the database escapes. After any other, the next look tries again."""
        with self._engine.begin() as connection:
            try:
                run = records.get_run(connection, run_id)
            except sa.exc.NoResultFound:
                return
            if run.is_closed:
                return
            wake_on_the_tick(self._queue, connection, run, self._settings.lease_seconds / 3)
        try:
            self._follow(run)
        except sa.exc.OperationalError:
            raise
        except GitHubError as error:
            log.warning("the comment of run %d cannot be brought up to date: %s", run.id, error)
            if isinstance(error, TryLater):
                self._quiet_until[run.post.repository_id] = time.time() + error.seconds
        except Exception:
            log.exception("run %d: internal error", run.id)
        if run.ended_at and time.time() > run.ended_at + _GIVE_UP_SECONDS:
            self._abandon(run, "its comment could not be edited")

    def _follow(self, run: Run) -> None:
        if self._settings.preview_reason or not self._settings.serves(run.plan.repository):
            return self._abandon(run, "the bot no longer posts on its repository")
        comment_id = get_post(self._engine, run.post).comment_id
        if comment_id is None:
            # Nothing runs before its comment says so.
            if time.time() > run.asked_at + _GIVE_UP_SECONDS:
                self._abandon(run, "its comment could not be posted")
            return None
        self._read_failures(run)
        run, jobs = self._advance(run, comment_id)
        if time.time() < self._quiet_until.get(run.post.repository_id, 0) or any(_unread(run, jobs)):
            return None
        with self._account.connect(run.plan.repository, run.installation) as github:
            self._show(github, run, jobs, comment_id)
            if run.ended_at:
                announce_verified(self._settings, self._engine, github, run)
        if run.ended_at:
            with self._engine.begin() as connection:
                self._close(connection, run)
        return None

    def _close(self, connection: sa.Connection, run: Run) -> None:
        records.update_run(connection, run.id, ended_at=run.ended_at or time.time(), is_closed=True)
        if forgotten_among(connection, [(run.plan.repository.lower(), run.post.issue_number)]):
            erase_run(connection, replace(run, is_closed=True))

    def _advance(self, run: Run, comment_id: int) -> tuple[Run, list[Attempted]]:
        lease_seconds = self._settings.lease_seconds
        with self._engine.begin() as connection:
            # No heartbeat could arrive while the server was down, so each runner first gets a lease's time.
            if time.time() > self._started_at + lease_seconds:
                expire(connection, run.id, lease_seconds)
            jobs = records.jobs_of(connection, run.id)
            # A result that has only just come has queued a look of its own.
            if run.ended_at or any(_unread(run, jobs)):
                return run, jobs
            if not run.is_cancelled and (variants := next_variants(run.plan, jobs)):
                records.add_jobs(connection, run.id, variants)
                return run, records.jobs_of(connection, run.id)
            if all(job.result for job in jobs):
                run = replace(run, ended_at=time.time())
                records.update_run(connection, run.id, ended_at=run.ended_at)
                keep_verified(self._settings, connection, run, jobs, comment_id)
                log.info("run %d on %s#%d has ended", run.id, run.plan.repository, run.post.issue_number)
        return run, jobs

    def _read_failures(self, run: Run) -> None:
        """Before the next job is chosen, since a bisection goes by which failure it was."""
        with self._engine.connect() as connection:
            unread = list(_unread(run, records.jobs_of(connection, run.id)))
        causes = self._causes(run) if unread else None
        for job in unread:
            assert job.result and causes
            failure = failure_of(job.result, causes)
            with self._engine.begin() as connection:
                records.save_failure(connection, job.id, failure)

    def _causes(self, run: Run) -> Knowledge:
        """While GitHub does not answer, the run goes on without the repository's own."""
        name, repository_id = run.plan.repository, run.post.repository_id
        files = RepositoryFiles(remembered_config(self._engine, repository_id).config)
        if time.time() >= self._quiet_until.get(repository_id, 0):
            with suppress(GitHubError), self._account.connect(name, run.installation) as github:
                files = replace(files, causes=read_causes(github, name, []))
        scope = scope_of(self._engine, repository_id, name)
        return repository_knowledge(files, Archive(self._engine), scope).causes

    def _show(self, github: GitHub, run: Run, jobs: list[Attempted], comment_id: int) -> None:
        with self._engine.connect() as connection:
            text = describe_run(connection, run, jobs, self._settings)
        if (shown := hashlib.sha256(text.encode()).hexdigest()) == run.shown:
            return None
        try:
            github.edit_comment(run.plan.repository, comment_id, marked(text, run.post.purpose))
        except Refused as error:
            if error.status not in (404, 410):
                raise
            return self._abandon(run, "its comment is gone")
        with self._engine.begin() as connection:
            return records.update_run(connection, run.id, shown=shown)

    def _abandon(self, run: Run, reason: str) -> None:
        log.warning("run %d is given up: %s", run.id, reason)
        with self._engine.begin() as connection:
            records.cancel_run(connection, run.id)
            self._close(connection, run)


def _unread(run: Run, jobs: list[Attempted]) -> Iterator[Attempted]:
    return (
        job for job in jobs if job.result and not job.failure and Judged(run.plan, job.result).has_failure
    )


def describe_run(
    connection: sa.Connection, run: Run, jobs: list[Attempted], settings: Settings | None = None
) -> str:
    """The run's comment, with the runners that are online now. A workflow does not know which are."""
    if run.ended_at or (settings and settings.serverless):
        return render_run(run, jobs, None, verified_by(connection, run))
    offers = [
        runner.offer
        for runner in all_runners(connection)
        if runner.offer and runner.is_online and run.plan.repository.lower() in runner.repositories
    ]
    unserved = (
        job.variant
        for job in jobs
        if job.state == "queued" and not any(fits(offer, run.plan, job.variant) for offer in offers)
    )
    return render_run(run, jobs, next(unserved, None))
