"""Putting deliveries and sync tasks on the durable queues."""

import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from dbos import DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus
from pydantic import BaseModel

from bot.storage.tables import deliveries

APPLICATION = "trainmedic"
QUEUE = "deliveries"
WORKFLOW = "work_on_delivery"
ARCHIVE_QUEUE = "archive"
ARCHIVE_WORKFLOW = "keep_archive"
PERIODIC_QUEUE = "periodic"
PERIODIC_WORKFLOW = "run_periodic_job"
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
        attempt: int = 1,
        delay: float = 0,
    ) -> None:
        """Queue an attempt at a delivery, in the caller's transaction. One that is queued twice runs once.

        The jobs of one issue never run at the same time. A delayed job holds no thread while it waits.
        """
        self.add_work(
            connection, WORKFLOW, f"delivery-{delivery_id}-{attempt}", issue, delay, delivery_id, attempt
        )

    def add_again(self, connection: sa.Connection, delivery_id: int) -> None:
        """Queue an attempt that the delivery has not had yet."""
        attempt = sa.func.coalesce(deliveries.c.attempt, 0) + 1
        update = deliveries.update().filter_by(id=delivery_id).values(attempt=attempt, due_at=time.time())
        row = connection.execute(update.returning(deliveries.c.attempt, deliveries.c.payload)).one()
        issue = row.payload["repository"]["id"], row.payload["issue"]["number"]
        self.add(connection, delivery_id, issue, row.attempt)

    def add_sync_tasks(
        self,
        connection: sa.Connection,
        job: str,
        tasks: Sequence[BaseModel],
        attempt: int = 1,
        delay: float = 0,
    ) -> None:
        """Queue an attempt at sync tasks, in the same way. Work under one name `job` is done once."""
        options = _options(ARCHIVE_QUEUE, ARCHIVE_WORKFLOW, f"archive-{job}-{attempt}", delay)
        self._client.enqueue_in_transaction(
            connection, options, job, attempt, [e.model_dump() for e in tasks]
        )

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
