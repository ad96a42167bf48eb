"""The first page: what needs attention, and the totals."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa
from flask import Blueprint, render_template, url_for

from bot.jobs.health import job_health
from bot.repository.config.file import PATH
from bot.settings import Settings
from bot.storage.activity import count_deeds, recent_troubles
from bot.storage.ballots import votes_by_repository
from bot.storage.configs import config_problems
from bot.storage.deliveries import Status
from bot.storage.held_replies import count_held_replies
from bot.storage.periodic_jobs import latest_runs
from bot.storage.runners import all_runners, waiting_jobs
from bot.web.pages.maintainer.votes import unsettled_votes
from knowledge.learning.results import count_faults
from knowledge.quantities import counted

_WEEK = 7 * 24 * 3600


@dataclass(frozen=True)
class _Item:
    # The class of its tag.
    level: Literal["bad", "warn", "good"]
    text: str
    address: str | None = None


def add_overview(routes: Blueprint, settings: Settings, engine: sa.Engine) -> None:
    @routes.get("", strict_slashes=False)
    def overview() -> str:
        with engine.connect() as connection:
            counts, votes = count_deeds(connection, None), votes_by_repository(connection).values()
            return render_template(
                "maintainer/overview.html",
                items=[
                    *_broken(connection, counts),
                    *_waiting(connection, counts),
                    *_learned(connection, settings),
                ],
                counts=counts,
                up=sum(up for up, _ in votes),
                down=sum(down for _, down in votes),
                preview_reason=settings.preview_reason,
            )


def _broken(connection: sa.Connection, counts: Mapping[Status, int]) -> Iterator[_Item]:
    health = job_health(connection)
    if health.state != "running":
        why = health.reason or "nothing is answered or posted until they run"
        yield _Item("bad", f"The jobs are {health.state}: {why}. The server's log says more.")
    for run in latest_runs(connection):
        if run.failures:
            times = counted(run.failures, "time")
            yield _Item(
                "bad",
                f"The periodic job “{run.name}” has failed {times} in a row. The server's log says why.",
            )
    if parked := counts[Status.FAILED]:
        yield _Item("bad", f"{counted(parked, 'parked job')} to retry", url_for(".parked"))
    for config in config_problems(connection):
        yield _Item("bad", f"{config.repository}: {PATH} cannot be used", url_for(".warnings"))


def _waiting(connection: sa.Connection, counts: Mapping[Status, int]) -> Iterator[_Item]:
    for name, count in count_held_replies(connection).items():
        text = f"{name}: {count} {'reply waits' if count == 1 else 'replies wait'} for an hourly cap"
        yield _Item("warn", text, url_for(".activity", repo=name, status=Status.QUEUED))
    if previews := counts[Status.PREVIEWED]:
        yield _Item("warn", f"{counted(previews, 'preview')} to read and post", url_for(".previews"))
    served = {name for runner in all_runners(connection) if runner.is_online for name in runner.repositories}
    for name, jobs in waiting_jobs(connection).items():
        if name not in served:
            text = f"{name}: {counted(jobs, 'repro job')} waiting, and no runner online"
            yield _Item("warn", text, url_for(".runners"))
    if troubles := recent_troubles(connection, time.time() - _WEEK):
        yield _Item("warn", f"{counted(len(troubles), 'warning')} in the last week", url_for(".warnings"))


def _learned(connection: sa.Connection, settings: Settings) -> Iterator[_Item]:
    if count := len(unsettled_votes(connection, time.time() - settings.retention_days * 86_400)):
        yield _Item(
            "good", f"{count} {'reply was' if count == 1 else 'replies were'} voted down", url_for(".votes")
        )
    for name, count in count_faults(connection, "draft").items():
        yield _Item("good", f"{name}: {counted(count, 'proposed answer')}", url_for(".drafts", repo=name))
    for name, count in count_faults(connection, "unfixed").items():
        text = f"{name}: {counted(count, 'recurring error')} with no fix"
        yield _Item("good", text, url_for(".crashes", repo=name))
