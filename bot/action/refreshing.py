"""Bringing the archive up to date within a budget. What is left is for the next job."""

import logging
import time
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.github.client import GitHub
from bot.github.errors import GitHubError
from bot.github.objects import Repository
from bot.sync.mirror import Mirror
from bot.sync.rounds import Round
from knowledge.archive.archive import Archive
from knowledge.quantities import counted

log = logging.getLogger(__name__)

# All the workflows of a repository share 1,000 requests an hour. This share of them is left alone.
_RESERVE = 0.5
_SUNDAY = 7


@dataclass(frozen=True)
class Budget:
    # A step of a round is one request, or two where a thread is read afresh.
    steps: int
    seconds: float


AFTER_AN_ANSWER = Budget(steps=20, seconds=20)
ON_ITS_OWN = Budget(steps=400, seconds=600)


class Refresher:
    def __init__(self, archive: Archive, github: GitHub, budget: Budget) -> None:
        self._archive, self._github = archive, github
        self._steps_left, self._deadline = budget.steps, time.monotonic() + budget.seconds

    def refresh(self, name: str, *, weeding: bool = False) -> bool:
        """Returns whether the archive is up to date. No listing shows what was deleted, hence `weeding`."""
        try:
            is_done = self._may_go_on() and self._read(name, weeding)
        except GitHubError as error:
            log.warning("the archive of %s is not brought up to date: %s", name, error)
            return False
        threads = counted(len(self._archive.numbers(name)), "thread")
        rest = "" if is_done else "; the budget is spent, and a later job reads on"
        log.info("the archive holds %s of %s%s", threads, name, rest)
        return is_done

    def _read(self, name: str, weeding: bool) -> bool:
        repository = self._github.request("GET", f"/repos/{name}", Repository)
        sync = Round(Mirror(self._archive, repository.id, repository.full_name), self._github)
        before = sync.mirror.tracker()
        sync.begin(full=weeding and before is not None and before.phase == "done")
        while self._may_go_on():
            self._steps_left -= 1
            if (tracker := sync.step()) is None or tracker.phase == "done":
                return True
        return False

    def _may_go_on(self) -> bool:
        is_in_budget = self._steps_left > 0 and time.monotonic() < self._deadline
        return is_in_budget and not self._github.seconds_until_spare(_RESERVE)


def is_weeding_day() -> bool:
    return datetime.now(UTC).isoweekday() == _SUNDAY
