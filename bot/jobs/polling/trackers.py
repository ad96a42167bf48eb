"""What no list of changes shows: deleted and moved threads, and other trackers that have turned private."""

import time
import uuid
from collections.abc import Iterator

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.errors import GitHubError
from bot.github.objects import Installation, Repository
from bot.jobs.polling.survey import Survey
from bot.repository.config.keeper import remembered_config
from bot.repository.sync.confirming import public_repository
from bot.repository.sync.rounds import SECONDS_UNTIL_ABANDONED
from bot.repository.sync.tasks import SyncTask
from bot.storage.queue import JobQueue
from bot.storage.trackers import Tracker, all_trackers
from knowledge.archive.archive import Archive
from knowledge.archive.exclusions import known_private

_SECONDS_BETWEEN_LOOKS = 240


class TrackerCheck:
    """Each tracker is listed anew when the process starts, which may end a downtime, and then daily."""

    def __init__(self, engine: sa.Engine, account: Account) -> None:
        self._engine, self._account, self._queue = engine, account, JobQueue(engine)
        self._at_start = {tracker.id for tracker in all_trackers(engine)}
        self._queued_at: dict[int, float] = {}
        self._looked_at = 0.0

    def check(self, survey: Survey) -> Iterator[str]:
        """Yields what went wrong."""
        if not survey.found:
            return
        # Any installation may read a public repository.
        anyone = next(iter(survey.found.values())).installation
        trackers = all_trackers(self._engine)
        if time.time() > self._looked_at + _SECONDS_BETWEEN_LOOKS:
            self._looked_at = time.time()
            for name in sorted(self._other_public_trackers(survey, trackers)):
                try:
                    with self._account.connect(name, anyone) as github:
                        public_repository(self._engine, github, name)
                except GitHubError as error:
                    yield f"cannot see whether {name} is still public: {error}"
        for tracker in all_trackers(self._engine):
            target = survey.found.get(tracker.id)
            if (target or not tracker.private) and self._is_due(tracker):
                self._queue_sync(tracker, target.installation if target else anyone)

    def _other_public_trackers(self, survey: Survey, trackers: list[Tracker]) -> set[str]:
        """Those that were synced by hand, and imported ones that a repository searches."""
        searched = {
            name
            for number in survey.found
            for name in remembered_config(self._engine, number).config.also_search
        }
        names = {name.lower() for name in (*searched, *(tracker.name for tracker in trackers))}
        names -= {tracker.name.lower() for tracker in trackers if tracker.id in survey.found}
        with self._engine.connect() as connection:
            names -= known_private(connection)
        return names and names.intersection(Archive(self._engine).repositories())

    def _is_due(self, tracker: Tracker) -> bool:
        is_rested = time.time() > self._queued_at.get(tracker.id, 0) + SECONDS_UNTIL_ABANDONED
        return tracker.id in self._at_start or (tracker.due_at < time.time() and is_rested)

    def _queue_sync(self, tracker: Tracker, installation: Installation | None) -> None:
        repository = Repository(id=tracker.id, full_name=tracker.name, private=tracker.private)
        task = SyncTask(task="begin", repository=repository, installation=installation)
        with self._engine.begin() as connection:
            self._queue.add_sync_tasks(connection, f"sync-{uuid.uuid4().hex}", [task])
        self._at_start.discard(tracker.id)
        self._queued_at[tracker.id] = time.time()
