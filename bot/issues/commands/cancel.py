"""/medic cancel"""

from bot.errors import UsageError
from bot.issues.command import Command, Request, Role
from bot.repro import records
from bot.repro.waking import wake
from bot.storage.queue import JobQueue
from knowledge.markdown import code


def cancel_runs(request: Request) -> str:
    context = request.context
    asked = request.invocation.arguments
    with context.engine.begin() as connection:
        # A command that is handled late must not cancel what was asked for after it.
        later = {f"command-{comment.id}" for comment in context.comments if comment.id > request.comment.id}
        runs = [
            run
            for run in records.open_runs(connection, context.repository.id)
            if (str(run.id) == asked if asked else run.post.issue_number == context.issue.number)
            and run.post.purpose not in later
        ]
        if asked and not runs:
            raise UsageError(f"This repository has no open run {code(asked)}. `/medic status` lists them.")
        for run in runs:
            records.cancel_run(connection, run.id)
            wake(JobQueue(context.engine), connection, run)
    if not runs:
        return "No run is open on this issue."
    return f"Cancelling run{'s' * (len(runs) > 1)} {', '.join(str(run.id) for run in runs)}."


command = Command(
    "/medic cancel [RUN]", "Stops this issue's runs, or the one named", Role.MAINTAINER, cancel_runs
)
