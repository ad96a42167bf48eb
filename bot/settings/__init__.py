"""The TRAINMEDIC_* variables, and what `trainmedic setup` has stored for them, read and checked once."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_data_path

from bot.settings.app_file import read_app_file


@dataclass(frozen=True)
class GitHubApp:
    """What a GitHub App signs in with."""

    id: str
    private_key: str = field(repr=False)


@dataclass(frozen=True)
class GitHubSettings:
    """Which GitHub to talk to, and as whom."""

    api_url: str
    token: str | None = field(repr=False)
    app: GitHubApp | None
    timeout_seconds: int

    @property
    def has_credentials(self) -> bool:
        return bool(self.token or self.app)

    @property
    def web_host(self) -> str:
        """The host in the addresses that people see, such as github.com."""
        url = urlsplit(self.api_url)
        return url.netloc if url.path else url.netloc.removeprefix("api.")

    @property
    def web_url(self) -> str:
        return f"{urlsplit(self.api_url).scheme}://{self.web_host}"


@dataclass(frozen=True)
class Settings:
    """Everything that the server can be told."""

    home: Path
    database_url: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)
    # Lets a caller of /api/search see private threads.
    api_token: str | None = field(repr=False)
    github: GitHubSettings
    # Owners and OWNER/REPO names, in lower case.
    repos: frozenset[str]
    preview: bool
    # Whether the server retrains each repository's model every night.
    retrain: bool
    # Whether it adds the libraries' new releases to the index every week.
    update_releases: bool
    # How long a write that GitHub did not confirm is given to show up.
    settle_seconds: float
    # How long a runner may go without a heartbeat before its job is taken back.
    lease_seconds: float
    # The least time between two writes of one installation; 0 turns pacing off.
    pace_seconds: float
    # Whether the hourly caps of each repository's config apply.
    hourly_caps: bool
    # How often GitHub is asked for news, on a server that no webhook can reach. None with webhooks.
    poll_seconds: float | None
    # How long deliveries, finished jobs and runs are kept.
    retention_days: int
    # "json", or "text" for a person at a terminal. None chooses by where the log goes.
    log_format: str | None
    # Whether search, diagnose and causes can be seen without signing in.
    public_pages: bool
    # Where the sign-in page sends people for a link.
    sign_in_url: str | None
    # Whether this is a job of GitHub Actions, where no database outlives the job. No variable sets it.
    serverless: bool = False
    # Whether that job, or one that follows it, is on a self-hosted runner.
    has_runner: bool = False

    @property
    def preview_reason(self) -> str | None:
        """Why the bot only records what it would post; None when it posts."""
        if not self.github.has_credentials:
            return "neither TRAINMEDIC_GITHUB_TOKEN nor an App's id and key is set"
        if not self.repos:
            return "TRAINMEDIC_REPOS is not set"
        return "TRAINMEDIC_PREVIEW is set" if self.preview else None

    def serves(self, repository: str) -> bool:
        """Whether to look at OWNER/REPO. With no list every repository is looked at, in preview."""
        name = repository.lower()
        return not self.repos or name in self.repos or name.partition("/")[0] in self.repos

    def archives(self, repository: str) -> bool:
        """Whether to keep OWNER/REPO's threads unasked. A stranger who installs the App fills no disk."""
        return self.github.has_credentials and bool(self.repos) and self.serves(repository)


def read_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    """Read the server's settings. A variable that is empty counts as unset."""
    return _settings(read_home(environ), environ, _stored_app(environ))


def read_github_settings(environ: Mapping[str, str] = os.environ) -> GitHubSettings:
    """Read the settings that a command needs to reach GitHub. A mistake in another does not stop it."""
    return read_settings(_only(environ, "TRAINMEDIC_GITHUB_", "TRAINMEDIC_HOME")).github


def anonymous_github(environ: Mapping[str, str] = os.environ) -> GitHubSettings:
    """Where GitHub is, whatever credentials are set or stored."""
    address = _only(environ, "TRAINMEDIC_GITHUB_URL", "TRAINMEDIC_GITHUB_TIMEOUT")
    return _settings(read_home(environ), address).github


def read_home(environ: Mapping[str, str] = os.environ) -> Path:
    named = environ.get("TRAINMEDIC_HOME", "").strip()
    return Path(named or user_data_path("trainmedic")).expanduser().absolute()


def _settings(home: Path, *mappings: Mapping[str, str]) -> Settings:
    # Only now, since loading pydantic-settings would add a tenth of a second to a diagnosis.
    from bot.settings.variables import Variables

    given = Variables.read(*mappings)
    app = GitHubApp(given.github_app_id, given.github_app_key or "") if given.github_app_id else None
    derived: dict[str, Any] = {
        "database_url": given.database_url or f"sqlite:///{home / 'trainmedic.db'}",
        "github": GitHubSettings(
            given.github_url, given.github_token, app, max(1, round(given.github_timeout))
        ),
        "poll_seconds": given.poll_seconds or None,
    }
    as_given = {name: value for name, value in given if not name.startswith("github_")}
    return Settings(home=home, **(as_given | derived))


def _stored_app(environ: Mapping[str, str]) -> Mapping[str, str]:
    """What was stored for one App says nothing of a token, another App or another GitHub."""
    given = {name: value.strip() for name, value in environ.items() if value.strip()}
    if "TRAINMEDIC_GITHUB_TOKEN" in given or not (stored := read_app_file(read_home(environ))):
        return {}
    merged = stored | given
    is_same_app = merged.get("TRAINMEDIC_GITHUB_APP_ID") == stored.get("TRAINMEDIC_GITHUB_APP_ID")
    is_same_github = anonymous_github(merged).api_url == anonymous_github(stored).api_url
    return stored if is_same_app and is_same_github else {}


def _only(environ: Mapping[str, str], *beginnings: str) -> dict[str, str]:
    return {name: value for name, value in environ.items() if name.startswith(beginnings)}
