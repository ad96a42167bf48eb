"""The jobs that are about no one issue: the nightly one, and a replay that someone has asked for."""

import logging
from collections.abc import Iterator

from bot.action.refreshing import ON_ITS_OWN, Refresher, is_weeding_day
from bot.action.summary import replay_sections
from bot.github.client import GitHub
from bot.github.errors import GitHubError
from bot.jobs.retraining import retrain
from bot.learning.replay import replay
from bot.learning.teaching import read_teaching
from bot.repository_config import ConfigError, read_config
from bot.settings import Settings
from knowledge.archive.archive import Archive

log = logging.getLogger(__name__)


def read_trackers(archive: Archive, github: GitHub, repository: str, *, nightly: bool) -> bool:
    """Refresh the repository's threads and those of `also_search`. Returns whether its own are current."""
    refresher, weeding = Refresher(archive, github, ON_ITS_OWN), nightly and is_weeding_day()
    is_current = refresher.refresh(repository, weeding=weeding)
    for name in _also_searched(github, repository):
        refresher.refresh(name, weeding=weeding)
    return is_current


def learn(settings: Settings, archive: Archive, repository: str) -> None:
    if settings.retrain and archive.numbers(repository):
        log.info("training for %s: %s", repository, retrain(settings, archive, repository))


def replay_summary(
    settings: Settings, archive: Archive, repository: str, last: int, is_current: bool
) -> list[str]:
    notes = (
        []
        if is_current
        else ["The archive is not complete yet (the log says why). Run this again to read on."]
    )
    if not (numbers := sorted(archive.numbers(repository))[-last:]):
        return replay_sections([], notes)
    teaching = read_teaching(settings, archive, repository)
    return replay_sections(list(replay(archive, repository, teaching, numbers)), [*notes, *teaching.warnings])


def _also_searched(github: GitHub, repository: str) -> Iterator[str]:
    try:
        yield from read_config(github, repository).also_search
    except (ConfigError, GitHubError) as error:
        log.warning("`also_search` is not heeded: %s", error)
