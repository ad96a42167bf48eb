"""The `[repro]` table of a repository's settings: what may be run, and how much."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Annotated, Any, Self

from packaging.utils import canonicalize_name
from pydantic import BeforeValidator, Field, StrictInt, StringConstraints, field_validator, model_validator

from bot.repository.config.amounts import parse_duration, parse_size
from bot.repository.config.parameters import Parameter, Value, Whole
from bot.runner.protocol import (
    MIB,
    SCRIPT_NAME,
    Argument,
    Bytes,
    Command,
    Image,
    Limits,
    Mount,
    Name,
    PackageName,
    Request,
    Setup,
    SourcePath,
    VariableName,
)

MOST_PACKAGES = 30

_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")
# Words that mean something else in a command or a placeholder.
_RESERVED = {"ref", "env", "gpu_memory", "script", "vary", "fixes"}

Size = Annotated[Bytes, BeforeValidator(lambda v: parse_size(v) if isinstance(v, str) else v)]
Duration = Annotated[
    float, Field(gt=0), BeforeValidator(lambda v: parse_duration(v) if isinstance(v, str) else v)
]
ParameterName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]


class ProfileLimits(Request):
    time: Duration | None = None
    silence: Duration | None = None
    memory: Annotated[Size, Field(ge=16 * MIB)] | None = None
    shm: Annotated[Size, Field(ge=MIB)] | None = None
    processes: Annotated[int, Field(ge=8)] | None = None
    disk: Annotated[Size, Field(ge=MIB)] | None = None
    output: Annotated[Size, Field(ge=1024)] | None = None

    def for_job(self) -> Limits:
        return Limits(
            seconds=self.time,
            silence_seconds=self.silence,
            memory_bytes=self.memory,
            shm_bytes=self.shm,
            processes=self.processes,
            disk_bytes=self.disk,
            output_bytes=self.output,
        )


class ProfileSetup(Request):
    commands: Annotated[tuple[Command, ...], Field(min_length=1, max_length=32)]
    inputs: Annotated[tuple[SourcePath, ...], Field(max_length=100)] = ()
    network: bool = False
    time: Duration | None = None

    def for_job(self) -> Setup:
        return Setup(commands=self.commands, inputs=self.inputs, network=self.network, seconds=self.time)


class Profile(Request):
    command: Command
    # Run in place of `command` when a maintainer gives or approves a script. Without it, none is allowed.
    script_command: Command | None = None
    parameters: Annotated[Mapping[ParameterName, Parameter], Field(max_length=30)] = {}
    variables: Annotated[Mapping[VariableName, Argument], Field(max_length=100)] = {}
    # Names from the runner's config, or images by name. The first is the default.
    environment: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    image: Annotated[Mapping[Name, Image], Field(max_length=20)] = {}
    setup: ProfileSetup | None = None
    # Those whose versions a command may change.
    packages: Annotated[tuple[PackageName, ...], Field(max_length=MOST_PACKAGES)] = ()
    mounts: Annotated[tuple[Mount, ...], Field(max_length=32)] = ()
    labels: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    # A number, or the placeholder of the parameter that holds it.
    gpus: Annotated[StrictInt, Field(ge=0, le=64)] | str = 0
    limits: ProfileLimits = ProfileLimits()
    # Memory that grows before this is not taken for a leak.
    warm_up: Duration = 30

    @field_validator("environment", mode="before")
    @classmethod
    def _one_environment(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given

    @field_validator("image", mode="before")
    @classmethod
    def _one_image(cls, given: Any) -> Any:
        return {"default": given} if isinstance(given, str) else given

    @field_validator("packages", mode="before")
    @classmethod
    def _normal_names(cls, given: Any) -> Any:
        are_names = isinstance(given, list) and all(isinstance(name, str) for name in given)
        return list(dict.fromkeys(map(canonicalize_name, given))) if are_names else given

    @field_validator("mounts", mode="before")
    @classmethod
    def _bare_paths(cls, given: Any) -> Any:
        return [{"path": m} if isinstance(m, str) else m for m in given] if isinstance(given, list) else given

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.environment and self.image:
            raise ValueError("give environment or image, not both")
        if any(PurePosixPath(mount.path).name == "" for mount in self.mounts):
            raise ValueError("/ cannot be mounted: name the folders that hold the data")
        if taken := sorted(_RESERVED & self.parameters.keys()):
            raise ValueError(f"a parameter cannot be called {taken[0]}")
        if isinstance(self.gpus, str):
            count = self.parameters.get(self.gpus_parameter or "")
            if not isinstance(count, Whole) or count.min < 0 or count.max > 64:
                raise ValueError("gpus must be a number, or the placeholder of an int parameter from 0 to 64")
        self._check_placeholders()
        return self

    def _check_placeholders(self) -> None:
        in_script_command = _placeholders(*self.script_command or ())
        if self.script_command and "script" not in in_script_command:
            raise ValueError("script_command must hold {{script}}")
        if self.setup and any(_placeholders(*command) for command in self.setup.commands):
            raise ValueError("the set-up step takes no parameters")
        used = _placeholders(*self.command, *self.variables.values(), str(self.gpus))
        used |= in_script_command - {"script"}
        if unknown := sorted(used - self.parameters.keys()):
            raise ValueError(f"{{{{{unknown[0]}}}}} is not a declared parameter")
        # It would be shown as applied, and change nothing.
        if unused := sorted(self.parameters.keys() - used):
            raise ValueError(f"the parameter {unused[0]} is never used: write {{{{{unused[0]}}}}} in command")

    @property
    def environments(self) -> tuple[str, ...]:
        """What `env=` can name."""
        return self.environment or tuple(self.image)

    @property
    def gpus_parameter(self) -> str | None:
        match = _PLACEHOLDER.fullmatch(str(self.gpus))
        return match[1] if match else None

    def parameters_in_use(self, with_script: bool) -> list[str]:
        """One that only the other command has would change nothing."""
        used = _placeholders(*self._templates(with_script), *self.variables.values(), str(self.gpus))
        return [name for name in self.parameters if name in used]

    def _templates(self, with_script: bool) -> tuple[str, ...]:
        return self.script_command if with_script and self.script_command else self.command

    def fill(self, template: str, values: Mapping[str, Value]) -> str:
        def argument(match: re.Match[str]) -> str:
            name = match[1]
            return SCRIPT_NAME if name == "script" else self.parameters[name].argument(values[name])

        return _PLACEHOLDER.sub(argument, template)

    def arguments(self, values: Mapping[str, Value], with_script: bool) -> tuple[str, ...]:
        """An argument that a choice leaves empty is dropped, so a choice can stand for a flag."""
        templates = self._templates(with_script)
        return tuple(text for template in templates if (text := self.fill(template, values)) or not template)


class ReproSettings(Request):
    profiles: Annotated[Mapping[Name, Profile], Field(max_length=30)] = {}
    # The profile of a command that names none. A lone profile is the default anyway.
    default: Name | None = None
    runs_per_day: Annotated[StrictInt, Field(ge=0, le=1000)] = 20
    runs_at_once: Annotated[StrictInt, Field(ge=1, le=100)] = 3
    jobs_per_run: Annotated[StrictInt, Field(ge=1, le=32)] = 12

    @model_validator(mode="after")
    def _names_fit(self) -> Self:
        if self.default and self.default not in self.profiles:
            raise ValueError(f"the default, {self.default}, is not one of the profiles")
        if taken := sorted({"vary", "fixes"} & self.profiles.keys()):
            raise ValueError(f"a profile cannot be called {taken[0]}")
        return self


def _placeholders(*templates: str) -> set[str]:
    return {name for template in templates for name in _PLACEHOLDER.findall(template)}
