"""Retraining the model of each repository that the server looks after, every night."""

import logging
from datetime import datetime

from dbos import DBOS

from bot.errors import InputError
from bot.repository.teaching import read_teaching
from bot.settings import Settings
from knowledge.archive.archive import Archive
from knowledge.causes.base import load_knowledge
from knowledge.learning.versions import Versions

log = logging.getLogger(__name__)

SCHEDULE = "retrain"
# In UTC.
_NIGHTLY = "17 3 * * *"


class Retrainer:
    """Make it before DBOS is launched, and call `schedule` after."""

    def __init__(self, settings: Settings, archive: Archive) -> None:
        self._settings, self._archive = settings, archive

        @DBOS.step(name="list_trained_repositories")
        def repositories() -> list[str]:
            return served_repositories(settings, archive)

        @DBOS.step(name="retrain_repository")
        def retrain_one(repository: str) -> None:
            try:
                log.info("training for %s: %s", repository, retrain(settings, archive, repository))
            except Exception:
                # The next repository gets its turn, and this one another tomorrow.
                log.exception("training for %s failed", repository)

        @DBOS.workflow(name="retrain")
        def retrain_all(_time: datetime, _context: object) -> None:
            for repository in repositories():
                retrain_one(repository)

        self._workflow = retrain_all

    def schedule(self) -> None:
        """A model that an upgrade has set aside is replaced at once, and does not wait for the night."""
        if not self._settings.retrain:
            DBOS.delete_schedule(SCHEDULE)
            return
        DBOS.apply_schedules(
            [{"schedule_name": SCHEDULE, "workflow_fn": self._workflow, "schedule": _NIGHTLY}]
        )
        names = served_repositories(self._settings, self._archive)
        current = (Versions(self._archive.engine, name, load_knowledge()).current() for name in names)
        if any(version and version.state == "set aside" for version in current):
            DBOS.trigger_schedule(SCHEDULE)


def served_repositories(settings: Settings, archive: Archive) -> list[str]:
    """Trackers that are only searched get no model."""
    return [name for name in archive.repositories() if settings.archives(name)]


def retrain(settings: Settings, archive: Archive, repository: str) -> str:
    """Look for recurring errors, train, and say what came of the training."""
    # Its optimiser is slow to import, and no answer should wait for that after a start.
    from knowledge.learning.mining import mine_and_keep
    from knowledge.learning.training import select_threads, train

    versions = Versions(archive.engine, repository, load_knowledge())
    try:
        teacher = read_teaching(settings, archive, repository).teacher
    except InputError as error:
        return f"skipped: {error}"
    threads = select_threads(archive.threads(repository), teacher)
    lessons = [teacher.lesson(stored) for stored in threads]
    mine_and_keep(archive.engine, repository, threads, lessons, teacher)
    if any(version.state == "rolled back" for version in versions.history()[:1]):
        return "paused by a rollback, until `trainmedic train` installs a model"
    objection = train(lessons, versions).objection
    return f"nothing changes: {objection}" if objection else "a new model runs"
