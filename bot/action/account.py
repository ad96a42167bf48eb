"""Who the bot is in a workflow."""

from contextlib import suppress
from urllib.parse import quote

from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.objects import User

LOGIN = "github-actions[bot]"
_ID_ON_GITHUB_COM = 41898282


class WorkflowAccount(Account):
    """A workflow's own token may not read /user, and writes as github-actions[bot]."""

    _known_id: int | None = None

    def own_id(self, github: GitHub) -> int:
        if self._known_id is None:
            self._known_id = super().own_id(github) or _id_of_actions(github)
        return self._known_id


def _id_of_actions(github: GitHub) -> int:
    """Each Enterprise Server has its own."""
    with suppress(Refused):
        return github.request("GET", f"/users/{quote(LOGIN)}", User).id
    return _ID_ON_GITHUB_COM
