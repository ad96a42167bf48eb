"""Finding the repositories that the bot can see: through an App's installations, or by a token's list."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import BaseModel

from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Refused
from bot.github.objects import Installation, Repository
from bot.github.remembered import Remembered
from bot.settings import Settings
from bot.storage.watched import Watched


class Listed(Repository, frozen=True):
    default_branch: str | None = None
    updated_at: str | None = None
    archived: bool = False
    has_issues: bool = True


class _Account(BaseModel):
    # An enterprise has none.
    login: str = ""


class _Installed(Installation, frozen=True):
    account: _Account | None = None
    suspended_at: str | None = None


class _Granted(BaseModel):
    repositories: list[Listed]


@dataclass(frozen=True)
class Target:
    repository: Listed
    installation: Installation | None

    @property
    def installation_id(self) -> int | None:
        return self.installation.id if self.installation else None

    def payload(self, name: str, **parts: object) -> dict[str, Any]:
        """An event as a webhook would have brought it."""
        installation = {"installation": {"id": self.installation.id}} if self.installation else {}
        repository = self.repository.model_dump()
        return {"action": name.partition(".")[2], "repository": repository, **installation, **parts}


@dataclass
class Survey:
    # By id, whether served or not.
    found: dict[int, Target] = field(default_factory=dict)
    # The installations, and the names in TRAINMEDIC_REPOS, about which GitHub gave no answer.
    unanswered: set[int | str] = field(default_factory=set)
    # The present names of repositories that are listed by an old one.
    renamed: dict[str, str] = field(default_factory=dict)
    troubles: list[str] = field(default_factory=list)

    def leaves_open(self, watched: Watched) -> bool:
        """Whether a repository that was not found may still be there."""
        name = watched.name.lower()
        return bool(self.unanswered & {watched.installation_id, name, name.partition("/")[0]})


class Surveyor:
    def __init__(self, settings: Settings, account: Account) -> None:
        self._settings, self._account = settings, account
        self._installations = Remembered(_Installed)
        self._repositories = Remembered(Listed)
        # The owners that have turned out to be no organisation.
        self._people: set[str] = set()

    def survey(self) -> Survey:
        """Raises GitHubError only if an App cannot list its installations."""
        survey = Survey()
        if not self._settings.github.app:
            for name in sorted(self._settings.repos):
                self._look(survey, name, None, partial(self._named, survey, name))
            return survey
        with self._account.as_app() as app:
            installations = self._installations.read(app, "/app/installations?per_page=100")
        owners = {name.partition("/")[0] for name in self._settings.repos}
        for installed in installations:
            owner = installed.account.login.lower() if installed.account else ""
            if not installed.suspended_at and (not owners or owner in owners):
                installation = Installation(id=installed.id)
                self._look(survey, owner, installation, partial(self._granted, installation))
        return survey

    def _look(
        self,
        survey: Survey,
        name: str,
        installation: Installation | None,
        read: Callable[[GitHub], list[Listed]],
    ) -> None:
        try:
            with self._account.connect(name, installation) as github:
                survey.found |= {listed.id: Target(listed, installation) for listed in read(github)}
        except GitHubError as error:
            # For a token, a 404 is an answer: there is no such name, or not for it.
            if installation or not isinstance(error, Refused) or error.status != 404:
                survey.unanswered.add(installation.id if installation else name)
                survey.troubles.append(f"{name} cannot be polled: {error}")

    def _granted(self, installation: Installation, github: GitHub) -> list[Listed]:
        path = "/installation/repositories?per_page=100"
        return self._repositories.read(
            github, path, lambda reply: _Granted.model_validate(reply).repositories, installation
        )

    def _named(self, survey: Survey, name: str, github: GitHub) -> list[Listed]:
        read = partial(self._repositories.read, github)
        if "/" in name:
            found = read(f"/repos/{name}", lambda reply: [reply])
            if found[0].full_name.lower() != name:
                survey.renamed[name] = found[0].full_name
            return found
        if name not in self._people:
            try:
                return read(f"/orgs/{name}/repos?per_page=100")
            except Refused as error:
                if error.status != 404:
                    raise
        public = read(f"/users/{name}/repos?per_page=100")
        self._people.add(name)
        # A person's private repositories show only among those of the token's user.
        return public + read("/user/repos?visibility=private&per_page=100")
