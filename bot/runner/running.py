"""A job from start to end: admit it, fetch it, find GPUs, set it up, run it, and leave nothing behind."""

import itertools
import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event

from bot.runner import layer, packages, setup_cache
from bot.runner.admission import admit, allowed_mount, fit_to_machine
from bot.runner.config import RunnerConfig
from bot.runner.control import Control
from bot.runner.errors import NotRunError, RunnerError, SetupError
from bot.runner.executors.bare import Bare
from bot.runner.executors.base import Executor, Step
from bot.runner.executors.bubblewrap import Bubblewrap
from bot.runner.executors.container import Container
from bot.runner.executors.slurm import run_on_cluster
from bot.runner.gpus import reserve_gpus
from bot.runner.instruments.disk import folder_bytes
from bot.runner.instruments.nvml import Device
from bot.runner.instruments.output import secret_values
from bot.runner.protocol import MIB, SCRIPT_NAME, Job, Limits, Result, Setup, SetupRun
from bot.runner.source import copy_checkout, make_room, overlay
from bot.runner.step import run_step
from bot.runner.workspace import Workspace, open_workspace, remove_tree

log = logging.getLogger(__name__)
_INVENTORY_SECONDS = 120
# Where there is no Python 3, or no venv module, the set-up step gets a plain folder.
_MAKE_LAYER = (
    "/bin/sh",
    "-c",
    '"$(command -v python || command -v python3)" -I -c "$0" 2>/dev/null; true',
    Path(layer.__file__).read_text(),
)


def run_job(
    job: Job,
    source: Path,
    config: RunnerConfig,
    cancel: Event | None = None,
    on_output: Callable[[bytes], object] | None = None,
) -> Result:
    """Run a job on a copy of a folder. Whatever goes wrong is in the Result."""

    def fetch(workspace: Workspace) -> None:
        copy_checkout(source, workspace.source, config.limits, skip=config.folder)

    return fetch_and_run(job, fetch, config, Control(cancel or Event(), on_output=on_output))


def fetch_and_run(
    job: Job, fetch: Callable[[Workspace], None], config: RunnerConfig, control: Control
) -> Result:
    def run() -> Result:
        limits = admit(job, config)
        with open_workspace(config.folder) as workspace:
            fetch(workspace)
            if config.executor == "slurm":
                return run_on_cluster(job, limits, workspace, config, control)
            with reserve_gpus(job.gpus, config, control) as devices:
                return run_here(job, limits, devices, workspace, config, control)

    result = as_result(run)
    environment = result.environment.model_copy(update={"runner": config.name, "executor": config.executor})
    return result.model_copy(update={"environment": environment})


def as_result(run: Callable[[], Result]) -> Result:
    try:
        return run()
    except NotRunError as error:
        return error.result()
    except Exception as error:
        log.exception("the runner failed")
        return RunnerError(f"{type(error).__name__}: {error}").result()


def run_here(
    job: Job,
    limits: Limits,
    devices: Sequence[Device],
    workspace: Workspace,
    config: RunnerConfig,
    control: Control,
) -> Result:
    executor = choose_executor(job, workspace, config)
    limits = fit_to_machine(limits, executor.enforceable(limits))
    run = _Run(job, limits, devices, workspace, config, control, executor)
    return run.after_listing(job.packages.releases_of if job.packages else ())


def choose_executor(job: Job, workspace: Workspace, config: RunnerConfig) -> Executor:
    if config.uses_containers:
        return Container(job.image or config.container.image or "", workspace, config)
    environment = config.environment(job.environment or "default")
    assert environment, "admit() refuses an unknown environment"
    return (
        Bare(environment, workspace)
        if config.executor == "none"
        else Bubblewrap(environment, workspace, config)
    )


