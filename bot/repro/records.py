"""Stored runs and jobs."""

import time
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from bot.github.objects import Installation
from bot.repro.failure import Failure
from bot.repro.plan import Plan, Variant
from bot.repro.run import Attempted, Run
from bot.runner.protocol import Result
from bot.storage.posts import PostKey
from bot.storage.tables import repro_jobs as jobs
from bot.storage.tables import repro_runs as runs


def add_run(
    connection: sa.Connection,
    plan: Plan,
    post: PostKey,
    installation: Installation | None,
    asked_by: str,
    run_id: int | None = None,
) -> Run:
    """Without `run_id`, the run takes the next number."""
    row = {
        **({"id": run_id} if run_id else {}),
        **asdict(post),
        "repository": plan.repository.lower(),
        "plan": plan.model_dump(mode="json"),
        "installation_id": installation and installation.id,
        "asked_by": asked_by,
        "asked_at": time.time(),
        "is_cancelled": False,
        "is_closed": False,
    }
    return _read_run(connection.execute(runs.insert().returning(runs), row).one())


def get_run(connection: sa.Connection, run_id: int) -> Run:
    """Raises NoResultFound once its issue is deleted or forgotten."""
    return _read_run(connection.execute(runs.select().filter_by(id=run_id)).one())


def find_run(connection: sa.Connection, run_id: int) -> Run | None:
    row = connection.execute(runs.select().filter_by(id=run_id)).one_or_none()
    return _read_run(row) if row else None


def run_of(connection: sa.Connection, post: PostKey) -> Run | None:
    row = connection.execute(runs.select().filter_by(**asdict(post))).one_or_none()
    return _read_run(row) if row else None


def open_runs(connection: sa.Connection, repository_id: int) -> list[Run]:
    query = runs.select().filter_by(repository_id=repository_id, ended_at=None).order_by(runs.c.id)
    return [_read_run(row) for row in connection.execute(query)]


def runs_on(connection: sa.Connection, repository_id: int, number: int) -> list[Run]:
    query = runs.select().filter_by(repository_id=repository_id, issue_number=number)
    return [_read_run(row) for row in connection.execute(query)]


def latest_runs(connection: sa.Connection, newest_id: int, limit: int) -> list[Run]:
    query = runs.select().where(runs.c.id <= newest_id).order_by(runs.c.id.desc()).limit(limit)
    return [_read_run(row) for row in connection.execute(query)]


def times_asked(connection: sa.Connection, repository_id: int, since: float) -> list[float]:
    """When each of a repository's recent runs was asked for, oldest first."""
    query = sa.select(runs.c.asked_at).filter_by(repository_id=repository_id).where(runs.c.asked_at > since)
    return sorted(connection.scalars(query))


def update_run(connection: sa.Connection, run_id: int, **values: object) -> None:
    connection.execute(runs.update().filter_by(id=run_id).values(values))


def cancel_run(connection: sa.Connection, run_id: int) -> None:
    """A job that waits ends at once, and one that runs is stopped at its next heartbeat."""
    update_run(connection, run_id, is_cancelled=True)
    connection.execute(jobs.update().filter_by(run_id=run_id).values(is_cancelled=True))
    end_waiting(connection, run_id, Result(status="cancelled"))


def end_waiting(connection: sa.Connection, run_id: int, result: Result) -> bool:
    """End the jobs that no runner has taken, and say whether there were any."""
    waiting = jobs.update().filter_by(run_id=run_id, state="queued")
    return bool(connection.execute(waiting.values(ending(result))).rowcount)


def add_jobs(connection: sa.Connection, run_id: int, variants: Iterable[Variant]) -> None:
    for variant in variants:
        row = {"run_id": run_id, "variant": variant.model_dump(mode="json"), "state": "queued", "attempts": 0}
        connection.execute(jobs.insert(), row | {"is_cancelled": False, "since": time.time()})


def add_taken_job(connection: sa.Connection, run_id: int, variant: Variant, runner: str) -> None:
    """A run's one job, which a runner elsewhere is known to have."""
    add_jobs(connection, run_id, [variant])
    connection.execute(jobs.update().filter_by(run_id=run_id).values(state="leased", runner=runner))


def jobs_of(connection: sa.Connection, run_id: int) -> list[Attempted]:
    return [
        Attempted(
            variant=Variant.model_validate(row.variant),
            state=row.state,
            id=row.id,
            attempts=row.attempts,
            runner=row.runner,
            phase=row.phase,
            result=Result.model_validate(row.result) if row.result else None,
            failure=Failure.model_validate(row.failure) if row.failure else None,
        )
        for row in connection.execute(jobs.select().filter_by(run_id=run_id).order_by(jobs.c.id))
    ]


def save_failure(connection: sa.Connection, job_id: int, failure: Failure) -> None:
    connection.execute(jobs.update().filter_by(id=job_id).values(failure=failure.model_dump(mode="json")))


def ending(result: Result) -> dict[str, Any]:
    """The values of a job that has ended."""
    return {"state": "ended", "result": result.model_dump(mode="json")}


def _read_run(row: sa.Row[Any]) -> Run:
    return Run(
        id=row.id,
        plan=Plan.model_validate(row.plan),
        post=PostKey(row.repository_id, row.issue_number, row.purpose),
        installation=Installation(id=row.installation_id) if row.installation_id else None,
        asked_by=row.asked_by,
        asked_at=row.asked_at,
        is_cancelled=row.is_cancelled,
        ended_at=row.ended_at,
        is_closed=row.is_closed,
        shown=row.shown,
    )
