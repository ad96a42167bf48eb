"""Who the bot is on GitHub: a token's user, an App, or nobody."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from github import Auth
from pydantic import AwareDatetime, BaseModel

from bot.errors import InputError
from bot.github.client import GitHub
from bot.github.errors import Refused, TryLater, Uninstalled
from bot.github.objects import Installation, User
from bot.github.pacing import gate_for
from bot.log import hide_from_log
from bot.settings import GitHubApp, GitHubSettings

# An installation's token lasts an hour. It is not handed to a job that might outlast it.
_TOKEN_MARGIN_SECONDS = 300


class _InstallationToken(BaseModel):
    token: str
    expires_at: AwareDatetime


class _App(BaseModel):
    slug: str


class _RenewableToken(Auth.Token):
    def replace(self, token: str) -> None:
        self._token = token


class Account:
    """Hands out connections. Threads may share it: at worst, two of them fetch a token each."""

    def __init__(self, settings: GitHubSettings) -> None:
        self._settings = settings
        self._app_auth = _app_auth(settings.app) if settings.app else None
        self._tokens: dict[int, _InstallationToken] = {}
        self._own_id: int | None = None

    @contextmanager
    def connect(self, repository: str, installation: Installation | None = None) -> Iterator[GitHub]:
        """Connect with the right to act on OWNER/REPO. An App looks up the installation if none is given."""
        if not self._app_auth:
            token = self._settings.token
            with GitHub(self._settings, Auth.Token(token) if token else None, gate_for("token")) as github:
                yield github
            return
        if installation is None:
            with self.as_app() as app:
                installation = app.request("GET", f"/repos/{repository}/installation", Installation)
        number = installation.id
        auth = _RenewableToken(self._installation_token(number))

        def renew() -> None:
            self._tokens.pop(number, None)
            auth.replace(self._installation_token(number))

        try:
            with GitHub(self._settings, auth, gate_for(f"installation {number}"), renew) as github:
                yield github
        except Refused as error:
            if error.status != 401:
                raise
            self._tokens.pop(number, None)
            raise TryLater(f"{error}; the installation's token will be renewed") from None

    @contextmanager
    def as_app(self) -> Iterator[GitHub]:
        """Connect as the App itself, for the routes under /app. Raises InputError if the bot is no App."""
        if not self._app_auth:
            raise InputError("the bot is no App: set TRAINMEDIC_GITHUB_APP_ID and TRAINMEDIC_GITHUB_APP_KEY")
        with GitHub(self._settings, self._app_auth, gate_for("app")) as app:
            yield app

    def own_id(self, github: GitHub) -> int | None:
        """The id of the user that the bot's comments appear under. Not every token may ask for it."""
        if self._own_id is None:
            path = "/user"
            if self._app_auth:
                with self.as_app() as app:
                    path = "/users/" + quote(app.request("GET", "/app", _App).slug + "[bot]")
            try:
                self._own_id = github.request("GET", path, User).id
            except Refused as error:
                if error.status not in (403, 404):
                    raise
        return self._own_id

    def _installation_token(self, installation_id: int) -> str:
        known = self._tokens.get(installation_id)
        if known is None or known.expires_at.timestamp() - time.time() < _TOKEN_MARGIN_SECONDS:
            path = f"/app/installations/{installation_id}/access_tokens"
            try:
                with self.as_app() as app:
                    known = self._tokens[installation_id] = app.request("POST", path, _InstallationToken, {})
            except Refused as error:
                if error.status not in (403, 404):
                    raise
                raise Uninstalled(str(error), error.status) from None
            hide_from_log(known.token)
        return known.token


def _app_auth(app: GitHubApp) -> Auth.AppAuth:
    try:
        # Given the text, PyGithub would check the key again for every request, which takes 70 ms.
        key: Any = load_pem_private_key(app.private_key.encode(), password=None)
        auth = Auth.AppAuth(app.id, sign_func=lambda claims: jwt.encode(claims, key, "RS256"))
        auth.create_jwt()
    except (AssertionError, AttributeError, TypeError, UnsupportedAlgorithm, ValueError, jwt.PyJWTError):
        raise InputError(
            "TRAINMEDIC_GITHUB_APP_KEY is not an RSA private key: use the .pem file from the App's settings"
        ) from None
    return auth
