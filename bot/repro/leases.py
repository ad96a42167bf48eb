"""Lending jobs to runners.

Every change is one UPDATE that names the state it starts from. So of two runners that claim a job, or of a
result and an expiry that meet, exactly one wins, on any database.
"""

import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial

import sqlalchemy as sa

from bot.repro.plan import Variant
from bot.repro.records import ending, get_run
from bot.repro.run import Run, fits
from bot.runner.protocol import Lease, Offer, Phase, Result
from bot.storage.runners import Runner
from bot.storage.tables import repro_jobs as jobs
from bot.storage.tables import repro_runs as runs

MOST_ATTEMPTS = 2
LONGEST_WAIT_HOURS = 24
_LONGEST_HEARTBEAT_SECONDS = 5


@dataclass(frozen=True)
class Held:
    """A lease, as its job's row has it."""

    id: str
    run_id: int
    variant: Variant
    phase: Phase | None
    is_cancelled: bool
    has_ended: bool


def claim(
    connection: sa.Connection, runner: Runner, offer: Offer, repositories: Iterable[str], lease_seconds: float
) -> tuple[Lease, Run] | None:
    """Lease the oldest waiting job of these repositories that fits the offer."""
    waiting = (
        sa.select(jobs.c.id, jobs.c.run_id, jobs.c.variant)
        .join(runs)
        .where(jobs.c.state == "queued", runs.c.repository.in_(list(repositories)))
        .order_by(jobs.c.id)
    )
    run_with = cache(partial(get_run, connection))
    for row in connection.execute(waiting).all():
        run, variant = run_with(row.run_id), Variant.model_validate(row.variant)
        if not fits(offer, run.plan, variant):
            continue
        lease_id = secrets.token_hex(16)
        taking = jobs.update().filter_by(id=row.id, state="queued")
        holder = {"lease": lease_id, "runner_id": runner.id, "runner": runner.name, "since": time.time()}
        if connection.execute(taking.values(state="leased", attempts=jobs.c.attempts + 1, **holder)).rowcount:
            job = run.plan.job(variant, f"run{run.id}-{secrets.token_hex(4)}")
            if not offer.knows_packages:
                job = job.model_copy(update={"packages": None})
            beat = min(_LONGEST_HEARTBEAT_SECONDS, lease_seconds / 6)
            return Lease(id=lease_id, job=job, heartbeat_seconds=beat, lease_seconds=lease_seconds), run
    return None


def held_by(connection: sa.Connection, runner: Runner, lease_id: str) -> Held | None:
    found = _held(connection, jobs.c.lease == lease_id, jobs.c.runner_id == runner.id)
    return found[0] if found else None


def renew(connection: sa.Connection, held: Held, phase: Phase) -> bool:
    """The lease of a cancelled job runs out all the same, so a runner cannot hold on to one."""
    values = {"phase": phase} if held.is_cancelled else {"phase": phase, "since": time.time()}
    return bool(connection.execute(_while_held(held).values(values)).rowcount)


def finish(
    connection: sa.Connection, held: Held, result: Result, *conditions: sa.ColumnElement[bool]
) -> bool:
    """End the job, or put it back once if its runner failed. False if the lease is over already."""
    update = _while_held(held).where(*conditions)
    if result.status == "cancelled" and not held.is_cancelled:
        result = Result(status="runner_failed", reason=result.reason or "the runner was stopped")
    if result.status != "runner_failed":
        return bool(connection.execute(update.values(ending(result))).rowcount)
    again = {"state": "queued", "runner": None, "phase": None, "since": time.time()}
    retry = update.where(jobs.c.attempts < MOST_ATTEMPTS).values(again)
    changes = (
        retry.filter_by(is_cancelled=False),
        update.filter_by(is_cancelled=False).values(ending(result)),
        update.values(ending(Result(status="cancelled"))),
    )
    return any(connection.execute(change.values(lease=None)).rowcount for change in changes)


def expire(connection: sa.Connection, run_id: int, lease_seconds: float) -> None:
    """Take a run's jobs back from runners that have gone quiet, and give up on those that nobody takes."""
    overdue = jobs.c.since < time.time() - lease_seconds
    for held in _held(connection, jobs.c.run_id == run_id, jobs.c.state == "leased", overdue):
        finish(connection, held, Result(status="runner_failed", reason="it stopped answering"), overdue)
    unwanted = jobs.update().filter_by(run_id=run_id, state="queued")
    unwanted = unwanted.where(jobs.c.since < time.time() - LONGEST_WAIT_HOURS * 3600)
    reason = f"no fitting runner took the job within {LONGEST_WAIT_HOURS} hours"
    connection.execute(unwanted.values(ending(Result(status="runner_failed", reason=reason))))


def _while_held(held: Held) -> sa.Update:
    return jobs.update().filter_by(lease=held.id, state="leased")


def _held(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Held]:
    columns = jobs.c["lease", "run_id", "variant", "phase", "is_cancelled", "state"]
    return [
        Held(lease, run_id, Variant.model_validate(variant), phase, is_cancelled, state == "ended")
        for lease, run_id, variant, phase, is_cancelled, state in connection.execute(
            sa.select(*columns).where(*conditions)
        )
    ]
