"""The kinds of job, as DBOS's workflows. Queued jobs name them, so names and arguments must stay."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from dbos import DBOS, DBOSPortableJSONSerializer

from bot.github.pacing import Pacer
from bot.jobs.activity import Activity
from bot.jobs.schedules import Chores
from bot.jobs.syncing import ArchiveKeeper
from bot.jobs.worker import Worker
from bot.repository.sync.tasks import Errand
from bot.repro import waking
from bot.repro.following import Follower
from bot.settings import Settings
from bot.storage import queue

TURNS_AT_ONCE = 8
_ERRANDS_AT_ONCE = 2


def launch(settings: Settings, engine: sa.Engine, seat: str, activity: Activity, chores: Chores) -> None:
    """Start running jobs, first those that the seat's last holder has left."""
    DBOS(
        config={
            "name": queue.APPLICATION,
            "system_database_url": settings.database_url,
            "system_database_engine": engine,
            "application_version": queue.WORKFLOW_VERSION,
            "executor_id": seat,
            "serializer": DBOSPortableJSONSerializer(),
            "log_level": "WARNING",
        }
    )
    keeper = ArchiveKeeper(settings, engine)

    def run_errands(job: str, turn: int, errands: list[dict[str, Any]]) -> None:
        keeper.take_turn(job, turn, [Errand.model_validate(errand) for errand in errands])

    def register(workflow: str, step: str, work: Callable[..., object], is_turn: bool) -> None:
        @DBOS.step(name=step, **queue.STEP_RETRIES)
        def take_step(*arguments: Any) -> None:
            with Pacer(engine, settings.pace_seconds).applied():
                work(*arguments)

        @DBOS.workflow(name=workflow, max_recovery_attempts=queue.MOST_RESUMPTIONS)
        def run_job(*arguments: Any) -> None:
            with activity.running(str(DBOS.workflow_id), is_turn):
                take_step(*arguments)

    register(queue.WORKFLOW, "take_turn", Worker(settings, engine).take_turn, is_turn=True)
    register(waking.WORKFLOW, "take_look", Follower(settings, engine).look_at, is_turn=True)
    register(queue.ARCHIVE_WORKFLOW, "run_errands", run_errands, is_turn=False)
    register(queue.CHORE_WORKFLOW, "run_chore", chores.run, is_turn=False)
    DBOS.launch()
    DBOS.register_queue(
        queue.QUEUE, worker_concurrency=TURNS_AT_ONCE, partition_concurrency=1, polling_interval_sec=0.2
    )
    DBOS.register_queue(queue.ARCHIVE_QUEUE, worker_concurrency=_ERRANDS_AT_ONCE, polling_interval_sec=0.1)
    DBOS.register_queue(
        queue.CHORE_QUEUE, worker_concurrency=len(chores), partition_concurrency=1, polling_interval_sec=0.5
    )
