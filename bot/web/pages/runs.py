"""/runs: the repro runs, and what each job measured."""

from typing import Any, get_args

import sqlalchemy as sa
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from bot.repro import figures
from bot.repro.comment import ERASED, heading, state_of
from bot.repro.experiment_report import conclusion, variant_name
from bot.repro.records import find_run, jobs_of, latest_runs
from bot.repro.run import Attempted, Run
from bot.repro.taken import taken_rows
from bot.repro.verdict import Judged, Memory
from bot.web.pages.memory_chart import memory_chart

_PER_PAGE = 20
_LARGEST_ID = 2**31 - 2


def run_pages(engine: sa.Engine) -> Blueprint:
    routes = Blueprint("runs", __name__)

    @routes.get("/runs")
    def index() -> ResponseReturnValue:
        newest = max(0, min(request.args.get("from", _LARGEST_ID, type=int), _LARGEST_ID))
        with engine.connect() as connection:
            runs = latest_runs(connection, newest, _PER_PAGE + 1)
            rows = [(run, headline(run, jobs_of(connection, run.id))) for run in runs[:_PER_PAGE]]
        return render_template("runs.html", rows=rows, older=runs[-1].id if len(runs) > _PER_PAGE else None)

    @routes.get(f"/runs/<int(max={_LARGEST_ID}):number>")
    def run(number: int) -> ResponseReturnValue:
        with engine.connect() as connection:
            found = find_run(connection, number)
            jobs = jobs_of(connection, number)
        if not found:
            raise NotFound("There is no such run. Runs are deleted after TRAINMEDIC_RETENTION_DAYS.")
        names = [variant_name(found.plan, job.variant) or "The job" for job in jobs]
        chosen = request.args.get("job", 1, type=int)
        if jobs and not 1 <= chosen <= len(jobs):
            raise NotFound(f"This run has no job {chosen}.")
        job = _job(found, jobs[chosen - 1]) if jobs else None
        return render_template(
            "run.html", run=found, headline=headline(found, jobs), names=names, chosen=chosen, job=job
        )

    return routes


def headline(run: Run, jobs: list[Attempted]) -> str:
    """In Markdown."""
    if run.plan.is_erased:
        return ERASED
    if not run.ended_at:
        return state_of(run, jobs)
    ended = [Judged(run.plan, job.result, job.failure) for job in jobs if job.result]
    if run.is_cancelled or not ended:
        return "Cancelled" if run.is_cancelled else "Its results are in its comment"
    if run.plan.is_experiment:
        return conclusion(run.plan, jobs).partition("\n")[0].replace("**", "")
    return heading(ended[0])


def _job(run: Run, job: Attempted) -> dict[str, Any]:
    shown: dict[str, Any] = {"job": job, "command": run.plan.job(job.variant, "any").command}
    if job.result:
        judged = Judged(run.plan, job.result, job.failure)
        shown |= {
            "verdict": judged.verdict,
            "ending": figures.ending(job.result),
            "charts": list(
                filter(None, (memory_chart(judged, memory) for memory in reversed(get_args(Memory))))
            ),
            "trends": [*figures.trend_sentences(judged), figures.imitation(judged)],
            "taken": list(taken_rows(run.plan, job.variant, job.result)),
            "measured": [
                *figures.measurements(judged),
                ("Hardware", figures.hardware(job.result, job.runner)),
            ],
        }
    return shown
