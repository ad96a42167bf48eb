"""A run's plan. It is frozen when the command is given, so no later edit changes what runs."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from bot.repository.config.parameters import Value
from bot.repository.config.profile import Profile
from bot.repro.reported import Reported
from bot.repro.script_settings import with_setting
from bot.runner.protocol import Job, Packages

NO_COMMIT = "0" * 40


class Pin(BaseModel, frozen=True):
    # Markdown, such as "branch `main`".
    label: str
    commit: str

    @property
    def shown(self) -> str:
        return f"{self.label} (`{self.commit[:12]}`)" if self.commit != NO_COMMIT else self.label


class Source(NamedTuple):
    pins: tuple[Pin, ...]
    commits: tuple[str, ...] = ()


class Filled(BaseModel, frozen=True):
    """A parameter's value or a package's version, and where it came from."""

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
    # The one setting that differs in the script, and the text of its value.
    edit: tuple[str, str] | None = None
    # Versions, beside or in place of the plan's.
    packages: tuple[tuple[str, str], ...] = ()
    # The packages whose releases the runner is to list, for the jobs that follow.
    releases_of: tuple[str, ...] = ()
    # It runs an earlier job again, to see that the result was no accident.
    is_repeat: bool = False

    @property
    def repeated(self) -> "Variant":
        return self.model_copy(update={"is_repeat": True})


class ReleaseSearch(BaseModel, frozen=True):
    package: str
    reported: str | None = None
    # The release index has the last release of each series. It suggests that the boundary is between these.
    before: str | None = None
    after: str | None = None
    # It is the later one that should fail.
    broke: bool = True


class Plan(BaseModel, frozen=True):
    repository: str
    profile_name: str
    profile: Profile
    filled: dict[str, Filled]
    pins: tuple[Pin, ...]
    environments: tuple[str | None, ...]
    script: str | None = None
    # Set if the script stands in the report.
    script_hash: str | None = None
    packages: dict[str, Filled] = {}
    gpu_memory_bytes: int | None = None
    # The parameter to bisect.
    vary: str | None = None
    # The changes to try, likeliest first: of packages, by their specifiers; of parameters; and in the script.
    version_fixes: tuple[dict[str, str], ...] = ()
    fixes: tuple[tuple[str, Value], ...] = ()
    script_fixes: tuple[tuple[str, str], ...] = ()
    versions: ReleaseSearch | None = None
    # Those to bisect, from the first of `pins` to the second.
    commits: tuple[str, ...] = ()
    # The most jobs.
    budget: int
    reported: Reported
    # False for a local try that was given no report to compare with.
    has_report: bool = True
    # What it had from the report was taken back, and is gone with its jobs.
    is_erased: bool = False

    @property
    def tries_fixes(self) -> bool:
        return bool(self.version_fixes or self.fixes or self.script_fixes)

    @property
    def is_experiment(self) -> bool:
        has_several = len(self.pins) * len(self.environments) > 1
        return bool(self.vary or self.tries_fixes or self.versions) or has_several

    @property
    def in_use(self) -> dict[str, Filled]:
        return {name: self.filled[name] for name in self.profile.parameters_in_use(self.script is not None)}

    @property
    def changed_packages(self) -> set[str]:
        return {*self.packages, *([self.versions.package] if self.versions else [])}

    def values(self, variant: Variant) -> dict[str, Value]:
        values = {name: filled.value for name, filled in self.filled.items()}
        return values | dict([variant.change] if variant.change else [])

    def job(self, variant: Variant, job_id: str) -> Job:
        profile, values = self.profile, self.values(variant)
        pins = {name: str(one.value) for name, one in self.packages.items()} | dict(variant.packages)
        stated = self.reported.stated
        needs_packages = pins or variant.releases_of or (stated and stated.libraries)
        return Job(
            id=job_id,
            repository=self.repository,
            commit=variant.pin.commit,
            command=profile.arguments(values, with_script=self.script is not None),
            script=with_setting(self.script or "", *variant.edit) if variant.edit else self.script,
            variables={name: profile.fill(text, values) for name, text in profile.variables.items()},
            environment=variant.environment if profile.environment else None,
            image=profile.image.get(variant.environment or ""),
            setup=profile.setup.for_job() if profile.setup else None,
            packages=Packages(pins=pins, releases_of=variant.releases_of) if needs_packages else None,
            mounts=profile.mounts,
            gpus=int(profile.fill(str(profile.gpus), values)),
            limits=profile.limits.for_job(),
            gpu_memory_bytes=self.gpu_memory_bytes,
        )
