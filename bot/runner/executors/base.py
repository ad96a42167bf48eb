"""What an executor is given, and what it must do."""

import subprocess
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from bot.runner.cgroups import Cgroup
from bot.runner.errors import RunnerError
from bot.runner.instruments.nvml import Device
from bot.runner.protocol import Limits

_ANSWER_SECONDS = 60
# Where a sandbox shows the folders of a step, whatever they are called outside.
INSIDE = {
    "source": "/job/source",
    "home": "/job/home",
    "setup": "/job/setup",
    "packages": "/job/packages",
    "notes": "/job/notes",
    "tools": "/job/tools",
    "tmp": "/tmp",
}


@dataclass(frozen=True)
class Step:
    """One command in one fresh sandbox."""

    name: str
    command: Sequence[str]
    variables: Mapping[str, str]
    # By their keys in INSIDE.
    folders: Mapping[str, Path]
    writable: Collection[str]
    # From the path that the job uses to the real one.
    mounts: Mapping[str, Path]
    devices: Sequence[Device]
    limits: Limits
    network: bool


@dataclass(frozen=True)
class Box:
    """A sandbox that has started and waits for the word."""

    pid: int
    # Only if the sandbox is alone in it.
    cgroup: Cgroup
    shm: Path


class Executor(Protocol):
    def enforceable(self, limits: Limits) -> Collection[str]:
        """Which of memory_bytes, shm_bytes and processes hold here."""

    def identity(self) -> str:
        """Changes when the environment or the image does, and a cached set-up with it."""

    def paths(self, step: Step) -> Mapping[str, str]:
        """What the step's folders are called inside."""

    def variables(self) -> Mapping[str, str]:
        """The environment that a job starts from."""

    def start(self, step: Step, command: Sequence[str]) -> AbstractContextManager["subprocess.Popen[bytes]"]:
        """Start the sandbox. Afterwards, none of its processes is left."""

    def confine(self, step: Step, process: "subprocess.Popen[bytes]") -> Box:
        """Put the limits on a sandbox that is ready, or see that they are on it."""


def spawn(command: Sequence[str], variables: Mapping[str, str], cwd: Path) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        command,
        env=variables,
        cwd=cwd,
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )


def ask(purpose: str, command: Sequence[str], variables: Mapping[str, str], stdin: str = "") -> str:
    """What an engine's or a scheduler's command prints. Raises RunnerError, which names the `purpose`."""
    try:
        answer = subprocess.run(
            command, input=stdin, env=variables, capture_output=True, text=True, timeout=_ANSWER_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RunnerError(f"{command[0]} could not {purpose}: {error}") from None
    if answer.returncode:
        raise RunnerError(f"{command[0]} could not {purpose}: {answer.stderr[-500:]}")
    return answer.stdout
