"""The runner's own config: what its owner lets a job ask for. No profile can widen it."""

import os
import re
import socket
import sys
import tomllib
from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import AfterValidator, ByteSize, Field, ValidationError, model_validator

from bot.errors import InputError
from bot.runner.protocol import (
    GIB,
    IMAGE_EXECUTORS,
    MIB,
    Argument,
    ExecutorName,
    Image,
    Name,
    Request,
    VariableName,
)
from classifier.decoding import decode_unicode

# Switches for debugging, for threads and for working offline. None names a file, a library or a host.
_HARMLESS_VARIABLES = (
    "CUBLAS_WORKSPACE_CONFIG",
    "CUDA_LAUNCH_BLOCKING",
    "HF_*_OFFLINE",
    "HF_HUB_DISABLE_PROGRESS_BARS",
    "HF_HUB_DISABLE_TELEMETRY",
    "HYDRA_FULL_ERROR",
    "NCCL_DEBUG",
    "NCCL_*_DISABLE",
    "*_NUM_THREADS",
    "MAX_JOBS",
    "NO_ALBUMENTATIONS_UPDATE",
    "PYTHONHASHSEED",
    "PYTHONPATH",
    "PYTORCH_*ALLOC_CONF",
    "TF_CPP_MIN_LOG_LEVEL",
    "TF_FORCE_GPU_ALLOW_GROWTH",
    "TOKENIZERS_PARALLELISM",
    "TORCH_CUDA_ARCH_LIST",
    "TORCH_DISTRIBUTED_DEBUG",
    "TORCH_SHOW_CPP_STACKTRACES",
    "TRANSFORMERS_OFFLINE",
    "WANDB_DISABLED",
    "WANDB_MODE",
    "YOLO_OFFLINE",
)


def _absolute(path: Path) -> Path:
    if not path.expanduser().is_absolute():
        raise ValueError("must be an absolute path")
    return path.expanduser()


def _machine_name() -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "", socket.gethostname().partition(".")[0]).strip("_-")[:64] or "runner"


def _default_folder() -> Path:
    home = os.environ.get("TRAINMEDIC_HOME") or user_data_path("trainmedic")
    return Path(home).expanduser().absolute() / "runner"


Folder = Annotated[Path, AfterValidator(_absolute)]
Size = Annotated[ByteSize, Field(ge=MIB)]


class OwnerLimits(Request):
    """The most that a job may ask for, and what it gets when it does not ask.

    Memory, shared memory and processes have a default that fits the machine, where it can be enforced.
    """

    seconds: Annotated[float, Field(gt=0)] = 3_600
    memory: Annotated[ByteSize, Field(ge=16 * MIB)] | None = None
    shm: Size | None = None
    processes: Annotated[int, Field(ge=8)] | None = None
    disk: Size = ByteSize(20 * GIB)
    output: Size = ByteSize(256 * MIB)
    # Unset, it is every GPU of this machine, and none under Slurm.
    gpus: Annotated[int, Field(ge=0)] | None = None
    gpu_wait_seconds: Annotated[float, Field(ge=0)] = 600
    source: Size = ByteSize(2 * GIB)
    source_files: Annotated[int, Field(ge=1)] = 200_000
    cache: Size = ByteSize(50 * GIB)


class ContainerConfig(Request):
    # Used when a job names no image.
    image: Image | None = None
    # The engine's network for a set-up step that may have one.
    network: Name = "bridge"
    # Added after `podman` or `docker`, and after `run`.
    engine_options: tuple[Argument, ...] = ()
    run_options: tuple[Argument, ...] = ()


class SlurmConfig(Request):
    # For sbatch, such as "--partition=debug".
    options: tuple[Argument, ...] = ()
    gres: Annotated[str, Field(pattern=r"^[\w:.-]+$")] = "gpu"
    queue_seconds: Annotated[float, Field(gt=0)] = 6 * 3_600
    poll_seconds: Annotated[float, Field(gt=0)] = 5


class RunnerConfig(Request):
    name: Name = Field(default_factory=_machine_name)
    labels: tuple[Name, ...] = ()
    server: str | None = None
    allow_http: bool = False
    token_file: Folder | None = None
    folder: Folder = Field(default_factory=_default_folder)
    executor: ExecutorName = "bubblewrap"
    # Virtual or conda environments by name. "default" is the runner's own unless it is given here.
    environments: dict[Name, Folder] = Field(default_factory=dict)
    # Patterns, such as "pytorch/pytorch:*".
    images: tuple[str, ...] = ()
    # A job may mount these folders, or anything inside them.
    mounts: tuple[Folder, ...] = ()
    # Every bubblewrap job sees these too, read-only: a toolkit in /opt, for example.
    system_folders: tuple[Folder, ...] = ()
    # No mount, environment or system folder may show a job these, or anything inside them.
    private: tuple[Folder, ...] = ()
    # Patterns of the names that a job may set.
    variables: tuple[str, ...] = _HARMLESS_VARIABLES
    # Set for every job, which cannot override them but can read them.
    set_variables: dict[VariableName, Argument] = Field(default_factory=dict)
    setup_network: bool = False
    # A simple index, from which a job may have exact versions as wheels. Unset, it may have none.
    package_index: Annotated[str, Field(pattern=r"^https?://\S+$")] | None = None
    scripts: bool = True
    # The UUIDs of the GPUs that jobs may have. Unset, it is all of them.
    gpus: tuple[str, ...] | None = None
    limits: OwnerLimits = OwnerLimits()
    container: ContainerConfig = ContainerConfig()
    slurm: SlurmConfig = SlurmConfig()

    @model_validator(mode="after")
    def _never_the_whole_machine(self) -> Self:
        for folder in (*self.mounts, *self.system_folders, *self.environments.values()):
            if folder.resolve() == Path("/"):
                raise ValueError("a job may not be given /: list the folders that it needs")
        return self

    @property
    def uses_containers(self) -> bool:
        return self.executor in IMAGE_EXECUTORS

    def environment(self, name: str) -> Path | None:
        return {"default": Path(sys.prefix), **self.environments}.get(name)


def load_config(path: Path | None = None, *, no_isolation: bool = False) -> RunnerConfig:
    """The config in a TOML file, or the defaults. Only `no_isolation` turns the sandbox off, never a file."""
    try:
        config = RunnerConfig.model_validate(tomllib.loads(decode_unicode(path.read_bytes())) if path else {})
    except OSError as error:
        raise InputError(f"cannot read the runner's config {path}: {error.strerror}") from None
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    except ValidationError as error:
        raise InputError(f"{path}: {first_problem(error)}") from None
    if no_isolation:
        return config.model_copy(update={"executor": "none"})
    if config.executor == "none":
        raise InputError(f"{path} would run jobs with no isolation: pass --no-isolation if you mean that")
    return config


def first_problem(error: ValidationError) -> str:
    """Where and what, without the value, which may be a secret."""
    problem = error.errors()[0]
    message = "not a known setting" if problem["type"] == "extra_forbidden" else problem["msg"]
    place = ".".join(map(str, problem["loc"]))
    return (f"{place}: " if place else "") + message.removeprefix("Value error, ")
