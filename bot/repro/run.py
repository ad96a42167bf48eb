"""A run, which answers one command, and its jobs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.github.objects import Installation
from bot.repro.failure import Failure
from bot.repro.plan import Plan, Variant
from bot.repro.verdict import Judged
from bot.runner.protocol import IMAGE_EXECUTORS, Offer, Phase, Result
from bot.storage.posts import PostKey

State = Literal["queued", "leased", "ended"]
# For each variant that has ended: whether it passed, or None if the runner failed, which shows nothing.
Ended = Mapping[Variant, bool | None]


@dataclass(frozen=True)
class Attempted:
    """A variant, and how far it has got."""

    variant: Variant
    state: State = "queued"
    id: int = 0
    attempts: int = 0
    runner: str | None = None
    phase: Phase | None = None
    result: Result | None = None
    failure: Failure | None = None


@dataclass(frozen=True)
class Run:
    id: int
    plan: Plan
    # Names its comment.
    post: PostKey
    installation: Installation | None
    asked_by: str
    asked_at: float
    is_cancelled: bool
    # When it needed no more jobs.
    ended_at: float | None
    # Nothing is left to do, not even for its comment.
    is_closed: bool
    # A hash of the text that its comment holds.
    shown: str | None


def without_repeats(jobs: Sequence[Attempted]) -> list[Attempted]:
    return [job for job in jobs if not job.variant.is_repeat]


def ended_variants(plan: Plan, jobs: Sequence[Attempted]) -> Ended:
    return {job.variant: Judged(plan, job.result).passed for job in jobs if job.result}


def fits(offer: Offer, plan: Plan, variant: Variant) -> bool:
    job = plan.job(variant, "any")
    has_containers = offer.executor in IMAGE_EXECUTORS
    if (job.image and not has_containers) or (job.environment and has_containers):
        return False
    if job.packages and job.packages.needs_an_index and not offer.knows_packages:
        return False
    return job.gpus <= offer.gpus and set(plan.profile.labels) <= set(offer.labels)
