"""The jobs that are about no one issue: the nightly one, and a replay that someone has asked for."""

import logging
from dataclasses import dataclass
from pathlib import Path

from bot.action.corrections import recall_corrections
from bot.action.refreshing import Refresher
from bot.action.replay_summary import replay_sections
from bot.answer.replay import replay
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.extras import Extras
from bot.github.objects import Repository
from bot.issues.maintainers import Maintainers
from bot.issues.rulings import Rulings
from bot.repository.config.file import RepositoryConfig
from bot.repository.config.keeper import current_config
from bot.repository.project.checkout import Timeline
from bot.repository.project.git import Clone
from bot.repository.sync.confirming import public_repository
from bot.repository.teaching import read_teaching
from bot.repository.training import retrain
from bot.settings import Settings
from knowledge.archive.archive import Archive

log = logging.getLogger(__name__)

_INCOMPLETE = "The archive is not complete yet, and the log says why. Run this again to read on."
_NO_HISTORY = (
    "The project's files are used only for issues that the workspace's history reaches back to. "
    "To get it all, run actions/checkout with fetch-depth: 0 before this step."
)
# Each costs a request, of the hour's 1,000.
_MOST_TAUGHT = 200


@dataclass(frozen=True)
class Upkeep:
    settings: Settings
    archive: Archive
    github: GitHub
    repository: Repository

    def read_trackers(self) -> bool:
        """Refresh its threads and those of `also_search`. Returns whether its own are current."""
        # This also stores the config, which is then the last good one.
        current = current_config(self.archive.engine, self.github, self.repository)
        if current.warning:
            log.warning("%s", current.warning)
        refresher = Refresher(self.archive, self.github)
        # Before the budget can run out, since a replay's summary is public.
        others = list(filter(self._is_public, current.config.also_search))
        is_current = refresher.refresh(self.repository.full_name)
        for name in others:
            refresher.refresh(name)
        return is_current

    def _is_public(self, name: str) -> bool:
        try:
            return public_repository(self.archive.engine, self.github, name) is not None
        except Refused as error:
            log.warning("%s is not read, and its threads are hidden: %s", name, error)
            self.archive.set_visibility(name, private=True)
            return False

    def learn(self) -> None:
        name = self.repository.full_name
        if self.settings.retrain and self.archive.numbers(name):
            recall_corrections(self.archive, self.github, name)
            log.info("training for %s: %s", name, retrain(self.settings, self.archive, name))

    def replay(self, last: int, own_id: int, workspace: Path | None, *, is_current: bool) -> list[str]:
        """The sections of the summary."""
        name, notes = self.repository.full_name, [] if is_current else [_INCOMPLETE]
        if not (numbers := sorted(self.archive.numbers(name))[-last:]):
            return replay_sections([], notes)
        recall_corrections(self.archive, self.github, name)
        teaching = read_teaching(self.settings, self.archive, name)
        notes += [*teaching.warnings, *self._recall_rulings(own_id)]
        origin, config = workspace and Clone(workspace).origin(), teaching.files.config or RepositoryConfig()
        timeline = None
        if workspace and origin and origin[0].lower() == name.lower():
            timeline = Timeline(workspace, config.known_good)
        first = self.archive.get(name, numbers[0])
        if not (timeline and first and timeline.has(first.thread.created_at)):
            notes.append(_NO_HISTORY)
        return replay_sections(list(replay(self.archive, name, teaching, numbers, timeline)), notes)

    def _recall_rulings(self, own_id: int) -> list[str]:
        """Store what the receipts say was taught. Returns warnings."""
        extras = Extras()
        maintainers = Maintainers(self.github, self.repository.full_name, extras)
        rulings = Rulings(self.archive.engine, self.github, self.repository, extras, maintainers, own_id)
        for number in list(rulings.labelled)[:_MOST_TAUGHT]:
            rulings.on(number)
        if len(rulings.labelled) > _MOST_TAUGHT:
            extras.warnings.append(
                f"Of the issues with answers, the {_MOST_TAUGHT} that changed last are used."
            )
        return extras.warnings
