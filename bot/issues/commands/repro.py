"""/medic repro: starting a run, within the repository's quotas."""

import time
from functools import partial

import sqlalchemy as sa

from bot.attachments import read_attachments
from bot.issues.command import Command, Request, Role
from bot.issues.diagnosis import diagnose_issue
from bot.repository.config.amounts import duration
from bot.repository.config.file import read_config
from bot.repository.config.profile import ReproSettings
from bot.repro import records
from bot.repro.advised import steps_of
from bot.repro.arguments import USAGE, parse_arguments
from bot.repro.commits import pin_source
from bot.repro.experiments import first_variants
from bot.repro.following import describe_run
from bot.repro.plan import Plan
from bot.repro.planning import Case, make_plan
from bot.repro.run import Attempted
from bot.repro.scripts import scripts_in
from bot.repro.waking import wake
from bot.storage.locks import named_lock
from bot.storage.queue import JobQueue
from classifier.credentials import mask_credentials, mask_secrets
from classifier.reading import read_report
from knowledge.quantities import counted

NEEDS_A_RUNNER = (
    "Nothing was started: `/medic repro` needs a self-hosted runner, and this workflow has none. "
    "Add the `repro` job from trainmedic's `docs/action.md`, on a Linux machine with bubblewrap and the GPUs."
)

DAY_SECONDS = 86_400


def start_run(request: Request) -> str:
    """Return the first text of the run's comment. A command that is handled again starts nothing new."""
    context = request.context
    if context.settings.serverless and not context.settings.has_runner:
        return NEEDS_A_RUNNER
    with context.engine.connect() as connection:
        run = records.run_of(connection, request.answer_key)
    if run is None:
        settings = read_config(context.github, context.repository.full_name).repro
        plan = _plan(request, settings)
        # Or two job processes could each take the last place.
        lock = named_lock(context.engine, f"runs-{context.repository.id}")
        with lock, context.engine.begin() as connection:
            if refusal := _over_quota(connection, context.repository.id, settings):
                return f"Nothing was started: {refusal}"
            # Nothing in a workflow can count runs, so each takes its command's id.
            run_id = request.comment.id if context.settings.serverless else None
            run = records.add_run(
                connection, plan, request.answer_key, context.event.installation, request.author.login, run_id
            )
            wake(JobQueue(context.engine), connection, run)
    with context.engine.connect() as connection:
        return describe_run(connection, run, list(map(Attempted, first_variants(run.plan))), context.settings)


def _plan(request: Request, settings: ReproSettings) -> Plan:
    context = request.context
    github, repository, issue = context.github, context.repository.full_name, context.event.issue
    arguments = parse_arguments(request.invocation.arguments.split(), settings.profiles)
    # What the reporter wrote after the command, the maintainer has not seen.
    later = issue.additions(comment for comment in context.comments if comment.id <= request.comment.id)
    body = issue.body or ""
    additions = [*later, *read_attachments(issue.title, body, later)]
    secrets, block = context.all_secrets(), request.invocation.block
    report = read_report(issue.title, body, additions, secrets)
    posts = [mask_secrets(mask_credentials(text), secrets) for text in (body, *(a.text for a in later))]
    known = context.knowledge
    case = Case(
        known.causes.assess(report),
        scripts_in(posts),
        known.releases,
        lambda: steps_of(diagnose_issue(context).advice),
    )
    pin = partial(pin_source, github, repository)
    return make_plan(repository, settings, arguments, block and mask_secrets(block, secrets), case, pin)


def _over_quota(connection: sa.Connection, repository_id: int, settings: ReproSettings) -> str | None:
    if not settings.runs_per_day:
        return "this repository's `runs_per_day` is 0."
    asked = records.times_asked(connection, repository_id, time.time() - DAY_SECONDS)
    if len(asked) >= settings.runs_per_day:
        wait = asked[-settings.runs_per_day] + DAY_SECONDS - time.time()
        return (
            f"this repository has had {counted(len(asked), 'run')} in 24 hours, and its `runs_per_day` is "
            f"{settings.runs_per_day}. Ask again in {duration(wait)}."
        )
    if (count := len(records.open_runs(connection, repository_id))) >= settings.runs_at_once:
        return (
            f"this repository has {counted(count, 'open run')}, and its `runs_at_once` is "
            f"{settings.runs_at_once}. `/medic status` lists them."
        )
    return None


command = Command(
    USAGE, "Runs a profile on a runner, and reports what it measured", Role.MAINTAINER, start_run
)
