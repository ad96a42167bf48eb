"""What a server has in its database, and a job reads from the bot's own comments."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from bot.github.changes import recent_comments
from bot.github.client import GitHub
from bot.github.objects import FullComment
from bot.reply.marker import purpose_of
from bot.repository.config.profile import Profile
from bot.repro import records
from bot.repro.comment import is_final
from bot.repro.plan import NO_COMMIT, Pin, Plan, Variant
from bot.repro.reported import Reported
from bot.storage.posts import Post, PostKey, save_post

_RUN_FOOTER = re.compile(r"<sub>trainmedic run (\d{1,18}), asked for by `([^`]+)`[^<]*</sub>\s+<!--[^>]+>\Z")
_RUNNING = re.compile(r"\*\*[\w ]+ on `([^`]+)`")
_PROFILE = re.compile(r"^Profile `([^`]+)`", re.MULTILINE)


def own_comments(github: GitHub, repository: str, own_id: int, within: timedelta) -> list[FullComment]:
    """Those that were made lately, among the 500 comments of the repository that changed last."""
    since = datetime.now(UTC) - within
    listed = recent_comments(github, f"/repos/{repository}", since, "updated")
    own = (c for c in listed if c.user and c.user.id == own_id and c.created_at >= since)
    # Every workflow of the repository writes under this id.
    return [comment for comment in own if purpose_of(comment.body)]


def recall_runs(
    engine: sa.Engine, repository_id: int, repository: str, comments: Iterable[FullComment]
) -> None:
    """Store as much of each run as the quotas, `/medic status` and `/medic cancel` go by."""
    for comment in comments:
        body = (comment.body or "").rstrip()
        if not (told := _RUN_FOOTER.search(body)) or purpose_of(body) != f"command-{told[1]}":
            continue
        key = PostKey(repository_id, comment.issue_number, f"command-{told[1]}")
        asked_at, has_ended = comment.created_at.timestamp(), is_final(body)
        with engine.begin() as connection:
            if records.run_of(connection, key):
                continue
            run = records.add_run(connection, _outline(repository, body), key, None, told[2], int(told[1]))
            ended_at = comment.updated_at.timestamp() if has_ended else None
            records.update_run(connection, run.id, asked_at=asked_at, ended_at=ended_at, is_closed=has_ended)
            if not has_ended and (running := _RUNNING.match(body)):
                records.add_taken_job(
                    connection, run.id, Variant(pin=Pin(label="", commit=NO_COMMIT)), running[1]
                )
        save_post(engine, key, Post(comment.id))


def _outline(repository: str, comment: str) -> Plan:
    """A plan with a name and no pins to run. The whole one is with the job that runs it."""
    named = _PROFILE.search(comment)
    return Plan(
        repository=repository,
        profile_name=named[1] if named else "",
        profile=Profile(command=("false",)),
        filled={},
        pins=(),
        environments=(),
        budget=0,
        reported=Reported(),
    )
