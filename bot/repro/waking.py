"""Queueing a look at a run."""

import math
import time
import uuid

import sqlalchemy as sa

from bot.repro.run import Run
from bot.storage.queue import JobQueue

WORKFLOW = "look_at_run"


def wake(queue: JobQueue, connection: sa.Connection, run: Run) -> None:
    """Something has happened to the run. The look is committed together with that."""
    _add(queue, connection, run, uuid.uuid4().hex, 0)


def wake_on_the_tick(queue: JobQueue, connection: sa.Connection, run: Run, period: float) -> None:
    """At the next multiple of `period`. Looks that ask for the same tick get one between them."""
    # The margin keeps a look that starts a moment early from asking for its own tick, which is spent.
    tick = math.ceil(time.time() / period + 0.25) * period
    _add(queue, connection, run, f"at-{tick:.3f}", tick - time.time())


def _add(queue: JobQueue, connection: sa.Connection, run: Run, name: str, delay: float) -> None:
    queue.add_work(connection, WORKFLOW, f"run-{run.id}-{name}", run.post.issue, delay, run.id)
