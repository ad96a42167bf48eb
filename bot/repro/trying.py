"""Running a profile on this machine, as a runner would."""

from collections.abc import Callable
from pathlib import Path

from bot.errors import UsageError
from bot.repro.experiments import next_variants
from bot.repro.failure import failure_of
from bot.repro.plan import NO_COMMIT, Pin, Plan
from bot.repro.run import Attempted, ended_variants
from bot.repro.verdict import Judged
from bot.runner.config import RunnerConfig
from bot.runner.running import run_job
from knowledge.causes.base import Knowledge


def pin_working_tree(ref: str | None) -> Pin:
    if ref is not None:
        raise UsageError(
            "The working tree is what runs here, so `ref` is not taken. Check the ref out first."
        )
    return Pin(label="the working tree", commit=NO_COMMIT)


def trusting(config: RunnerConfig, plan: Plan) -> RunnerConfig:
    """A config that grants the mounts, variables, images and set-up network that the profile asks for."""
    profile = plan.profile
    granted = {
        "mounts": (*config.mounts, *(Path(mount.path) for mount in profile.mounts)),
        "variables": (*config.variables, *profile.variables),
        "images": (*config.images, *profile.image.values()),
        "setup_network": True,
    }
    return config.model_copy(update=granted)


def try_plan(
    plan: Plan,
    checkout: Path,
    config: RunnerConfig,
    knowledge: Knowledge,
    on_output: Callable[[bytes], object],
) -> list[Attempted]:
    jobs: list[Attempted] = []
    while variants := next_variants(plan, [job.variant for job in jobs], ended_variants(plan, jobs)):
        for variant in variants:
            result = run_job(plan.job(variant, f"try-{len(jobs)}"), checkout, config, on_output=on_output)
            failure = failure_of(result, knowledge) if Judged(plan, result).has_failure else None
            jobs.append(Attempted(variant, "ended", result=result, failure=failure))
    return jobs
