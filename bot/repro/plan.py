"""A run's plan. It is frozen when the command is given, so no later edit changes what runs."""

from typing import Literal

from pydantic import BaseModel

from bot.repository.config.parameters import Value
from bot.repository.config.profile import Profile
from bot.repro.reported import Reported
from bot.runner.protocol import Job

NO_COMMIT = "0" * 40


class Pin(BaseModel, frozen=True):
    # Markdown, such as "branch `main`".
    label: str
    commit: str

    @property
    def shown(self) -> str:
        return f"{self.label} (`{self.commit[:12]}`)" if self.commit != NO_COMMIT else self.label


class Filled(BaseModel, frozen=True):
    """A parameter's value, and where it came from."""

    value: Value
    origin: Literal["command", "report", "nearest", "default"]
    # The reporter's own value, if it is a number or a listed choice.
    reported: Value | None = None


class Variant(BaseModel, frozen=True):
    """What sets one job of a run apart from the others."""

    pin: Pin
    environment: str | None = None
    # The one parameter that differs from the plan's values, and its value.
    change: tuple[str, Value] | None = None


class Plan(BaseModel, frozen=True):
    repository: str
    profile_name: str
    profile: Profile
    filled: dict[str, Filled]
    pins: tuple[Pin, ...]
    environments: tuple[str | None, ...]
    script: str | None = None
    gpu_memory_bytes: int | None = None
    # The parameter to bisect.
    vary: str | None = None
    # The changes to try, likeliest first.
    fixes: tuple[tuple[str, Value], ...] = ()
    # The most jobs.
    budget: int
    reported: Reported
    # False for a local try that was given no report to compare with.
    has_report: bool = True

    @property
    def is_experiment(self) -> bool:
        return bool(self.vary or self.fixes) or len(self.pins) * len(self.environments) > 1

    def values(self, variant: Variant) -> dict[str, Value]:
        values = {name: filled.value for name, filled in self.filled.items()}
        return values | dict([variant.change] if variant.change else [])

    def job(self, variant: Variant, job_id: str) -> Job:
        profile, values = self.profile, self.values(variant)
        return Job(
            id=job_id,
            repository=self.repository,
            commit=variant.pin.commit,
            command=profile.arguments(values, with_script=self.script is not None),
            script=self.script,
            variables={name: profile.fill(text, values) for name, text in profile.variables.items()},
            environment=variant.environment if profile.environment else None,
            image=profile.image.get(variant.environment or ""),
            setup=profile.setup.for_job() if profile.setup else None,
            mounts=profile.mounts,
            gpus=int(profile.fill(str(profile.gpus), values)),
            limits=profile.limits.for_job(),
            gpu_memory_bytes=self.gpu_memory_bytes,
        )
