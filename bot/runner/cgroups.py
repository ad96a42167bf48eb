"""Limits and counters of the kernel's control groups, v1 and v2.

Nothing outside the runner's own cgroup is ever written: each job gets a child of it.
"""

import os
import signal
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.runner.errors import RunnerError

PROC = Path("/proc")
_UNLIMITED = 2**60
RUNNER_LEAF = "trainmedic-runner"
_EMPTYING_SECONDS = 30


@dataclass(frozen=True)
class Cgroup:
    """A folder for each controller. Under v2 the two are the same."""

    memory: Path | None = None
    pids: Path | None = None

    @property
    def folders(self) -> list[Path]:
        return sorted({folder for folder in (self.memory, self.pids) if folder})

    def child(self, name: str) -> "Cgroup":
        return Cgroup(self.memory and self.memory / name, self.pids and self.pids / name)

    def create(self, memory_bytes: int | None, processes: int | None) -> None:
        for folder in self.folders:
            folder.mkdir(exist_ok=True)
        if self.memory and memory_bytes:
            if (self.memory / "memory.max").exists():
                (self.memory / "memory.max").write_text(str(memory_bytes))
                no_swap = {"memory.swap.max": 0}
            else:
                (self.memory / "memory.limit_in_bytes").write_text(str(memory_bytes))
                no_swap = {"memory.memsw.limit_in_bytes": memory_bytes, "memory.swappiness": 0}
            for name, value in no_swap.items():
                if (self.memory / name).exists():
                    (self.memory / name).write_text(str(value))
        if self.pids and processes:
            (self.pids / "pids.max").write_text(str(processes))

    def add(self, pids: Iterable[int]) -> None:
        for pid in pids:
            for folder in self.folders:
                (folder / "cgroup.procs").write_text(str(pid))

    def members(self) -> set[int]:
        return {int(pid) for folder in self.folders for pid in _read(folder, "cgroup.procs").split()} - {0}

    def remove(self) -> None:
        """Kill whatever is in it, and remove it."""
        deadline = time.monotonic() + _EMPTYING_SECONDS
        while any(folder.exists() for folder in self.folders):
            if time.monotonic() > deadline:
                raise RunnerError(f"processes in {self.folders[0]} do not end: a driver may be stuck")
            for pid in self.members():
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            for folder in self.folders:
                try:
                    folder.rmdir()
                except OSError:
                    time.sleep(0.01)

    def own_bytes(self) -> int | None:
        """What cannot be given back under pressure: anonymous and shared memory."""
        stat = _table(self.memory, "memory.stat")
        for private, shared in (("total_rss", "total_shmem"), ("anon", "shmem")):
            if private in stat:
                return stat[private] + stat.get(shared, 0)
        return None

    def cache_bytes(self) -> int:
        """The rest of what the cgroup is charged for: the file cache and the kernel's own memory."""
        stat = _table(self.memory, "memory.stat")
        kernel = stat.get("kernel") or _number(self.memory, "memory.kmem.usage_in_bytes") or 0
        return (
            stat.get("total_cache", stat.get("file", 0))
            - stat.get("total_shmem", stat.get("shmem", 0))
            + kernel
        )

    def has_reached_its_limit(self) -> bool:
        peak, limit = self.charged_peak_bytes(), self.memory_limit()
        return bool(
            _table(self.memory, "memory.events").get("oom") or (peak and limit and peak > 0.95 * limit)
        )

    def charged_peak_bytes(self) -> int | None:
        return _number(self.memory, "memory.peak", "memory.max_usage_in_bytes")

    def oom_kills(self) -> int | None:
        events = _table(self.memory, "memory.events") or _table(self.memory, "memory.oom_control")
        return events.get("oom_kill")

    def refused_forks(self) -> int:
        return _table(self.pids, "pids.events").get("max", 0)

    def memory_limit(self) -> int | None:
        return _tightest(self.memory, "memory.max", "memory.limit_in_bytes")

    def process_limit(self) -> int | None:
        return _tightest(self.pids, "pids.max")


def cgroup_of(pid: int | str = "self", proc: Path = PROC) -> Cgroup:
    """The cgroup that a process is in. A controller that is not mounted or not enabled there is None."""
    return _mounted(_paths(pid, proc), proc)


def unified_path(proc: Path = PROC) -> Path | None:
    """This process's place in the hierarchy, on a machine that has only v2."""
    paths = _paths("self", proc)
    return None if {"memory", "pids"} & set(paths) else paths.get("")


def _paths(pid: int | str, proc: Path) -> dict[str, Path]:
    """By controller. That of v2 has no name."""
    paths: dict[str, Path] = {}
    for line in _read(proc / str(pid), "cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        paths |= dict.fromkeys(controllers.split(","), Path(path))
    return paths


def _mounted(paths: Mapping[str, Path], proc: Path) -> Cgroup:
    found = {}
    for line in _read(proc / "self", "mountinfo").splitlines():
        mount, _, filesystem = line.partition(" - ")
        root, point = mount.split()[3:5]
        kind, *_, options = filesystem.split()
        for controller in ("memory", "pids") if kind in ("cgroup", "cgroup2") else ():
            member = paths.get(controller if kind == "cgroup" else "")
            if member and member.is_relative_to(root):
                folder = point / member.relative_to(root)
                held = options.split(",") if kind == "cgroup" else _read(folder, "cgroup.controllers").split()
                if controller in held:
                    found[controller] = folder
    return Cgroup(**found)


def parent_for_jobs(proc: Path = PROC) -> Cgroup:
    """The controllers of the runner's own cgroup under which it can make children with limits."""
    paths = _paths("self", proc).items()
    own = _mounted({name: path.parent if path.name == RUNNER_LEAF else path for name, path in paths}, proc)
    return Cgroup(_delegated(own.memory, "memory"), _delegated(own.pids, "pids"))


def _delegated(folder: Path | None, controller: str) -> Path | None:
    if folder is None or not os.access(folder, os.W_OK):
        return None
    control = folder / "cgroup.subtree_control"
    if not control.exists() or controller in control.read_text().split():
        return folder
    # Under v2 a cgroup has either processes or limited children, so the runner steps into a leaf. That is
    # only its business if it is alone there, as it is in a unit with Delegate=yes.
    if set(_read(folder, "cgroup.procs").split()) - {str(os.getpid())}:
        return None
    try:
        (folder / RUNNER_LEAF).mkdir(exist_ok=True)
        (folder / RUNNER_LEAF / "cgroup.procs").write_text(str(os.getpid()))
        control.write_text(f"+{controller}")
    except OSError:
        return None
    return folder


def _read(folder: Path | None, name: str) -> str:
    try:
        return (folder / name).read_text() if folder else ""
    except OSError:
        return ""


def _number(folder: Path | None, *names: str) -> int | None:
    return next((int(text) for name in names if (text := _read(folder, name).strip()).isdigit()), None)


def _table(folder: Path | None, name: str) -> dict[str, int]:
    return {key: int(value) for key, value in map(str.split, _read(folder, name).splitlines())}


def _tightest(folder: Path | None, *names: str) -> int | None:
    limits = [_number(level, *names) for level in (folder, *folder.parents)] if folder else []
    return min((limit for limit in limits if limit and limit < _UNLIMITED), default=None)
