"""Putting deliveries and errands on the durable queues."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from dbos import DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus
from pydantic import BaseModel

APPLICATION = "trainmedic"
QUEUE = "deliveries"
WORKFLOW = "work_on_delivery"
ARCHIVE_QUEUE = "archive"
ARCHIVE_WORKFLOW = "keep_archive"
CHORE_QUEUE = "chores"
CHORE_WORKFLOW = "do_chore"
# DBOS resumes only the jobs of its own version. Change this only with the order of the workflow's steps.
WORKFLOW_VERSION = "1"
# A step fails only when the database does, so its retries outlast an outage of about a day.
STEP_RETRIES: dict[str, Any] = {"retries_allowed": True, "max_attempts": 17_000, "max_interval_seconds": 5}
DATABASE_FAILURES = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)
# A job that is cut off more often than this is taken for the cause, and is parked.
MOST_RESUMPTIONS = 50


class JobQueue:
    def __init__(self, engine: sa.Engine) -> None:
        self._client = DBOSClient(
            system_database_engine=engine,
            application_name=APPLICATION,
            serializer=DBOSPortableJSONSerializer(),
            lazy=True,
            retry_connection_errors=False,
        )

    def add(
        self,
        connection: sa.Connection,
        delivery_id: int,
        issue: tuple[int, int],
        turn: int = 1,
        delay: float = 0,
    ) -> None:
        """Queue one turn of work, in the caller's transaction. A turn that is queued twice runs once.

        The jobs of one issue never run at the same time. A delayed job holds no thread while it waits.
        """
        self.add_work(connection, WORKFLOW, f"delivery-{delivery_id}-{turn}", issue, delay, delivery_id, turn)

    def add_errands(
        self,
        connection: sa.Connection,
        job: str,
        errands: Sequence[BaseModel],
        turn: int = 1,
        delay: float = 0,
    ) -> None:
        """Queue one turn of work on the archive, in the same way. Work under one name `job` is done once."""
        options = _options(ARCHIVE_QUEUE, ARCHIVE_WORKFLOW, f"archive-{job}-{turn}", delay)
        self._client.enqueue_in_transaction(connection, options, job, turn, [e.model_dump() for e in errands])

    def add_work(
        self,
        connection: sa.Connection,
        workflow: str,
        name: str,
        issue: tuple[int, int],
        delay: float,
        *arguments: int,
    ) -> None:
        """Queue other work in line with an issue's deliveries. `issue` is a repository's id and a number."""
        options = _options(QUEUE, workflow, name, delay)
        options["queue_partition_key"] = "{}#{}".format(*issue)
        self._client.enqueue_in_transaction(connection, options, *arguments)

    def add_chore(self, connection: sa.Connection, chore: str, job: str, queued_at: float) -> None:
        """Queue one run of a chore, behind its earlier ones. `job` tells it from them."""
        options = _options(CHORE_QUEUE, CHORE_WORKFLOW, f"chore-{chore}-{job}", 0)
        options["queue_partition_key"] = chore
        self._client.enqueue_in_transaction(connection, options, chore, queued_at)

    def jobs(self, **filters: Any) -> list[WorkflowStatus]:
        """The filters are those of DBOS's `list_workflows`."""
        return self._client.list_workflows(load_input=False, load_output=False, **filters)

    def delete(self, jobs: list[str]) -> None:
        self._client.delete_workflows(jobs)


def _options(queue: str, workflow: str, name: str, delay: float) -> EnqueueOptions:
    options: EnqueueOptions = {
        "queue_name": queue,
        "workflow_name": workflow,
        "workflow_id": name,
        "app_version": WORKFLOW_VERSION,
    }
    if delay:
        options["delay_seconds"] = delay
    return options
