"""Whether GitHub takes the token or the App's key."""

from dataclasses import dataclass

from pydantic import BaseModel

from bot.cli.doctor.check import Check
from bot.github.account import Account
from bot.github.errors import GitHubError, Refused, TryLater
from bot.repository.config.amounts import duration
from bot.settings import GitHubSettings


class _App(BaseModel):
    slug: str


@dataclass(frozen=True)
class SignIn:
    check: Check
    # A classic token's. GitHub does not say what any other token may do.
    scopes: frozenset[str] | None = None


def sign_in(settings: GitHubSettings, account: Account) -> SignIn:
    try:
        return _as_app(account) if settings.app else _with_token(account)
    except GitHubError as error:
        if not isinstance(error, Refused) or error.status != 401:
            return SignIn(Check("credentials", "fail", trouble(error)))
        remedy = (
            "Check that TRAINMEDIC_GITHUB_APP_ID and TRAINMEDIC_GITHUB_APP_KEY are of one App, "
            "and that this machine's clock is right"
            if settings.app
            else "It has expired or was revoked: make a new one, and set TRAINMEDIC_GITHUB_TOKEN"
        )
        what = "the App's key" if settings.app else "the token"
        return SignIn(Check("credentials", "fail", f"{settings.web_host} refuses {what}. {remedy}"))


def trouble(error: GitHubError) -> str:
    """For a failure that says nothing about permissions."""
    if isinstance(error, TryLater):
        return f"{error}. Run this again in {duration(error.seconds)}"
    return f"{error}. Check TRAINMEDIC_GITHUB_URL and this machine's network, and run this again"


def _as_app(account: Account) -> SignIn:
    with account.as_app() as app:
        slug = app.request("GET", "/app", _App).slug
    return SignIn(Check("credentials", "ok", f"signed in as the App {slug}"))


def _with_token(account: Account) -> SignIn:
    with account.connect("") as github:
        try:
            headers, user = github.exchange("GET", "/user")
        except Refused as error:
            if error.status != 403:
                raise
            return SignIn(Check("credentials", "ok", "the token has no user, as in a workflow"))
    if not isinstance(user, dict) or "login" not in user:
        raise GitHubError("GET /user: the reply is not what GitHub's API sends")
    listed = headers.get("x-oauth-scopes")
    scopes = None if listed is None else frozenset(scope.strip() for scope in listed.split(","))
    return SignIn(Check("credentials", "ok", f"signed in with a token of {user['login']}"), scopes)
