"""What the server does every so often, as DBOS's schedules. `periodic_jobs` has a line for each."""

import logging
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from bot.issues.held import check_held_replies
from bot.jobs.parking import park_abandoned
from bot.jobs.polling.rounds import watch
from bot.jobs.retention import prune
from bot.log import log_fields
from bot.repository.training import has_model_set_aside, retrain_all
from bot.repository.votes.collecting import collect_votes
from bot.settings import Settings
from bot.storage.periodic_jobs import record_run

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PeriodicJob:
    name: str
    work: Callable[[Settings, sa.Engine], object]
    # In UTC. With six fields, the first is the second.
    cron: str
    # Whether it also runs when a job process starts.
    at_start: bool = True

    def run(self, settings: Settings, engine: sa.Engine) -> None:
        """A failure is logged, and the next run tries again."""
        with log_fields(chore=self.name):
            try:
                self.work(settings, engine)
                failed = False
            except Exception:
                log.exception("the periodic job %s has failed", self.name)
                failed = True
            try:
                record_run(engine, self.name, failed)
            except sa.exc.SQLAlchemyError as error:
                # Raised, it would have DBOS repeat the whole work.
                log.error("cannot write to the database: %s", getattr(error, "orig", error))


def periodic_jobs(settings: Settings, engine: sa.Engine) -> list[PeriodicJob]:
    jobs = [
        PeriodicJob("watch", watch, every(settings.poll_seconds or 300)),
        PeriodicJob("votes", collect_votes, every(180)),
        PeriodicJob("parking", park_abandoned, every(30)),
        PeriodicJob("held", check_held_replies, every(30)),
        PeriodicJob("retention", prune, every(3600)),
    ]
    if settings.retrain:
        jobs.append(PeriodicJob("retrain", retrain_all, "17 3 * * *", has_model_set_aside(settings, engine)))
    if settings.update_releases:
        jobs.append(PeriodicJob("releases", _update_releases, "41 4 * * 0", at_start=False))
    return jobs


def _update_releases(settings: Settings, _engine: sa.Engine) -> None:
    """In a process of its own, since parsing a library takes minutes, and as much memory as the server."""
    command = [sys.executable, "-P", "-m", "bot", "releases", "update"]
    environment = os.environ | {"TRAINMEDIC_HOME": str(settings.home)}
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"trainmedic releases update: {done.stderr.strip()[-1000:]}")


def every(seconds: float) -> str:
    """Cron's periods divide a minute, an hour or a day, so another is rounded down to one that does."""
    for unit, units, cron in (
        (3600, 24, "0 */{} * * *"),
        (60, 60, "*/{} * * * *"),
        (1, 60, "*/{} * * * * *"),
    ):
        if steps := [step for step in range(1, units) if units % step == 0 and step * unit <= seconds]:
            return cron.format(steps[-1])
    return "* * * * * *"
