"""Running a profile on this machine, as a runner would."""

import os
from collections.abc import Callable
from pathlib import Path

from bot.errors import UsageError
from bot.repository.knowledge import RepositoryFiles, repository_knowledge
from bot.repro.advised import steps_of
from bot.repro.arguments import Arguments
from bot.repro.experiments import next_variants
from bot.repro.failure import failure_of
from bot.repro.plan import NO_COMMIT, Pin, Plan, Source
from bot.repro.planning import Case
from bot.repro.run import Attempted
from bot.repro.scripts import scripts_in
from bot.repro.verdict import Judged
from bot.runner.config import RunnerConfig
from bot.runner.running import run_job
from classifier.credentials import mask_credentials
from classifier.reading import read_report
from knowledge.advice import advise
from knowledge.causes.base import Knowledge


def local_case(text: str, files: RepositoryFiles) -> Case:
    known, report = repository_knowledge(files), read_report("", text)
    scripts = scripts_in([mask_credentials(text)])
    return Case(known.causes.assess(report), scripts, known.releases, lambda: steps_of(advise(report, known)))


def pin_working_tree(arguments: Arguments) -> Source:
    if arguments.refs or arguments.bisect:
        raise UsageError(
            "The working tree is what runs here, so `ref` is not taken, nor `bisect`. Check it out first."
        )
    return Source((Pin(label="the working tree", commit=NO_COMMIT),))


def trusting(config: RunnerConfig, plan: Plan) -> RunnerConfig:
    """A config that grants the profile's mounts, variables, images and set-up network, and pip's index."""
    profile = plan.profile
    granted = {
        "mounts": (*config.mounts, *(Path(mount.path) for mount in profile.mounts)),
        "variables": (*config.variables, *profile.variables),
        "images": (*config.images, *profile.image.values()),
        "setup_network": True,
        "package_index": config.package_index or os.environ.get("PIP_INDEX_URL"),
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
    while variants := next_variants(plan, jobs):
        for variant in variants:
            result = run_job(plan.job(variant, f"try-{len(jobs)}"), checkout, config, on_output=on_output)
            failure = failure_of(result, knowledge) if Judged(plan, result).has_failure else None
            jobs.append(Attempted(variant, "ended", result=result, failure=failure))
    return jobs