@dataclass(frozen=True)
class _Run:
    job: Job
    limits: Limits
    devices: Sequence[Device]
    workspace: Workspace
    config: RunnerConfig
    control: Control
    executor: Executor
    numbers: "itertools.count[int]" = field(default_factory=itertools.count)

    def after_listing(self, names: Sequence[str]) -> Result:
        releases: dict[str, tuple[str, ...]] = {}
        for name in names:
            self.control.on_phase("setup")
            setup_cache.make_folders(folder := self.workspace.folder / f"releases-{name}")
            listed = self._at_the_index(packages.listing_command(name))._build(folder)
            if listed.status not in ("finished", SetupError.status):
                return listed
            if not (found := packages.releases_in(listed.log)):
                reason = f"the runner's package index lists no release of {name} for the job's Python"
                return listed.model_copy(update={"status": SetupError.status, "reason": reason})
            releases[name] = found
        return self._after_setup().model_copy(update={"releases": releases})

    def _after_setup(self) -> Result:
        if not self.job.setup:
            return self._after_pins({})
        self.control.on_phase("setup")
        started, source = time.monotonic(), self.workspace.source
        with self._built(source, self.job.setup.inputs) as (folder, cached, failure):
            if failure:
                return failure
            overlay(folder / "source", source, self.config.limits)
            overlay(folder / "home", self.workspace.home, self.config.limits)
            record = SetupRun(cached=cached, seconds=round(time.monotonic() - started, 3))
            return self._after_pins({"setup": folder / "setup"}).model_copy(update={"setup": record})

    def _after_pins(self, folders: Mapping[str, Path]) -> Result:
        if not (pins := self.job.packages and self.job.packages.pins):
            return self._command(folders)
        self.control.on_phase("setup")
        packages.write_stubs(stubs := self.workspace.folder / "stubs", folders.get("setup"))
        with self._at_the_index(packages.install_command(pins))._built(stubs, ()) as (folder, _, failure):
            if failure and failure.status == SetupError.status:
                reason = f"pip could not install {' '.join(packages.exactly(pins))} from wheels"[:2_000]
                return failure.model_copy(update={"status": "not_installed", "reason": reason})
            return failure or self._command({**folders, "packages": next(folder.glob(packages.INSTALLED))})

    def _command(self, folders: Mapping[str, Path]) -> Result:
        source = self.workspace.source
        if self.job.script is not None:
            make_room(source, SCRIPT_NAME).write_text(self.job.script, encoding="utf-8")
        for mount in self.job.mounts:
            if mount.link:
                make_room(source, mount.link).symlink_to(mount.path)
        found = self._take_inventory(folders) if self.job.packages else packages.Inventory()
        if self.job.packages and (lacking := found.lacking(self.job.packages.pins)):
            self.control.pause(0)
            reason = f"the job's Python would not load {lacking[0]}: a folder of the source may hide it"
            return Result(status="not_installed", reason=reason)
        self.control.on_phase("running")
        cap = {"TRAINMEDIC_GPU_MEMORY": str(self.job.gpu_memory_bytes)} if self.job.gpu_memory_bytes else {}
        own = {"source": source, "home": self.workspace.home}
        result = self._step(self.job.command, cap, own, folders, self.limits, network=False)
        is_its_python = found.python == result.environment.python
        return result.model_copy(update={"installed": found.installed if is_its_python else ()})

    def _at_the_index(self, command: tuple[str, ...]) -> "_Run":
        """A set-up step with the network, and with nothing of the job: no variable, mount or GPU."""
        setup = Setup(commands=(command,), network=True)
        job = self.job.model_copy(update={"setup": setup, "variables": {}, "mounts": ()})
        variables = self.config.set_variables | packages.pip_variables(self.config.package_index or "")
        config = self.config.model_copy(update={"set_variables": variables, "setup_network": True})
        return replace(self, job=job, devices=(), config=config)

    def _take_inventory(self, folders: Mapping[str, Path]) -> packages.Inventory:
        (home := self.workspace.folder / "inventory").mkdir()
        shown = {**folders, "source": self.workspace.source}
        limits = self.limits.model_copy(update={"seconds": _INVENTORY_SECONDS, "silence_seconds": None})
        replace(self, devices=())._step(packages.INVENTORY, {}, {"home": home}, shown, limits, network=False)
        return packages.read_inventory(home)

    @contextmanager
    def _built(self, source: Path, patterns: Sequence[str]) -> Iterator[tuple[Path, bool, Result | None]]:
        """What the set-up step has made, whether that is from the cache, and its result if it failed."""
        inputs = setup_cache.find_inputs(source, patterns)
        # What is compiled depends on the card that the compiler found.
        cards = sorted({device.card.name for device in self.devices})
        surroundings = repr((self.executor.identity(), cards, self.config.set_variables, _MAKE_LAYER))
        key = setup_cache.cache_key(self.job, source, inputs, surroundings)
        with setup_cache.open_entry(key, self.config, self.control) as entry:
            failure = None
            if not (cached := entry.is_complete):
                entry.begin(source, inputs)
                if (result := self._build(entry.folder)).passed:
                    entry.complete()
                else:
                    failure = result
            yield entry.folder, cached, failure

    def _build(self, folder: Path) -> Result:
        """The result of the first command that fails, or else of the last."""
        setup = self.job.setup
        assert setup
        deadline = time.monotonic() + (setup.seconds or self.config.limits.seconds)
        folders = {name: folder / name for name in setup_cache.FOLDERS}
        # The job's own limits are not meant for a compiler, so the owner's hold.
        most = admit(self.job.model_copy(update={"limits": Limits()}), self.config)
        most = fit_to_machine(most, self.executor.enforceable(most))
        disk = self.config.limits.disk + folder_bytes([folder])
        for number, command in enumerate((_MAKE_LAYER, *setup.commands)):
            left = {
                "seconds": max(0.001, deadline - time.monotonic()),
                "disk_bytes": max(MIB, disk - folder_bytes([folder])),
            }
            limits = most.model_copy(update={**left, "silence_seconds": None})
            result = self._step(command, {"PIP_NO_CACHE_DIR": "1"}, folders, {}, limits, setup.network)
            if result.status != "finished":
                return result
            if not result.passed:
                how = f"passed its limit on {result.stopped_by}" if result.stopped_by else "failed"
                reason = f"command {max(1, number)} of the set-up step {how}"
                return result.model_copy(update={"status": SetupError.status, "reason": reason})
        return result

    def _step(
        self,
        command: Sequence[str],
        variables: Mapping[str, str],
        writable: Mapping[str, Path],
        read_only: Mapping[str, Path],
        limits: Limits,
        network: bool,
    ) -> Result:
        name = f"{self.workspace.folder.name}-{next(self.numbers)}"
        scratch = {part: self.workspace.folder / name / part for part in ("tmp", "notes", "tools")}
        for folder in scratch.values():
            folder.mkdir(parents=True)
        step = Step(
            name=name,
            command=command,
            variables={**variables, **self.job.variables, **self.config.set_variables},
            folders={**scratch, **writable, **read_only},
            writable=("tmp", "notes", *writable),
            mounts={mount.path: allowed_mount(mount.path, self.config) for mount in self.job.mounts},
            devices=self.devices,
            limits=limits,
            network=network,
        )
        result = run_step(step, self.executor, self.control, secret_values(self.config.set_variables.items()))
        remove_tree(self.workspace.folder / name)
        return result
