"""Running the errands that keep the archive current, on a queue of their own so that no answer waits."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Postponed, Refused
from bot.github.objects import Installation
from bot.issues.attempt import retry_wait
from bot.jobs.intake import Intake
from bot.repository.config.keeper import current_config
from bot.repository.project.file_store import FileStore
from bot.repository.sync.mirror import Mirror
from bot.repository.sync.posts import FullIssue
from bot.repository.sync.rounds import RESERVE, SECONDS_UNTIL_ABANDONED, Round
from bot.repository.sync.tasks import Errand
from bot.settings import Settings
from bot.storage.queue import DATABASE_FAILURES, JobQueue
from bot.storage.quotes import writable_archive
from classifier.credentials import mask_credentials
from knowledge.threads import ThreadComment

log = logging.getLogger(__name__)

# A sync goes to the back of the queue after this long, so that other errands get their turn.
TURN_SECONDS = 3


class ArchiveKeeper:
    def __init__(self, settings: Settings, engine: sa.Engine) -> None:
        self._settings = settings
        self._archive = writable_archive(engine)
        self._intake = Intake(settings, engine)
        self._queue = JobQueue(engine)
        self._account = Account(settings.github)
        # Until when an installation's remaining requests are left for answers. A token counts as None.
        self._resting_until: dict[Installation | None, float] = {}

    def take_turn(self, job: str, turn: int, errands: Sequence[Errand]) -> None:
        """Only a failure of the database escapes. Any turn can be repeated."""
        if len(errands) > 1:
            for index, errand in enumerate(errands):
                self._add(f"{job}.{index}", errand)
            return
        [errand] = errands
        following: Errand | None = errand
        try:
            following = self._run(job, errand)
            wait = self._rest(errand)
        except DATABASE_FAILURES:
            raise
        except Postponed as postponed:
            wait = postponed.seconds
        except Exception as error:
            following = errand.model_copy(update={"failures": errand.failures + 1})
            if (retry := retry_wait(error, following.failures)) is None:
                _log_failure(errand, error)
                return
            wait = retry
        if following:
            self._add(job, following, turn + 1, wait)

    def _run(self, job: str, errand: Errand) -> Errand | None:
        """Returns what is left to do."""
        repository = errand.repository
        mirror = Mirror(
            self._archive, repository.id, repository.full_name, partial(self._tell_of_deletion, errand)
        )
        is_kept = self._settings.archives(repository.full_name) or mirror.tracker()
        if errand.deleted and not errand.number:
            FileStore(self._settings.home).forget(repository.id)
        with mirror.locked():
            if not _apply_at_once(mirror, errand) or not is_kept:
                return None
        if not self._settings.github.has_credentials:
            return None
        if self._rest(errand):
            return errand
        try:
            with self._account.connect(repository.full_name, errand.installation) as github:
                try:
                    return self._run_on_github(job, errand, mirror, github)
                finally:
                    if wait := github.seconds_until_spare(RESERVE):
                        self._resting_until[errand.installation] = time.time() + wait
        except Refused as error:
            if error.status == 404 or "/access_tokens" in str(error):
                # The bot was removed, and would not hear of the repository turning private.
                with mirror.locked():
                    mirror.hide()
            raise

    def _run_on_github(self, job: str, errand: Errand, mirror: Mirror, github: GitHub) -> Errand | None:
        if errand.task in ("begin", "continue"):
            # Once the threads are in, the project is read, so that the first report need not wait for it.
            project = Errand(task="project", repository=errand.repository, installation=errand.installation)
            return _sync_for_a_turn(Round(mirror, github), errand) or project
        if errand.task == "project":
            self._refresh_project(errand, github)
            return None
        told = errand.repository
        with mirror.locked():
            tracker = mirror.tracker()
            agrees = tracker and (tracker.name, tracker.private) == (told.full_name, told.private)
            if not tracker or not agrees or errand.task == "repository":
                tracker = mirror.follow(github)
            if not self._settings.archives(tracker.name):
                return None
            if tracker.due_at < time.time():
                # The first delivery of a repository starts its sync. Later rounds make up for lost ones.
                self._add(
                    f"{job}.sync", Errand(task="begin", repository=told, installation=errand.installation)
                )
                mirror.save(replace(tracker, due_at=time.time() + SECONDS_UNTIL_ABANDONED))
            if errand.number:
                mirror.refresh(github, tracker, errand.number, errand.deleted_comment)
        return None

    def _tell_of_deletion(self, errand: Errand, issue: FullIssue, comment: ThreadComment) -> None:
        """The event that no webhook has brought, so that the bot's own comments lose the text too."""
        payload = {
            "action": "deleted",
            **errand.model_dump(mode="json", include={"repository", "installation"}),
            "issue": issue.model_dump(mode="json"),
            "comment": {"id": comment.id, "body": comment.body},
        }
        self._intake.accept(
            f"poll-{errand.repository.id}-deleted-{comment.id}", "issue_comment.deleted", payload
        )

    def _refresh_project(self, errand: Errand, github: GitHub) -> None:
        from bot.repository.project.remote import read_project

        if self._settings.archives(errand.repository.full_name):
            # The pages go by the config as it was last read.
            current_config(self._archive.engine, github, errand.repository)
            reading = read_project(
                self._settings, self._archive.engine, github, errand.repository, refresh=True
            )
            for warning in reading.warnings:
                log.warning("%s: %s", errand.repository.full_name, warning)

    def _rest(self, errand: Errand) -> float:
        return max(0, self._resting_until.get(errand.installation, 0) - time.time())

    def _add(self, job: str, errand: Errand, turn: int = 1, delay: float = 0) -> None:
        with self._archive.engine.begin() as connection:
            self._queue.add_errands(connection, job, [errand], turn, delay)


def _apply_at_once(mirror: Mirror, errand: Errand) -> bool:
    """Delete and hide, which must not wait for GitHub to answer. Returns whether there is more to do."""
    tracker = mirror.tracker()
    name = tracker.name if tracker else errand.repository.full_name
    if errand.repository.private and errand.task not in ("continue", "project"):
        mirror.hide()
        if tracker is None:
            mirror.archive.set_visibility(name, private=True)
    if errand.number and errand.deleted_comment:
        mirror.archive.delete_comment(name, errand.number, errand.deleted_comment)
    elif errand.deleted:
        mirror.forget(errand.number)
    return not errand.deleted


def _sync_for_a_turn(sync: Round, errand: Errand) -> Errand | None:
    deadline = time.monotonic() + TURN_SECONDS
    if errand.task == "begin":
        log.info("syncing %s", sync.begin(weeding=True).name)
    while tracker := sync.step():
        if tracker.phase == "done":
            log.info("%s is in the archive", tracker.name)
        elif time.monotonic() > deadline or sync.github.seconds_until_spare(RESERVE):
            return errand.model_copy(update={"task": "continue", "failures": 0})
    return None


def _log_failure(errand: Errand, error: Exception) -> None:
    place = errand.repository.full_name + (f"#{errand.number}" if errand.number else "")
    if isinstance(error, GitHubError):
        log.error("%s is not brought up to date in the archive: %s", place, mask_credentials(str(error)))
    else:
        log.error("%s is not brought up to date in the archive: internal error", place, exc_info=error)
