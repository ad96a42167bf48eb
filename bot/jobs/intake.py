"""Taking an event in, from a webhook or a poll. It and its jobs are committed together."""

import hashlib
import time
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from bot.issues.delivery_log import log_outcome
from bot.issues.events import event_to_work_on, reason_for_no_job
from bot.jobs.installations import note_event
from bot.masking import mask_payload
from bot.repository.sync.tasks import SyncTask, read_sync_tasks
from bot.settings import Settings
from bot.storage.deliveries import Arrival, Outcome, Status, add_delivery
from bot.storage.queue import JobQueue
from knowledge.archive.exclusions import note_visibility

_JOBS_REMEMBERED = 500


class Intake:
    def __init__(self, settings: Settings, engine: sa.Engine) -> None:
        self._settings = settings
        self._engine = engine
        self._queue = JobQueue(engine)
        # The latest that are committed. To forget one only costs the statements that find it queued.
        self._shared_jobs: tuple[str, ...] = ()

    def accept(self, guid: str, name: str, payload: dict[str, Any], expired: str | None = None) -> Outcome:
        """`name` is the event with its action. Raises pydantic's ValidationError, and database errors.

        `expired` says why it is too late for the event's job, which is then parked for the operator to see.
        """
        settings, arrival = self._settings, Arrival(label(guid), label(name))
        if event := event_to_work_on(name, payload):
            # Most of a payload is addresses that no job reads.
            read = mask_payload(event.model_dump(mode="json", exclude_unset=True))
            arrival = Arrival(arrival.guid, name, event.repository.full_name, event.issue.number, read)
        # A repository that was synced by hand is not served, and still must be seen to hide or delete.
        tasks = [
            e
            for e in read_sync_tasks(name, payload)
            if e.task == "repository" or e.erases or settings.archives(e.repository.full_name)
        ]
        if event is None:
            outcome = Outcome(Status.SKIPPED, _reason_to_skip(name, payload, is_archived=bool(tasks)))
            if tasks and tasks[0].number:
                arrival = replace(
                    arrival, repository=tasks[0].repository.full_name, issue_number=tasks[0].number
                )
        elif not settings.serves(event.repository.full_name):
            outcome = Outcome(Status.SKIPPED, "the repository is not in TRAINMEDIC_REPOS")
            arrival, event = replace(arrival, payload=None), None
        elif expired:
            outcome, event = Outcome(Status.FAILED, f"expired unanswered: {expired}"), None
        else:
            outcome = Outcome(Status.QUEUED)
        job, delay = self._plan(tasks)

        with self._engine.begin() as connection:
            delivery_id = add_delivery(connection, arrival, outcome)
            note_event(connection, name, payload)
            if event and event.repository.private and not settings.archives(event.repository.full_name):
                # No sync or poll will learn it.
                note_visibility(connection, event.repository.full_name, private=True)
            if event:
                self._queue.add(connection, delivery_id, event.issue_key)
            if tasks and job not in self._shared_jobs:
                self._queue.add_sync_tasks(connection, job or str(delivery_id), tasks, delay=delay)

        if job:
            self._shared_jobs = (*self._shared_jobs[-_JOBS_REMEMBERED:], job)
        log_outcome(delivery_id, arrival, outcome)
        return outcome

    def _plan(self, tasks: list[SyncTask]) -> tuple[str | None, float]:
        """The name of the tasks' job, where it is shared with other deliveries, and its delay.

        Time is cut into periods, and a thread is read once after each in which it has changed: a job that is
        queued twice runs once. What deletes something does not wait for that.
        """
        if not tasks or not tasks[0].number:
            return None, 0
        task, period = tasks[0], self._settings.settle_seconds
        # A webhook can be ahead of what the API shows.
        lag = min(2, period)
        if task.erases or not period:
            return None, lag
        digest = hashlib.sha256(task.model_dump_json().encode()).hexdigest()[:16]
        # Each thread's periods end at another moment, so that the work is spread.
        count, elapsed = divmod(time.time() + int(digest[:4], 16) / 2**16 * period, period)
        return f"thread-{digest}-{count * period:.3f}", period - elapsed + lag


def _reason_to_skip(name: str, payload: dict[str, Any], is_archived: bool) -> str:
    reason = str(reason_for_no_job(name, payload))
    return f"{reason}; it goes to the archive" if is_archived else reason


def label(text: str) -> str:
    """Make a name fit for one line of the log."""
    return "".join(filter(str.isprintable, mask_payload(text[:100])))
