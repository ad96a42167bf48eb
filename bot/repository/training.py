"""Retraining the model of each repository that the bot looks after."""

import logging

import sqlalchemy as sa

from bot.errors import InputError
from bot.repository.teaching import read_teaching
from bot.settings import Settings
from knowledge.archive.archive import Archive
from knowledge.causes.base import load_knowledge
from knowledge.learning.versions import Versions

log = logging.getLogger(__name__)


def retrain_all(settings: Settings, engine: sa.Engine) -> None:
    archive = Archive(engine)
    for repository in served_repositories(settings, archive):
        try:
            log.info("training for %s: %s", repository, retrain(settings, archive, repository))
        except Exception:
            # The other repositories are still trained, and this one is tried again tomorrow.
            log.exception("training for %s failed", repository)


def has_model_set_aside(settings: Settings, engine: sa.Engine) -> bool:
    """As after an upgrade that replaces the base model."""
    names = served_repositories(settings, Archive(engine))
    current = (Versions(engine, name, load_knowledge()).current() for name in names)
    return any(version and version.state == "set aside" for version in current)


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
