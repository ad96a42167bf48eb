"""/medic status"""

import time

from bot.errors import UsageError
from bot.issues.command import Command, Request, Role
from bot.issues.commands.repro import DAY_SECONDS
from bot.repository.config.amounts import duration
from bot.repro import records
from bot.repro.comment import state_of
from bot.repro.figures import table
from bot.storage.runners import Runner, all_runners
from knowledge.markdown import code
from knowledge.quantities import counted


def show_status(request: Request) -> str:
    context = request.context
    if request.invocation.arguments:
        raise UsageError("`/medic status` takes nothing after it.")
    repository, now = context.repository, time.time()
    with context.engine.connect() as connection:
        rows = [
            (
                str(run.id),
                f"`#{run.post.issue_number}`",
                code(run.plan.profile_name),
                state_of(run, records.jobs_of(connection, run.id)),
                f"{duration(now - run.asked_at)} ago",
            )
            for run in records.open_runs(connection, repository.id)
        ]
        asked = records.times_asked(connection, repository.id, now - DAY_SECONDS)
        runners = [r for r in all_runners(connection) if repository.full_name.lower() in r.repositories]
    online = "; ".join(_describe(runner) for runner in runners if runner.is_online)
    runs = table(("Run", "Issue", "Profile", "State", "Asked for"), *rows) if rows else "No run is open."
    if context.settings.serverless:
        # A workflow cannot know which runners are online.
        return runs
    return f"{runs}\n\nRunners online: {online or 'none'}. {counted(len(asked), 'run')} in the last 24 hours."


def _describe(runner: Runner) -> str:
    offer = runner.offer
    parts = (
        [offer.executor, counted(min(offer.gpus, 9999), "GPU"), *map(code, offer.labels[:10])]
        if offer
        else []
    )
    return f"{code(runner.name)} ({', '.join(parts)})"


command = Command(
    "/medic status", "Lists the open runs and the runners", Role.MAINTAINER, show_status, read_only=True
)
