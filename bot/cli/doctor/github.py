"""The credentials, and then each served repository: whether it can be reached, and its config file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import sqlalchemy as sa

from bot.cli.doctor.check import Check
from bot.cli.doctor.credentials import sign_in, trouble
from bot.cli.doctor.database import checked_database
from bot.cli.doctor.permissions import Grant, Seen, check_app, check_token
from bot.errors import InputError
from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.errors import GitHubError, Refused, TryLater
from bot.jobs.polling.survey import Surveyor
from bot.repository.config.file import PATH, parse_config_text
from bot.repository.config.keeper import read_config_state
from bot.settings import Settings
from bot.storage.configs import get_config_state

# Of those that TRAINMEDIC_REPOS gives by their owner. Each takes five requests.
_MOST_UNNAMED = 20


def check_github(settings: Settings) -> Iterator[Check]:
    if not settings.github.has_credentials:
        return
    try:
        account = Account(settings.github)
    except InputError as error:
        yield Check("credentials", "fail", str(error))
        return
    signed_in = sign_in(settings.github, account)
    yield signed_in.check
    if signed_in.check.outcome == "fail":
        return
    with checked_database(settings) as (_, engine):
        try:
            yield from _RepositoryChecks(settings, account, signed_in.scopes, engine).all()
        except GitHubError as error:
            yield Check("repositories", "fail", trouble(error))


@dataclass(frozen=True)
class _RepositoryChecks:
    settings: Settings
    account: Account
    scopes: frozenset[str] | None
    engine: sa.Engine | None

    def all(self) -> Iterator[Check]:
        named = {name for name in self.settings.repos if "/" in name}
        for name in sorted(named):
            yield from self._repository(name)
        for owner in sorted(self.settings.repos - named):
            survey = Surveyor(replace(self.settings, repos=frozenset({owner})), self.account).survey()
            listed = [target.repository for target in survey.found.values()]
            found = {r.full_name.lower() for r in listed if r.has_issues and not r.archived}
            names = sorted(name for name in found if name.startswith(f"{owner}/"))
            if survey.troubles:
                yield Check(owner, "fail", trouble(GitHubError(survey.troubles[0])))
            elif not names:
                yield Check(
                    owner, "fail", f"it has no repository with issues that the bot sees. {self._let_in}"
                )
            for name in names[:_MOST_UNNAMED]:
                if name not in named:
                    yield from self._repository(name)
            if len(names) > _MOST_UNNAMED:
                remedy = "To check another: TRAINMEDIC_REPOS=OWNER/REPO trainmedic doctor github"
                yield Check(owner, "warn", f"{_MOST_UNNAMED} of {len(names)} were checked. {remedy}")

    @property
    def _let_in(self) -> str:
        access = (
            "install the App there" if self.settings.github.app else "give the token access (Metadata: read)"
        )
        return f"Check the name in TRAINMEDIC_REPOS, and {access}"

    def _repository(self, name: str) -> Iterator[Check]:
        try:
            yield from self._access_and_config(name)
        except TryLater:
            raise
        except Refused as error:
            yield Check(name, "fail", f"the bot cannot see it ({error.said or error}). {self._let_in}")
        except GitHubError as error:
            yield Check(name, "fail", trouble(error))

    def _access_and_config(self, name: str) -> Iterator[Check]:
        grant = None
        if self.settings.github.app:
            with self.account.as_app() as app:
                grant = app.request("GET", f"/repos/{name}/installation", Grant)
            if grant.suspended_at:
                yield Check(name, "fail", "the App is suspended. Unsuspend it in the installation's settings")
                return
        with self.account.connect(name, grant) as github:
            seen = github.request("GET", f"/repos/{name}", Seen)
            if not self.settings.serves(seen.full_name):
                yield Check(name, "fail", f"it is now {seen.full_name}. Put that name in TRAINMEDIC_REPOS")
            elif seen.archived or not seen.has_issues:
                remedy = "Change that in its settings, or take it out of TRAINMEDIC_REPOS"
                yield Check(name, "warn", f"it is archived, or its issues are turned off. {remedy}")
            else:
                if grant:
                    yield from check_app(seen.full_name, grant, needs_webhooks=not self.settings.poll_seconds)
                else:
                    yield from check_token(github, seen, self.scopes)
                yield self._config(github, seen)

    def _config(self, github: GitHub, repository: Seen) -> Check:
        name, known = (
            f"{repository.full_name} config",
            self.engine and get_config_state(self.engine, repository.id),
        )
        state = read_config_state(github, repository, known or None)
        if state.problem and state.broken_text is None:
            return Check(name, "warn", state.problem)
        if state.problem:
            return Check(name, "fail", f"{state.problem}. Mend it, and try it with `trainmedic config check`")
        if state.good_text is None:
            return Check(name, "ok", f"there is no {PATH}, so the defaults apply")
        if parse_config_text(state.good_text).mode == "preview":
            return Check(name, "warn", f'{PATH} asks for a preview. To post, set mode = "live" there')
        return Check(name, "ok", f"{PATH} is valid")
