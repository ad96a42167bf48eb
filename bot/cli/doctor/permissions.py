"""What the bot may do in one repository, found out by reading alone."""

from collections.abc import Iterator, Mapping

from pydantic import Field

from bot.cli.doctor.check import Check
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.objects import Installation, Repository

# For each permission that the bot can do without: a route that needs it, and what is lost.
_OPTIONAL = {
    "Contents": (
        "commits",
        "replies know nothing of the project's code, docs, releases, commits and own causes, "
        "its config file is not read, so replies are held as previews unless it was read before, "
        "and `/medic repro` does not work",
    ),
    "Pull requests": (
        "pulls",
        "replies and searches miss the fixes that only a merged pull request describes, "
        "and `/medic repro` cannot run a pull request",
    ),
}


class Grant(Installation, frozen=True):
    permissions: dict[str, str] = Field(default_factory=dict)
    events: tuple[str, ...] = ()
    suspended_at: str | None = None


class Seen(Repository, frozen=True):
    archived: bool = False
    has_issues: bool = True
    # Those of a token's user, which the token itself may lack.
    permissions: dict[str, bool] = Field(default_factory=dict)


def check_app(name: str, grant: Grant, *, needs_webhooks: bool) -> Iterator[Check]:
    remedy = "Add it under Permissions in the App's settings, and accept that for the installation"
    granted = {key.replace("_", " ").capitalize(): level for key, level in grant.permissions.items()}
    problems = list(_lacking(name, {permission: permission in granted for permission in _OPTIONAL}, remedy))
    if granted.get("Issues") != "write":
        problems.insert(0, Check(name, "fail", f"without Issues: write, nothing can be posted. {remedy}"))
    if needs_webhooks and (unheard := sorted({"issues", "issue_comment"} - set(grant.events))):
        detail = f"the App gets no webhook for {' or '.join(unheard)}. Subscribe to that in its settings"
        problems.append(Check(name, "fail", detail))
    yield from problems or [
        Check(name, "ok", "it may write Issues, and read Metadata, Contents and Pull requests")
    ]


def check_token(github: GitHub, repository: Seen, scopes: frozenset[str] | None) -> Iterator[Check]:
    name, remedy = repository.full_name, "Add it to the token's permissions"
    if not _can_list(github, name, "issues"):
        yield Check(name, "fail", f"without Issues: write, nothing is read or posted. {remedy}")
    elif scopes is None:
        detail = (
            "it reads Metadata and Issues. Only a write would show whether it has Issues: write, "
            "so look that up in the token's settings"
        )
        yield Check(name, "warn", detail)
    elif "repo" in scopes or ("public_repo" in scopes and not repository.private):
        yield Check(name, "ok", "it reads Metadata, and its scopes let it write Issues")
    else:
        scope = "repo" if repository.private else "public_repo"
        yield Check(name, "fail", f"nothing can be posted. Add the scope {scope} to the token")
    if repository.permissions.get("push") is False:
        detail = (
            "the token's user has no write access, so it cannot ask who else has, "
            "which maintainers' commands and votes need. Give that user the Write role"
        )
        yield Check(name, "warn", detail)
    readable = {permission: _can_list(github, name, route) for permission, (route, _) in _OPTIONAL.items()}
    yield from _lacking(name, readable, remedy)
    if all(readable.values()):
        yield Check(name, "ok", "it reads Contents and Pull requests")


def _lacking(name: str, readable: Mapping[str, bool], remedy: str) -> Iterator[Check]:
    for permission, (_, loss) in _OPTIONAL.items():
        if not readable[permission]:
            yield Check(name, "warn", f"without {permission}: read, {loss}. {remedy}")


def _can_list(github: GitHub, repository: str, route: str) -> bool:
    try:
        github.page(f"/repos/{repository}/{route}?per_page=1", object)
    except Refused as error:
        # 409 is for the commits of an empty repository.
        return error.status == 409
    return True
