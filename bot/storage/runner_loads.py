"""The repro jobs that runners hold, and those that wait for one."""

import sqlalchemy as sa

from bot.storage.tables import repro_jobs, repro_runs


def runs_by_runner(connection: sa.Connection) -> dict[int, list[int]]:
    """The ids of the runs that each is working on, by its id."""
    held = sa.select(repro_jobs.c.runner_id, repro_jobs.c.run_id).filter_by(state="leased").distinct()
    runs: dict[int, list[int]] = {}
    for runner, run in connection.execute(held.order_by("run_id")):
        runs.setdefault(runner, []).append(run)
    return runs


def waiting_jobs(connection: sa.Connection) -> dict[str, int]:
    """How many there are, by repository in lower case."""
    name = sa.func.lower(repro_runs.c.repository)
    waiting = sa.select(name, sa.func.count()).join_from(repro_jobs, repro_runs)
    rows = connection.execute(waiting.where(repro_jobs.c.state == "queued").group_by(name))
    return dict(sorted((repository, count) for repository, count in rows))
