"""The TRAINMEDIC_* variables, and what `trainmedic setup` has stored for them, read and checked once."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from bot.errors import InputError
from bot.settings.app_file import read_app_file

_OWNER_OR_REPOSITORY = re.compile(r"[\w.-]+(/[\w.-]+)?", re.ASCII)
_DATABASE_URL = re.compile(r"sqlite:///(?!:memory:).+|postgres(ql)?(\+psycopg)?://.+")
_SWITCH = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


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
    # How long a write that GitHub did not confirm is given to show up.
    settle_seconds: float
    # How long a runner may go without a heartbeat before its job is taken back.
    lease_seconds: float
    # The least time between two writes of one installation; 0 turns pacing off.
    pace_seconds: float = 1
    # Whether the hourly caps of each repository's config apply.
    hourly_caps: bool = True
    # How often GitHub is asked for news, on a server that no webhook can reach. None with webhooks.
    poll_seconds: float | None = None
    # How long deliveries, finished jobs and runs are kept.
    retention_days: int = 30
    # "json", or "text" for a person at a terminal. None chooses by where the log goes.
    log_format: str | None = None
    # Whether search, diagnose and causes can be seen without signing in.
    public_pages: bool = False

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
    home, environ = read_home(environ), _with_stored_app(environ)
    database_url = _get(environ, "DATABASE_URL") or f"sqlite:///{home / 'trainmedic.db'}"
    if not _DATABASE_URL.fullmatch(database_url):
        raise InputError("TRAINMEDIC_DATABASE_URL must be sqlite:///FILE or postgresql://USER@HOST/NAME")
    return Settings(
        home=home,
        database_url=re.sub(r"^postgres://", "postgresql://", database_url),
        webhook_secret=_get(environ, "WEBHOOK_SECRET"),
        api_token=_get(environ, "API_TOKEN"),
        github=_read_github(environ),
        repos=read_repos(_get(environ, "REPOS")),
        preview=_read_switch(environ, "PREVIEW", default="0"),
        retrain=_read_switch(environ, "RETRAIN", default="1"),
        lease_seconds=_read_seconds(environ, "LEASE_SECONDS", default=60),
        settle_seconds=_read_seconds(environ, "SETTLE_SECONDS", default=10),
        pace_seconds=_read_seconds_or_zero(environ, "PACE_SECONDS", default=1),
        hourly_caps=_read_switch(environ, "HOURLY_CAPS", default="1"),
        poll_seconds=_read_seconds_or_zero(environ, "POLL_SECONDS", default=0) or None,
        retention_days=_read_days(environ, "RETENTION_DAYS", default=30),
        log_format=_read_choice(environ, "LOG_FORMAT", ("json", "text")),
        public_pages=_read_switch(environ, "PUBLIC_PAGES", default="0"),
    )


def read_github_settings(environ: Mapping[str, str] = os.environ) -> GitHubSettings:
    """Read the settings that a command needs to reach GitHub."""
    return _read_github(_with_stored_app(environ))


def anonymous_github(environ: Mapping[str, str] = os.environ) -> GitHubSettings:
    """Where GitHub is, whatever credentials are set or stored."""
    return GitHubSettings(
        api_url=_api_url(_get(environ, "GITHUB_URL") or "https://github.com"),
        token=None,
        app=None,
        timeout_seconds=max(1, round(_read_seconds(environ, "GITHUB_TIMEOUT", default=15))),
    )


def read_home(environ: Mapping[str, str] = os.environ) -> Path:
    return Path(_get(environ, "HOME") or user_data_path("trainmedic")).expanduser().absolute()


def read_repos(text: str | None, source: str = "TRAINMEDIC_REPOS") -> frozenset[str]:
    names = {name.strip().lower() for name in (text or "").split(",")} - {""}
    for name in sorted(names):
        if not _OWNER_OR_REPOSITORY.fullmatch(name):
            raise InputError(f"{source} holds {name!r}: write OWNER or OWNER/REPO, comma-separated")
    return frozenset(names)


def _with_stored_app(environ: Mapping[str, str]) -> Mapping[str, str]:
    """Fill in the variables that are unset.

    What was stored for one App says nothing of a token, another App or another GitHub, and is left out there.
    """
    if _get(environ, "GITHUB_TOKEN") or not (stored := read_app_file(read_home(environ))):
        return environ
    merged = {
        **environ,
        **{name: value for name, value in stored.items() if not environ.get(name, "").strip()},
    }
    is_same_app = _get(merged, "GITHUB_APP_ID") == _get(stored, "GITHUB_APP_ID")
    is_same_github = anonymous_github(merged).api_url == anonymous_github(stored).api_url
    return merged if is_same_app and is_same_github else environ


def _read_github(environ: Mapping[str, str]) -> GitHubSettings:
    token, app = _get(environ, "GITHUB_TOKEN"), _read_app(environ)
    if token and app:
        raise InputError("both TRAINMEDIC_GITHUB_TOKEN and an App's id and key are set: unset one of the two")
    if token and not re.fullmatch(r"[!-~]+", token):
        raise InputError("TRAINMEDIC_GITHUB_TOKEN holds spaces or other stray characters: copy it again")
    return replace(anonymous_github(environ), token=token, app=app)


def _get(environ: Mapping[str, str], name: str) -> str | None:
    return environ.get(f"TRAINMEDIC_{name}", "").strip() or None


def _read_switch(environ: Mapping[str, str], name: str, default: str) -> bool:
    switch = _SWITCH.get((_get(environ, name) or default).lower())
    if switch is None:
        raise InputError(f"TRAINMEDIC_{name} must be 1 or 0")
    return switch


def _api_url(text: str) -> str:
    """Take the address of the API, or of the site that it belongs to."""
    try:
        url = urlsplit(text.rstrip("/"))
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0 and not url.username
    except ValueError:
        usable = False
    if not usable:
        raise InputError("TRAINMEDIC_GITHUB_URL must be an address such as https://github.example.com")
    host = url.netloc.lower()
    if url.path or url.scheme == "http" or host.startswith("api."):
        return f"{url.scheme}://{host}{url.path}"
    if host == "github.com" or host.endswith(".ghe.com"):
        return f"https://api.{host}"
    return f"https://{host}/api/v3"


def _read_app(environ: Mapping[str, str]) -> GitHubApp | None:
    app_id, key = _get(environ, "GITHUB_APP_ID"), _get(environ, "GITHUB_APP_KEY")
    if not app_id and not key:
        return None
    if not app_id or not key:
        raise InputError("an App needs both TRAINMEDIC_GITHUB_APP_ID and TRAINMEDIC_GITHUB_APP_KEY")
    if "-----BEGIN" in key:
        # Environment files hold the key on one line, with \n for its line ends.
        return GitHubApp(app_id, key.replace("\\n", "\n"))
    try:
        return GitHubApp(app_id, Path(key).expanduser().read_text(errors="replace"))
    except OSError as error:
        # The value is not quoted: it may be a mangled key.
        raise InputError(
            f"TRAINMEDIC_GITHUB_APP_KEY is neither a PEM key nor a readable file ({error.strerror})"
        ) from None


def _read_seconds_or_zero(environ: Mapping[str, str], name: str, default: float) -> float:
    return 0 if _get(environ, name) == "0" else _read_seconds(environ, name, default)


def _read_seconds(environ: Mapping[str, str], name: str, default: float) -> float:
    text = _get(environ, name)
    if text is None:
        return default
    if not re.fullmatch(r"\d{1,4}(\.\d+)?", text) or float(text) == 0:
        raise InputError(f"TRAINMEDIC_{name} must be a positive number of seconds, not {text!r}")
    return float(text)


def _read_days(environ: Mapping[str, str], name: str, default: int) -> int:
    text = _get(environ, name) or str(default)
    if not re.fullmatch(r"[1-9][0-9]{0,4}", text):
        raise InputError(f"TRAINMEDIC_{name} must be a whole number of days, at least 1, not {text!r}")
    return int(text)


def _read_choice(environ: Mapping[str, str], name: str, choices: tuple[str, ...]) -> str | None:
    text = _get(environ, name)
    if text and text.lower() not in choices:
        raise InputError(f"TRAINMEDIC_{name} must be {' or '.join(choices)}, not {text!r}")
    return text and text.lower()
