"""Keeping what a run has proved, as a ruling on its issue's error."""

from collections.abc import Sequence
from datetime import UTC, datetime

import sqlalchemy as sa

from bot.github.client import GitHub
from bot.reply.receipt import TAUGHT_LABEL
from bot.repository.corrections import queue_correction
from bot.repro.proof import proved_fix
from bot.repro.run import Attempted, Run
from bot.settings import Settings
from bot.storage.quotes import keep_ruling
from bot.times import timestamp
from knowledge.answers.ruling import Ruling
from knowledge.answers.store import read_rulings
from knowledge.archive.exclusions import forgotten_among


def keep_verified(
    settings: Settings, connection: sa.Connection, run: Run, jobs: Sequence[Attempted], comment_id: int
) -> None:
    """It stands for as long as the command and the run's comment do. That of a later command stays."""
    name, number = run.plan.repository, run.post.issue_number
    if run.is_cancelled or not (text := proved_fix(run.plan, jobs)):
        return
    later = [one for one in _verified(connection, run) if (one.command_id or 0) > _command_id(run)]
    if later or forgotten_among(connection, [(name.lower(), number)]):
        return
    ruling = Ruling(
        name.lower(),
        number,
        "verified",
        run.plan.reported.fingerprint,
        timestamp(datetime.now(UTC)),
        _command_id(run),
        text=text,
        url=f"https://{settings.github.web_host}/{name}/issues/{number}#issuecomment-{comment_id}",
        comment_id=comment_id,
        is_adopted=True,
    )
    keep_ruling(connection, ruling)


def verified_by(connection: sa.Connection, run: Run) -> Ruling | None:
    return next((one for one in _verified(connection, run) if one.command_id == _command_id(run)), None)


def announce_verified(settings: Settings, engine: sa.Engine, github: GitHub, run: Run) -> None:
    """A server corrects the issue's own diagnosis. The Action finds the issue again by a label."""
    name, number = run.plan.repository, run.post.issue_number
    with engine.connect() as connection:
        if not verified_by(connection, run):
            return
    if settings.serverless:
        github.request("POST", f"/repos/{name}/issues/{number}/labels", object, {"labels": [TAUGHT_LABEL]})
    else:
        queue_correction(engine, name, number)


def _verified(connection: sa.Connection, run: Run) -> list[Ruling]:
    rulings = read_rulings(connection, run.plan.repository, run.post.issue_number)
    return [ruling for ruling in rulings if ruling.verb == "verified"]


def _command_id(run: Run) -> int:
    return int(run.post.purpose.removeprefix("command-"))
