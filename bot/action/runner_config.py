"""The sandbox's config on a self-hosted runner: its owner's, with GitHub's secrets out of sight."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import psutil

from bot.runner.config import RunnerConfig, load_config

# What a registered runner signs in with, and its logs.
_RUNNERS_OWN = (".credentials", ".credentials_rsaparams", ".credentials_migrated", ".runner", ".env", "_diag")
# A checkout by another step or an earlier job may have left its token in the workspace.
_JOBS_OWN = ("GITHUB_WORKSPACE", "GITHUB_EVENT_PATH", "GITHUB_OUTPUT", "GITHUB_ENV")


def sandbox_config(path: Path | None, environ: Mapping[str, str], home: Path) -> RunnerConfig:
    """A mount, an environment or a system folder that would show a job one of them refuses the job."""
    config = load_config(path)
    private = [home, *(Path(environ[name]) for name in _JOBS_OWN if environ.get(name))]
    private += (root / name for root in _installations(environ) for name in _RUNNERS_OWN)
    return config.model_copy(update={"private": (*config.private, *private)})


def _installations(environ: Mapping[str, str]) -> Iterator[Path]:
    """The runner's folder is above its work folder, unless that was moved, and above its programs."""
    inside = [Path(environ[name]) for name in ("RUNNER_TEMP", "GITHUB_EVENT_PATH") if environ.get(name)]
    for process in psutil.Process().parents():
        with suppress(psutil.Error):
            inside.append(Path(process.exe()))
    for folder in {parent for path in inside for parent in path.absolute().parents}:
        with suppress(OSError):
            if (folder / ".runner").exists() or (folder / ".credentials").exists():
                yield folder
