"""Holding a job against the owner's config. Whatever is not listed there is refused."""

from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from pathlib import Path

import psutil
from pydantic import ByteSize

from bot.runner.config import RunnerConfig
from bot.runner.errors import RefusedError
from bot.runner.protocol import Job, Limits

_RUNNERS_OWN_VARIABLES = ("CUDA_VISIBLE_DEVICES", "NVIDIA_VISIBLE_DEVICES", "TRAINMEDIC_*", "HOME", "TMPDIR")
_DEFAULT_SILENCE_SECONDS = 900
_DEFAULT_PROCESSES = 4_096
_DEFAULT_MEMORY_SHARE = 0.9


def admit(job: Job, config: RunnerConfig) -> Limits:
    """The limits that the job or the owner ask for. Raises RefusedError if the job may not run here."""
    for name in job.variables:
        if _matches(name, _RUNNERS_OWN_VARIABLES) or name in config.set_variables:
            raise RefusedError(f"the variable {name} is set by the runner, and a profile cannot change it")
        if not _matches(name, config.variables):
            raise RefusedError(f"the variable {name} is not among the runner's `variables`")
    for mount in job.mounts:
        allowed_mount(mount.path, config)
    if job.script is not None and not config.scripts:
        raise RefusedError("this runner takes no scripts (`scripts = false`)")
    if job.setup and job.setup.network and not config.setup_network:
        raise RefusedError("the set-up step needs the network, but the runner has `setup_network = false`")
    if job.packages and job.packages.needs_an_index and not config.package_index:
        raise RefusedError("the job needs other versions of packages, but the runner has no `package_index`")
    most_gpus = config.limits.gpus or 0 if config.executor == "slurm" else config.limits.gpus
    _within("GPUs", job.gpus, most_gpus)
    _within("seconds of set-up", job.setup.seconds if job.setup else None, config.limits.seconds)
    _check_place(job, config)
    asked, most = job.limits, config.limits
    return Limits.model_validate(
        {
            "seconds": _within("seconds", asked.seconds, most.seconds),
            "silence_seconds": asked.silence_seconds or _DEFAULT_SILENCE_SECONDS,
            "memory_bytes": _within("of memory", asked.memory_bytes, most.memory),
            "shm_bytes": _within("of shared memory", asked.shm_bytes, most.shm),
            "processes": _within("processes", asked.processes, most.processes),
            "disk_bytes": _within("of disk", asked.disk_bytes, most.disk),
            "output_bytes": _within("of output", asked.output_bytes, most.output),
        }
    )


def fit_to_machine(limits: Limits, enforceable: Collection[str]) -> Limits:
    """Refuse a limit that would not hold here, and add a default for each that would."""
    total = psutil.virtual_memory().total
    _within("of memory", limits.memory_bytes, ByteSize(total))
    memory = limits.memory_bytes or int(total * _DEFAULT_MEMORY_SHARE)
    defaults = {"memory_bytes": memory, "shm_bytes": memory // 2, "processes": _DEFAULT_PROCESSES}
    for name in defaults:
        if getattr(limits, name) and name not in enforceable:
            raise RefusedError(
                f"this runner cannot enforce a limit on {name.removesuffix('_bytes')}: "
                "its log and `trainmedic doctor` on its machine say what it lacks"
            )
    return limits.model_copy(
        update={name: getattr(limits, name) or defaults[name] for name in defaults if name in enforceable}
    )


def allowed_mount(path: str, config: RunnerConfig) -> Path:
    """Where the path really leads. Both it and its name, where it is mounted, are in a listed folder."""
    real, listed = Path(path).resolve(), [folder.resolve() for folder in config.mounts]
    is_named_inside = any(map(Path(path).is_relative_to, (*config.mounts, *listed)))
    if not is_named_inside or not any(map(real.is_relative_to, listed)):
        raise RefusedError(f"the mount {path} is not inside one of the runner's `mounts`")
    if not (real.is_dir() or real.is_file()) and config.executor != "slurm":
        raise RefusedError(f"the mount {path} is not a folder or a file on the runner")
    check_nothing_private([real], config)
    return real


def check_nothing_private(shown: Iterable[Path], config: RunnerConfig) -> None:
    """The runner's token and its folder, with other repositories' files in it, stay out of a job's sight."""
    private = [path.resolve() for path in (config.folder, config.token_file, *config.private) if path]
    for path in shown:
        real = path.resolve()
        if any(secret.is_relative_to(real) or real.is_relative_to(secret) for secret in private):
            raise RefusedError(f"{path} would show a job the runner's own folder or token: move them apart")


def _check_place(job: Job, config: RunnerConfig) -> None:
    if not config.uses_containers:
        if job.image:
            raise RefusedError(f"the job names an image, but this runner's executor is {config.executor}")
        if config.environment(job.environment or "default") is None:
            known = ", ".join(sorted({"default", *config.environments}))
            raise RefusedError(f"this runner has no environment called {job.environment}; it has {known}")
    elif job.environment:
        raise RefusedError("the job names an environment, but this runner runs containers: name an image")
    elif job.image is None:
        if config.container.image is None:
            raise RefusedError("the job names no image, and the runner has no default `container.image`")
    elif job.image != config.container.image and not _matches(job.image, config.images):
        raise RefusedError(f"the image {job.image} is not among the runner's `images`")


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _within(what: str, asked: float | None, most: float | None) -> float | None:
    if asked is None or most is None or asked <= most:
        return most if asked is None else asked
    if isinstance(most, ByteSize):
        wanted, allowed = ByteSize(asked).human_readable(), most.human_readable()
    else:
        wanted, allowed = f"{asked:g}", f"{most:g}"
    raise RefusedError(f"the job asks for {wanted} {what}, and this runner allows {allowed}")
