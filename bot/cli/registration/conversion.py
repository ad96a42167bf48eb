"""Trading GitHub's one-time code for the App's key, and storing the key somewhere, whatever happens."""

import json
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from bot.cli.registration.manifest import NewApp
from bot.github.client import GitHub
from bot.settings.app_file import NAME, put_in_place, write_privately

POLL_SECONDS = 30


class _Owner(BaseModel):
    login: str | None = None


class _Converted(BaseModel):
    """It asks for little, since a reply that is refused cannot be had again."""

    id: int
    pem: str
    slug: str | None = None
    html_url: str | None = None
    owner: _Owner | None = None
    webhook_secret: str | None = None


@dataclass(frozen=True)
class Registered:
    name: str
    owner: str | None
    install_url: str
    variables: dict[str, str] = field(repr=False)


@dataclass(frozen=True)
class Stored:
    # What to tell the operator. If no file could be written, it holds the key.
    message: str = field(repr=False)
    is_in_place: bool


def convert(new_app: NewApp, code: str) -> Registered:
    """Raises GitHubError."""
    with GitHub(new_app.github, None) as github:
        app = github.request("POST", f"/app-manifests/{code}/conversions", _Converted)
    owner = (app.owner and app.owner.login) or new_app.organisation
    variables = {
        "TRAINMEDIC_GITHUB_URL": new_app.github.api_url,
        "TRAINMEDIC_GITHUB_APP_ID": str(app.id),
        "TRAINMEDIC_GITHUB_APP_KEY": app.pem,
        "TRAINMEDIC_WEBHOOK_SECRET": app.webhook_secret or "",
        "TRAINMEDIC_REPOS": ",".join(sorted(new_app.repos)) or owner or "",
        "TRAINMEDIC_POLL_SECONDS": "" if new_app.webhook_url else str(POLL_SECONDS),
    }
    page = app.html_url or f"{new_app.github.web_url}/apps/{app.slug}"
    return Registered(app.slug or new_app.name, owner, f"{page}/installations/new", variables)


def store(app: Registered, home: Path, *, replace: bool) -> Stored:
    path, written = home / NAME, None
    try:
        written = write_privately(home, app.variables)
        kept = put_in_place(written, replace=replace)
    except OSError as error:
        trouble = f"{app.name} is registered, but cannot be stored in {path} ({error.strerror})."
    else:
        earlier = f" The earlier App's are kept in {kept}." if kept else ""
        return Stored(f"Its key and settings are in {path}.{earlier}", True)
    try:
        written = written or write_privately(Path(tempfile.gettempdir()), app.variables)
    except OSError:
        text = json.dumps(app.variables, indent=2)
        return Stored(
            f"{trouble} GitHub gives its key only once, so save this there, with mode 600:\n{text}", False
        )
    return Stored(f"{trouble} Its key and settings are in {written}: move that file there.", False)
