"""Running the tasks that keep the archive current, on a queue of their own so that no answer waits."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Postponed, Refused
from bot.github.objects import FullIssue, Installation
from bot.github.retries import retry_wait
from bot.jobs.intake import Intake
from bot.repository.config.keeper import current_config
from bot.repository.project.file_store import FileStore
from bot.repository.sync.mirror import Mirror
from bot.repository.sync.rounds import RESERVE, SECONDS_UNTIL_ABANDONED, Round
from bot.repository.sync.tasks import SyncTask
from bot.settings import Settings
from bot.storage.queue import DATABASE_FAILURES, JobQueue
from bot.storage.quotes import writable_archive
from classifier.credentials import mask_credentials
from knowledge.threads import ThreadComment

log = logging.getLogger(__name__)

# A sync goes to the back of the queue after this long, so that other tasks can run.
SLICE_SECONDS = 3


class SyncWorker:
    def __init__(self, settings: Settings, engine: sa.Engine) -> None:
        self._settings = settings
        self._archive = writable_archive(engine)
        self._intake = Intake(settings, engine)
        self._queue = JobQueue(engine)
        self._account = Account(settings.github)
        # Until when an installation's remaining requests are left for answers. A token counts as None.
        self._resting_until: dict[Installation | None, float] = {}

    def run_attempt(self, job: str, attempt: int, tasks: Sequence[SyncTask]) -> None:
        """Only a failure of the database escapes. Any attempt can be repeated."""
        if len(tasks) > 1:
            for index, task in enumerate(tasks):
                self._add(f"{job}.{index}", task)
            return
        [task] = tasks
        following: SyncTask | None = task
        try:
            following = self._run(job, task)
            wait = self._rest(task)
        except DATABASE_FAILURES:
            raise
        except Postponed as postponed:
            wait = postponed.seconds
        except Exception as error:
            following = task.model_copy(update={"failures": task.failures + 1})
            if (retry := retry_wait(error, following.failures)) is None:
                _log_failure(task, error)
                return
            wait = retry
        if following:
            self._add(job, following, attempt + 1, wait)

    def _run(self, job: str, task: SyncTask) -> SyncTask | None:
        """Returns what is left to do."""
        repository = task.repository
        mirror = Mirror(
            self._archive, repository.id, repository.full_name, partial(self._tell_of_deletion, task)
        )
        is_kept = self._settings.archives(repository.full_name) or mirror.tracker()
        if task.deleted and not task.number:
            FileStore(self._settings.home).forget(repository.id)
        with mirror.locked():
            if not _apply_at_once(mirror, task) or not is_kept:
                return None
        if not self._settings.github.has_credentials:
            return None
        if self._rest(task):
            return task
        try:
            with self._account.connect(repository.full_name, task.installation) as github:
                try:
                    return self._run_on_github(job, task, mirror, github)
                finally:
                    if wait := github.seconds_until_spare(RESERVE):
                        self._resting_until[task.installation] = time.time() + wait
        except Refused as error:
            if error.status == 404 or "/access_tokens" in str(error):
                # The bot was removed, and would not hear of the repository turning private.
                with mirror.locked():
                    mirror.hide()
            raise

    def _run_on_github(self, job: str, task: SyncTask, mirror: Mirror, github: GitHub) -> SyncTask | None:
        if task.task in ("begin", "continue"):
            # Once the threads are in, the project is read, so that the first report need not wait for it.
            project = SyncTask(task="project", repository=task.repository, installation=task.installation)
            return _sync_a_slice(Round(mirror, github), task) or project
        if task.task == "project":
            self._refresh_project(task, github)
            return None
        told = task.repository
        with mirror.locked():
            tracker = mirror.tracker()
            agrees = tracker and (tracker.name, tracker.private) == (told.full_name, told.private)
            if not tracker or not agrees or task.task == "repository":
                tracker = mirror.follow(github)
            if not self._settings.archives(tracker.name):
                return None
            if tracker.due_at < time.time():
                # The first delivery of a repository starts its sync. Later rounds make up for lost ones.
                self._add(
                    f"{job}.sync", SyncTask(task="begin", repository=told, installation=task.installation)
                )
                mirror.save(replace(tracker, due_at=time.time() + SECONDS_UNTIL_ABANDONED))
            if task.number:
                mirror.refresh(github, tracker, task.number, task.deleted_comment)
        return None

    def _tell_of_deletion(self, task: SyncTask, issue: FullIssue, comment: ThreadComment) -> None:
        """The event that no webhook has brought, so that the bot's own comments lose the text too."""
        payload = {
            "action": "deleted",
            **task.model_dump(mode="json", include={"repository", "installation"}),
            "issue": issue.model_dump(mode="json"),
            "comment": {"id": comment.id, "body": comment.body},
        }
        self._intake.accept(
            f"poll-{task.repository.id}-deleted-{comment.id}", "issue_comment.deleted", payload
        )

    def _refresh_project(self, task: SyncTask, github: GitHub) -> None:
        from bot.repository.project.remote import read_project

        if self._settings.archives(task.repository.full_name):
            # The pages go by the config as it was last read.
            current_config(self._archive.engine, github, task.repository)
            reading = read_project(
                self._settings, self._archive.engine, github, task.repository, refresh=True
            )
            for warning in reading.warnings:
                log.warning("%s: %s", task.repository.full_name, warning)

    def _rest(self, task: SyncTask) -> float:
        return max(0, self._resting_until.get(task.installation, 0) - time.time())

    def _add(self, job: str, task: SyncTask, attempt: int = 1, delay: float = 0) -> None:
        with self._archive.engine.begin() as connection:
            self._queue.add_sync_tasks(connection, job, [task], attempt, delay)


def _apply_at_once(mirror: Mirror, task: SyncTask) -> bool:
    """Delete and hide, which must not wait for GitHub to answer. Returns whether there is more to do."""
    tracker = mirror.tracker()
    name = tracker.name if tracker else task.repository.full_name
    if task.repository.private and task.task not in ("continue", "project"):
        mirror.hide()
        if tracker is None:
            mirror.archive.set_visibility(name, private=True)
    if task.number and task.deleted_comment:
        mirror.archive.delete_comment(name, task.number, task.deleted_comment)
    elif task.deleted:
        mirror.forget(task.number)
    return not task.deleted


def _sync_a_slice(sync: Round, task: SyncTask) -> SyncTask | None:
    deadline = time.monotonic() + SLICE_SECONDS
    if task.task == "begin":
        log.info("syncing %s", sync.begin(find_deleted=True).name)
    while tracker := sync.step():
        if tracker.phase == "done":
            log.info("%s is in the archive", tracker.name)
        elif time.monotonic() > deadline or sync.github.seconds_until_spare(RESERVE):
            return task.model_copy(update={"task": "continue", "failures": 0})
    return None


def _log_failure(task: SyncTask, error: Exception) -> None:
    place = task.repository.full_name + (f"#{task.number}" if task.number else "")
    if isinstance(error, GitHubError):
        log.error("%s is not brought up to date in the archive: %s", place, mask_credentials(str(error)))
    else:
        log.error("%s is not brought up to date in the archive: internal error", place, exc_info=error)
