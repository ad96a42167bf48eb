"""What `trainmedic replay` has found that the bot would have said."""

from collections import Counter
from functools import partial
from typing import get_args

from flask import Blueprint, render_template

from bot.web.pages.choices import chosen, chosen_page, one_repository
from bot.web.pages.repositories import visible_repositories
from classifier.diagnosis import Action
from knowledge.archive.archive import Archive
from knowledge.learning.results import count_replays, read_replays, replayed_repositories


def add_replay(routes: Blueprint, archive: Archive) -> None:
    @routes.get("/replay")
    def replay() -> str:
        repositories, action = visible_repositories(archive), chosen("action", get_args(Action))
        actions: Counter[str] = Counter()
        agreed: Counter[bool | None] = Counter()
        with archive.engine.connect() as connection:
            repository = one_repository(repositories, replayed_repositories(connection))
            page = chosen_page(partial(read_replays, connection, repository or "", action))
            for (done, agrees), count in count_replays(connection, repository or "").items():
                actions[done] += count
                agreed[agrees] += count
        return render_template(
            "maintainer/replay.html",
            page=page,
            repositories=repositories,
            repository=repository,
            action=action,
            actions=actions,
            agreed=agreed,
        )
