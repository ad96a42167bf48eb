"""A run keeps no text that its author has taken back, and no secret that has come to be known.

With words taken out, a script would be another script and a failure another failure. So all of it goes, with
the jobs' output, and a run that is still open is cancelled.
"""

from collections.abc import Callable, Iterator
from typing import Any

import sqlalchemy as sa

from bot.repro.plan import Plan
from bot.repro.records import cancel_run, runs_on, update_run
from bot.repro.reported import Reported
from bot.repro.run import Run
from bot.storage.tables import repro_jobs

# The bot's own words for the failure.
_NOT_QUOTED: dict[str, Any] = {"fingerprint": True, "failure": {"kind", "cause", "title"}}


def erase_runs(
    connection: sa.Connection, repository_id: int, number: int, has_lost_text: Callable[[Run], bool]
) -> None:
    for run in filter(has_lost_text, runs_on(connection, repository_id, number)):
        erase_run(connection, run)


def erase_run(connection: sa.Connection, run: Run) -> None:
    """The row stays, for the quotas. A runner that holds a job finds its lease gone, and kills the job."""
    lost = {"script": run.plan.script and "", "script_fixes": (), "reported": Reported(), "is_erased": True}
    plan = run.plan.model_copy(update=lost).model_dump(mode="json")
    connection.execute(repro_jobs.delete().filter_by(run_id=run.id))
    update_run(connection, run.id, plan=plan)
    if not run.is_closed:
        cancel_run(connection, run.id)


def reporters_text(plan: Plan) -> str:
    script = plan.script if plan.script_hash else None
    return "\n".join(_strings([script, plan.reported.model_dump(mode="json", exclude=_NOT_QUOTED)]))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
