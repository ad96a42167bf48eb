"""Runs in a GitHub Actions workflow, where no database outlives a job."""

from dataclasses import dataclass

from bot.settings import Settings

NEEDS_A_RUNNER = (
    "Nothing was started: `/medic repro` needs a self-hosted runner, and this workflow has none. "
    "Add the `repro` job from trainmedic's `docs/action.md`, on a Linux machine with bubblewrap and the GPUs."
)


@dataclass(frozen=True)
class Serverless(Settings):
    """The settings of a workflow's job. Nothing there can count runs, so each takes its command's id."""

    # Whether this job, or one that follows it, is on a self-hosted runner.
    has_runner: bool = False
