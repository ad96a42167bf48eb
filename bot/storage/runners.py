"""Runners, their tokens and their load. Only a token's hash is kept."""

import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.errors import InputError
from bot.runner.protocol import Offer
from bot.storage.tables import repro_jobs, repro_runs, runners
from bot.storage.token_hashes import hash_token

TOKEN_PREFIX = "tmr_"
_ONLINE_SECONDS = 60
# An idle runner calls all the time, and not each call is worth a write.
_NOTED_SECONDS = 10


@dataclass(frozen=True)
class Runner:
    id: int
    # The name of its token, which the server's owner chose.
    name: str
    # OWNER/REPO, in lower case.
    repositories: tuple[str, ...]
    # As of its last request for a job.
    offer: Offer | None
    seen_at: float | None

    @property
    def is_online(self) -> bool:
        return self.seen_at is not None and time.time() - self.seen_at < _ONLINE_SECONDS


def add_runner(connection: sa.Connection, name: str, repositories: Iterable[str]) -> str:
    """Return the new token, which cannot be had again."""
    token = TOKEN_PREFIX + secrets.token_urlsafe(32)
    row = {
        "name": name,
        "token_hash": hash_token(token),
        "repositories": sorted({r.lower() for r in repositories}),
    }
    try:
        connection.execute(runners.insert(), row)
    except sa.exc.IntegrityError:
        raise InputError(f"there is a token called {name} already: revoke it, or pick another name") from None
    return token


def revoke_runner(connection: sa.Connection, name: str) -> bool:
    return bool(connection.execute(runners.delete().filter_by(name=name)).rowcount)


def runner_with(connection: sa.Connection, token: str) -> Runner | None:
    row = connection.execute(runners.select().filter_by(token_hash=hash_token(token))).one_or_none()
    return _read(row) if row else None


def all_runners(connection: sa.Connection) -> list[Runner]:
    return [_read(row) for row in connection.execute(runners.select().order_by(runners.c.name))]


def note_seen(engine: sa.Engine, runner: Runner, offer: Offer | None) -> None:
    if offer != runner.offer or time.time() - (runner.seen_at or 0) > _NOTED_SECONDS:
        values = {"seen_at": time.time(), "offer": offer and offer.model_dump(mode="json")}
        with engine.begin() as connection:
            connection.execute(runners.update().filter_by(id=runner.id).values(values))


def runs_by_runner(connection: sa.Connection) -> dict[int, list[int]]:
    """The ids of the runs that each is working on, by its id."""
    held = sa.select(repro_jobs.c.runner_id, repro_jobs.c.run_id).filter_by(state="leased").distinct()
    runs: dict[int, list[int]] = {}
    for runner, run in connection.execute(held.order_by("run_id")):
        runs.setdefault(runner, []).append(run)
    return runs


def waiting_jobs(connection: sa.Connection) -> dict[str, int]:
    """How many repro jobs wait for a runner, by repository in lower case."""
    name = sa.func.lower(repro_runs.c.repository)
    waiting = sa.select(name, sa.func.count()).join_from(repro_jobs, repro_runs)
    rows = connection.execute(waiting.where(repro_jobs.c.state == "queued").group_by(name))
    return dict(sorted((repository, count) for repository, count in rows))


def _read(row: sa.Row[Any]) -> Runner:
    offer = Offer.model_validate(row.offer) if row.offer else None
    return Runner(row.id, row.name, tuple(row.repositories), offer, row.seen_at)
