"""Keeping what a replay has shown."""

import time

import sqlalchemy as sa

from bot.learning.replay import Replayed
from knowledge.learning.results import Replay, save_replay


def keep_replayed(engine: sa.Engine, repository: str, replayed: Replayed) -> None:
    thread, answer, resolution = replayed.stored.as_filed, replayed.answer, replayed.stored.resolution
    replay = Replay(
        number=thread.number,
        title=thread.title,
        action=replayed.action,
        kind=answer.kind if answer else None,
        reply=answer.reply if answer else None,
        maintainers_kinds=sorted(replayed.kinds),
        actual_fix=resolution.text if resolution else None,
        made_at=time.time(),
        reason=replayed.why_silent,
    )
    quoted = [
        (hit.thread.repo, number)
        for hit in (answer.similar if answer else ())
        for number in (hit.thread.number, hit.resolved_in)
        if number
    ]
    save_replay(engine, repository, replay, quoted)
