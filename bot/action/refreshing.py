"""Bringing the archive up to date within a budget. What is left is for the next job."""

import logging
import time
from datetime import UTC, datetime

from bot.github.client import GitHub
from bot.github.errors import GitHubError
from bot.github.objects import Repository
from bot.repository.sync.mirror import Mirror
from bot.repository.sync.rounds import Round
from knowledge.archive.archive import Archive
from knowledge.quantities import counted

log = logging.getLogger(__name__)

# All the workflows of a repository share 1,000 requests an hour. This share of them is left alone.
_RESERVE = 0.5
# A step of a round is one request, or two where a thread is read afresh.
MOST_STEPS = 400
_MOST_SECONDS = 600
_SUNDAY = 7


class Refresher:
    def __init__(self, archive: Archive, github: GitHub) -> None:
        self._archive, self._github = archive, github
        self._steps_left, self._deadline = MOST_STEPS, time.monotonic() + _MOST_SECONDS

    def refresh(self, name: str) -> bool:
        """Returns whether the archive is up to date."""
        try:
            is_done = self._may_go_on() and self._read(name)
        except GitHubError as error:
            log.warning("the archive of %s is not brought up to date: %s", name, error)
            return False
        threads = counted(len(self._archive.numbers(name)), "thread")
        rest = "" if is_done else "; the budget is spent, and a later job reads on"
        log.info("the archive holds %s of %s%s", threads, name, rest)
        return is_done

    def _read(self, name: str) -> bool:
        repository = self._github.request("GET", f"/repos/{name}", Repository)
        sync = Round(Mirror(self._archive, repository.id, repository.full_name), self._github)
        before = sync.mirror.tracker()
        # A round that an earlier job has left unfinished is not begun again.
        was_done = before is not None and before.phase == "done"
        # Reactions leave a comment's time alone, so only a full reading brings them.
        sync.begin(find_deleted=was_done, full=was_done and is_sunday())
        while self._may_go_on():
            self._steps_left -= 1
            if (tracker := sync.step()) is None or tracker.phase == "done":
                return True
        return False

    def _may_go_on(self) -> bool:
        is_in_budget = self._steps_left > 0 and time.monotonic() < self._deadline
        return is_in_budget and not self._github.seconds_until_spare(_RESERVE)


def is_sunday() -> bool:
    return datetime.now(UTC).isoweekday() == _SUNDAY
