"""No isolation: the job is a child of the runner, with its rights. The limits still hold."""

import hashlib
import os
import signal
import subprocess
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from bot.runner.cgroups import cgroup_of
from bot.runner.errors import RunnerError
from bot.runner.executors.base import Box, Step, spawn
from bot.runner.executors.delegation import delegation
from bot.runner.processes import descendants, kill_marked, kill_tree
from bot.runner.protocol import MIB, Limits
from bot.runner.workspace import Workspace

# A Slurm job is given this much on top of its limit, for the instruments.
INSTRUMENTS_BYTES = 128 * MIB
_SYSTEM_PATH = "/usr/local/cuda/bin:/usr/local/bin:/usr/bin:/bin"


class Bare:
    def __init__(self, environment: Path, workspace: Workspace) -> None:
        if not environment.is_dir():
            raise RunnerError(f"the runner's environment {environment} is not a folder")
        self._environment, self._workspace = environment, workspace
        self._parent = delegation().parent

    def enforceable(self, limits: Limits) -> Collection[str]:
        around, asked = cgroup_of().memory_limit(), limits.memory_bytes
        is_held_around = bool(around and asked and around <= asked + INSTRUMENTS_BYTES + MIB)
        held = {"memory_bytes": self._parent.memory or is_held_around, "processes": self._parent.pids}
        return {name for name, holds in held.items() if holds}

    def identity(self) -> str:
        packages = sorted(path.name for path in self._environment.glob("lib/python*/*-packages/*.dist-info"))
        python = (self._environment / "bin" / "python").resolve()
        return hashlib.sha256(
            f"{type(self).__name__} {self._environment} {python} {packages}".encode()
        ).hexdigest()

    def paths(self, step: Step) -> Mapping[str, str]:
        return {name: str(folder) for name, folder in step.folders.items()}

    def variables(self) -> Mapping[str, str]:
        return {"PATH": f"{self._environment / 'bin'}:{_SYSTEM_PATH}"}

    @contextmanager
    def start(self, step: Step, command: Sequence[str]) -> Iterator["subprocess.Popen[bytes]"]:
        cgroup = self._parent.child(step.name)
        self._workspace.remember_cgroup(cgroup)
        try:
            cgroup.create(step.limits.memory_bytes, step.limits.processes)
            with spawn(self._wrap(step, command), {}, step.folders["source"]) as process:
                try:
                    yield process
                finally:
                    self._kill(process)
        finally:
            cgroup.remove()

    def confine(self, step: Step, process: "subprocess.Popen[bytes]") -> Box:
        cgroup = self._parent.child(step.name)
        cgroup.add([process.pid, *(child.pid for child in descendants(process))])
        return Box(process.pid, cgroup, Path("/dev/shm"))

    def _wrap(self, step: Step, command: Sequence[str]) -> Sequence[str]:
        return command

    def _kill(self, process: "subprocess.Popen[bytes]") -> None:
        kill_tree(process)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        kill_marked(self._workspace.folder)
