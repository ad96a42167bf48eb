"""Getting a cgroup in which jobs can be limited.

Under cgroup v2, a process that shares its systemd unit with others has none, as in a terminal or in a job
of GitHub's runner. It then moves itself, and nothing else, to a transient scope that ends with it.
"""

import logging
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.runner.cgroups import PROC, RUNNER_LEAF, Cgroup, parent_for_jobs, unified_path
from bot.runner.errors import RunnerError
from bot.runner.executors.base import ask

log = logging.getLogger(__name__)
_MOVING_SECONDS = 30
_DELEGATE = (
    "Run it in a systemd unit with Delegate=yes, on cgroup v2. "
    f"If other programs share the unit, add DelegateSubgroup={RUNNER_LEAF} (systemd 254 or later)"
)
# What an owner confines a unit with, and what systemd shows for it when it is not set.
_UNCONFINED = {
    **dict.fromkeys(("MemoryMax", "MemoryHigh", "CPUQuotaPerSecUSec"), "infinity"),
    **dict.fromkeys(("AllowedCPUs", "IPAddressDeny", "RestrictNetworkInterfaces"), ""),
    "DevicePolicy": "auto",
    "DeviceAllow": "",
}


@dataclass(frozen=True)
class Delegation:
    parent: Cgroup
    # Why a controller is missing, and what its owner can do. Empty if none is.
    remedy: str = ""


def delegation(proc: Path = PROC) -> Delegation:
    parent, path = parent_for_jobs(proc), unified_path(proc)
    if not parent.folders and path and path.suffix in (".service", ".scope") and not _is_own_scope(path):
        try:
            _check_may_leave(path)
            _move_to_scope(proc)
        except RunnerError as error:
            return Delegation(parent, str(error))
        parent = parent_for_jobs(proc)
    if parent.memory and parent.pids:
        return Delegation(parent)
    return Delegation(parent, f"The runner has no cgroup of its own. {_DELEGATE}")


def lingering_remedy(proc: Path = PROC) -> str | None:
    """If this process has a scope only because its user is logged in, what gives a service one too."""
    path = unified_path(proc)
    return _enable_lingering() if path and _is_own_scope(path) and not _has_lasting_manager() else None


def _check_may_leave(path: Path) -> None:
    """A scope lies outside the unit, and must not be a way out of what the owner has set there."""
    user = os.getuid()
    manager, units = "--system", path.parts[1:]
    if f"user@{user}.service" in units:
        manager, units = "--user", units[units.index(f"user@{user}.service") + 1 :]
    kept = ("user.slice", f"user-{user}.slice") if user else ("system.slice",)
    for unit in (unit for unit in units if unit not in kept):
        # Any other KillMode stops a service by its cgroup, and would miss a process that has left it.
        expected = _UNCONFINED | ({"KillMode": "process"} if unit.endswith(".service") else {})
        show = ["systemctl", manager, "show", f"--property={','.join(expected)}", "--", unit]
        for line in _systemd(f"read the settings of {unit}", show).splitlines():
            name, _, value = line.partition("=")
            # A lone "~" is a list of what to deny, with nothing in it.
            if name in expected and value.removeprefix("~") != expected[name]:
                raise RunnerError(f"{unit} has {line}, which would not hold outside it. {_DELEGATE}")
    if f"user-{user}.slice" not in path.parts and not _has_lasting_manager():
        raise RunnerError(f"The runner has no cgroup of its own in {path.name}. {_enable_lingering()}")


def _move_to_scope(proc: Path) -> None:
    # `systemd-run --scope` makes the same call, but only for a program that it then starts.
    call = [
        *("busctl", "--user" if os.getuid() else "--system", "call", "org.freedesktop.systemd1"),
        *("/org/freedesktop/systemd1", "org.freedesktop.systemd1.Manager", "StartTransientUnit"),
        *("ssa(sv)a(sa(sv))", _scope(), "fail", "3", "PIDs", "au", "1", str(os.getpid())),
        *("Delegate", "b", "true", "CollectMode", "s", "inactive-or-failed", "0"),
    ]
    _systemd("get a scope from systemd, which takes the package dbus-user-session", call)
    deadline = time.monotonic() + _MOVING_SECONDS
    while not ((path := unified_path(proc)) and _is_own_scope(path)):
        if time.monotonic() > deadline:
            raise RunnerError(f"systemd did not move the runner to {_scope()}. {_DELEGATE}")
        time.sleep(0.02)
    log.info("moved to the transient systemd unit %s, so that jobs can be limited", _scope())


def _has_lasting_manager() -> bool:
    """Without lingering, a user's systemd and its scopes end at the last logout."""
    show = ["loginctl", "show-user", "--property=Linger", "--value", str(os.getuid())]
    try:
        return os.getuid() == 0 or _systemd("see the user", show).strip() == "yes"
    except RunnerError:
        return False


def _enable_lingering() -> str:
    return f"Run `sudo loginctl enable-linger {os.getuid()}`, so that systemd gives one without a login"


def _scope() -> str:
    return f"trainmedic-{os.getpid()}.scope"


def _is_own_scope(path: Path) -> bool:
    return _scope() in path.parts


def _systemd(purpose: str, command: Sequence[str]) -> str:
    # A service is not told where its user's systemd listens.
    variables = {"PATH": os.environ.get("PATH", os.defpath), "XDG_RUNTIME_DIR": f"/run/user/{os.getuid()}"}
    try:
        return ask(purpose, command, variables)
    except RunnerError as error:
        raise RunnerError(f"{str(error).rstrip()}. {_DELEGATE}") from None
