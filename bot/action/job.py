"""What GitHub Actions tells a job, read and checked once."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from bot.errors import InputError
from bot.github.names import check_repository_name
from bot.settings import Settings, read_settings

# GitHub sends no larger event.
_MOST_EVENT_BYTES = 25 * 1024**2
# The rest, such as a database or an App, may be those of a server on the same machine.
_HEEDED = (
    "GITHUB_TIMEOUT",
    "HOURLY_CAPS",
    "LEASE_SECONDS",
    "PACE_SECONDS",
    "PREVIEW",
    "RETRAIN",
    "SETTLE_SECONDS",
)


@dataclass(frozen=True)
class WorkflowJob:
    # Without its action: "issues".
    trigger: str
    payload: dict[str, Any] = field(repr=False)
    repository: str
    api_url: str
    token: str = field(repr=False)
    is_self_hosted: bool
    summary_file: Path | None
    output_file: Path | None
    workspace: Path | None
    variables: Mapping[str, str]

    @property
    def event(self) -> str:
        """As a delivery is named: "issues.opened"."""
        action = self.payload.get("action")
        return f"{self.trigger}.{action}" if isinstance(action, str) else self.trigger

    def settings(self, home: Path, *, has_runner: bool) -> Settings:
        own = {
            "HOME": str(home),
            "GITHUB_URL": self.api_url,
            "GITHUB_TOKEN": self.token,
            "REPOS": self.repository,
        }
        settings = read_settings({**self.variables, **{f"TRAINMEDIC_{name}": own[name] for name in own}})
        return replace(settings, serverless=True, has_runner=has_runner)

    def set_output(self, name: str, value: str) -> None:
        """`value` is one line, and never somebody's text."""
        if self.output_file:
            with self.output_file.open("a", encoding="ascii") as file:
                print(f"{name}={value}", file=file)


def read_job(environ: Mapping[str, str]) -> WorkflowJob:
    for name in ("GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH"):
        if not environ.get(name):
            raise InputError(f"{name} is not set: this command is a step of a GitHub Actions workflow")
    if not (token := environ.get("GITHUB_TOKEN", "").strip()):
        raise InputError("GITHUB_TOKEN is not set: give the step `GITHUB_TOKEN: ${{ github.token }}`")
    payload = _read_event(Path(environ["GITHUB_EVENT_PATH"]))
    summary, output = environ.get("GITHUB_STEP_SUMMARY"), environ.get("GITHUB_OUTPUT")
    return WorkflowJob(
        trigger=environ["GITHUB_EVENT_NAME"],
        payload=payload,
        repository=_repository(payload, environ),
        api_url=environ.get("GITHUB_API_URL") or "https://api.github.com",
        token=token,
        is_self_hosted=environ.get("RUNNER_ENVIRONMENT") == "self-hosted",
        summary_file=Path(summary) if summary else None,
        output_file=Path(output) if output else None,
        workspace=Path(workspace) if (workspace := environ.get("GITHUB_WORKSPACE")) else None,
        variables={f"TRAINMEDIC_{name}": environ.get(f"TRAINMEDIC_{name}", "") for name in _HEEDED},
    )


def _read_event(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_EVENT_BYTES + 1)
        if len(data) > _MOST_EVENT_BYTES:
            raise InputError(f"the event file {path} is larger than {_MOST_EVENT_BYTES // 1024**2} MiB")
        payload = json.loads(data)
    except OSError as error:
        raise InputError(f"cannot read the event file {path} (GITHUB_EVENT_PATH): {error.strerror}") from None
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise InputError(f"the event file {path} (GITHUB_EVENT_PATH) does not hold a JSON object")
    return payload


def _repository(payload: dict[str, Any], environ: Mapping[str, str]) -> str:
    """The event of a schedule need not name it."""
    told = payload.get("repository")
    name = told.get("full_name") if isinstance(told, dict) else None
    try:
        return check_repository_name(name if isinstance(name, str) else environ.get("GITHUB_REPOSITORY", ""))
    except ValueError:
        raise InputError("neither the event nor GITHUB_REPOSITORY names a repository as OWNER/REPO") from None
