"""The kinds of job, as DBOS's workflows. Stored jobs name them and their steps, so those names stay."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from dbos import DBOS, DBOSPortableJSONSerializer

from bot.github.pacing import Pacer
from bot.issues.worker import Worker
from bot.jobs.activity import Activity
from bot.jobs.schedules import periodic_jobs
from bot.jobs.syncing import SyncWorker
from bot.repository.sync.tasks import SyncTask
from bot.repro import waking
from bot.repro.following import Follower
from bot.settings import Settings
from bot.storage import queue

# SQLite has one writer at a time, and with more threads than this a webhook waits too long for its turn.
_ATTEMPTS_AT_ONCE = {"sqlite": 4, "postgresql": 8}
_SYNC_TASKS_AT_ONCE = 2
# 28621c7 queued its periodic work under these names, and nothing runs them.
_RETIRED_QUEUE, _RETIRED_WORKFLOWS = "chores", ["do_chore", "retrain"]


def launch(settings: Settings, engine: sa.Engine, process: str, activity: Activity) -> None:
    """Start running jobs, first those that the last process of this name has left."""
    DBOS(
        config={
            "name": queue.APPLICATION,
            "system_database_url": settings.database_url,
            "system_database_engine": engine,
            "application_version": queue.WORKFLOW_VERSION,
            "executor_id": process,
            "serializer": DBOSPortableJSONSerializer(),
            "log_level": "WARNING",
        }
    )
    sync_worker = SyncWorker(settings, engine)
    jobs = {job.name: job for job in periodic_jobs(settings, engine)}
    stored = queue.JobQueue(engine)

    def run_sync_tasks(job: str, attempt: int, tasks: list[dict[str, Any]]) -> None:
        sync_worker.run_attempt(job, attempt, [SyncTask.model_validate(task) for task in tasks])

    def run_periodic_job(_due_at: object, name: str) -> None:
        # This run stands for those that have piled up behind a slow one.
        stored.delete([job.workflow_id for job in stored.jobs(schedule_name=name, status="ENQUEUED")])
        # Another process may have other settings.
        if name in jobs:
            jobs[name].run(settings, engine)

    def register(workflow: str, step: str, work: Callable[..., object], *, is_brief: bool) -> Any:
        @DBOS.step(name=step, **queue.STEP_RETRIES)
        def take_step(*arguments: Any) -> None:
            with Pacer(engine, settings.pace_seconds).applied():
                work(*arguments)

        @DBOS.workflow(name=workflow, max_recovery_attempts=queue.MOST_RESUMPTIONS)
        def run_job(*arguments: Any) -> None:
            with activity.running(str(DBOS.workflow_id), is_brief):
                take_step(*arguments)

        return run_job

    register(queue.WORKFLOW, "take_turn", Worker(settings, engine).run_attempt, is_brief=True)
    register(waking.WORKFLOW, "take_look", Follower(settings, engine).look_at, is_brief=True)
    register(queue.ARCHIVE_WORKFLOW, "run_errands", run_sync_tasks, is_brief=False)
    periodic = register(queue.PERIODIC_WORKFLOW, "run_periodic_job_step", run_periodic_job, is_brief=False)

    stored.delete([job.workflow_id for job in stored.jobs(name=_RETIRED_WORKFLOWS)])
    DBOS.launch()
    DBOS.delete_queue(_RETIRED_QUEUE)
    DBOS.register_queue(
        queue.QUEUE,
        worker_concurrency=_ATTEMPTS_AT_ONCE[engine.dialect.name],
        partition_concurrency=1,
        polling_interval_sec=0.2,
    )
    DBOS.register_queue(queue.ARCHIVE_QUEUE, worker_concurrency=_SYNC_TASKS_AT_ONCE, polling_interval_sec=0.1)
    DBOS.register_queue(queue.PERIODIC_QUEUE, partition_concurrency=1, polling_interval_sec=0.5)
    for schedule in DBOS.list_schedules():
        if schedule["schedule_name"] not in jobs:
            DBOS.delete_schedule(schedule["schedule_name"])
    DBOS.apply_schedules(
        [
            {
                "schedule_name": name,
                "workflow_fn": periodic,
                "schedule": job.cron,
                "context": name,
                "queue_name": queue.PERIODIC_QUEUE,
                "queue_partition_key": name,
            }
            for name, job in jobs.items()
        ]
    )
    for name in (name for name, job in jobs.items() if job.at_start):
        DBOS.trigger_schedule(name)
