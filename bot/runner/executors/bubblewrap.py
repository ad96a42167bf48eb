"""The default sandbox: new namespaces, no network, and of the machine only its programs and libraries."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import psutil

from bot.runner.admission import check_nothing_private
from bot.runner.config import RunnerConfig
from bot.runner.errors import RunnerError
from bot.runner.executors.bare import Bare
from bot.runner.executors.base import INSIDE, Box, Step
from bot.runner.executors.gpu_nodes import load_uvm, nodes_of
from bot.runner.processes import descendants
from bot.runner.protocol import Limits
from bot.runner.workspace import Workspace

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
# Never all of /etc: it holds keys, and the credentials of package indexes.
_SETTINGS = (
    *("/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/localtime"),
    *("/etc/os-release", "/etc/fonts", "/sys/devices/system/cpu", "/sys/devices/system/node"),
)
_FOR_THE_NETWORK = (
    *("/etc/resolv.conf", "/etc/nsswitch.conf", "/etc/ssl/certs"),
    *("/etc/pki/tls/certs", "/etc/pki/ca-trust"),
)
_FOR_GPUS = ("/sys/bus", "/sys/class", "/sys/devices", "/sys/module")
APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
# AppArmor lets the namespace be made, and then denies whatever bwrap first does with its rights there.
_DENIED = re.compile(r"bwrap: (setting up [ug]id map: Permission denied|loopback: .*Operation not permitted)")
_ENDING_SECONDS = 30


class Bubblewrap(Bare):
    def __init__(self, environment: Path, workspace: Workspace, config: RunnerConfig) -> None:
        super().__init__(environment, workspace)
        if (program := shutil.which("bwrap")) is None:
            raise RunnerError(
                "bubblewrap is not installed on the runner: install it (apt install bubblewrap)"
            )
        self._program = program
        self._shown = sorted({*config.system_folders, environment, *_interpreters(environment)})
        check_nothing_private([*map(Path, _SYSTEM), *self._shown], config)

    def enforceable(self, limits: Limits) -> Collection[str]:
        return {*super().enforceable(limits), *(["shm_bytes"] if "--size" in _options(self._program) else [])}

    def paths(self, step: Step) -> Mapping[str, str]:
        return INSIDE

    @contextmanager
    def start(self, step: Step, command: Sequence[str]) -> Iterator["subprocess.Popen[bytes]"]:
        if step.devices:
            load_uvm()
        try:
            with super().start(step, command) as process:
                yield process
        except RunnerError as error:
            if not _is_denied_by_apparmor(str(error)):
                raise
            raise RunnerError(f"{str(error).rstrip()}. {apparmor_remedy(self._program)}") from None

    def confine(self, step: Step, process: "subprocess.Popen[bytes]") -> Box:
        if not (inner := descendants(process)):
            raise RunnerError("the sandbox ended before the job began")
        return replace(super().confine(step, process), shm=Path(f"/proc/{inner[-1].pid}/root/dev/shm"))

    def _wrap(self, step: Step, command: Sequence[str]) -> Sequence[str]:
        options = [
            "--unshare-all",
            "--unshare-user",
            "--die-with-parent",
            "--new-session",
            "--cap-drop",
            "ALL",
        ]
        options += ["--disable-userns"] if "--disable-userns" in _options(self._program) else []
        options += ["--share-net"] if step.network else []
        options += ["--hostname", "localhost", "--proc", "/proc", "--dev", "/dev"]
        options += ["--size", str(step.limits.shm_bytes)] if step.limits.shm_bytes else []
        options += ["--tmpfs", "/dev/shm"]
        for mount in self._mounts(step):
            options += mount
        options += ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", INSIDE["source"]]
        return [self._program, *options, "--", *command]

    def _mounts(self, step: Step) -> Iterator[tuple[str, str, str]]:
        for name, folder in step.folders.items():
            yield "--bind" if name in step.writable else "--ro-bind", str(folder), INSIDE[name]
        for path in _SYSTEM:
            if Path(path).is_symlink():
                yield "--symlink", str(Path(path).readlink()), path
            else:
                yield "--ro-bind-try", path, path
        for path in (
            *_SETTINGS,
            *(_FOR_THE_NETWORK if step.network else ()),
            *(_FOR_GPUS if step.devices else ()),
        ):
            yield "--ro-bind-try", path, path
        for name, text in _own_settings(step.network).items():
            (step.folders["tools"] / name).write_text(text)
            yield "--ro-bind", str(step.folders["tools"] / name), f"/etc/{name}"
        for folder in self._shown:
            if not any(folder.is_relative_to(system) for system in _SYSTEM):
                yield "--ro-bind", str(folder), str(folder)
        for path, real in step.mounts.items():
            yield "--ro-bind", str(real), path
        for node in nodes_of(step.devices) if step.devices else ():
            yield "--dev-bind-try", str(node), f"/dev/{node.name}"

    def _kill(self, process: "subprocess.Popen[bytes]") -> None:
        # The first child is the namespace's process 1. The kernel lets it end only after all the others.
        for first in descendants(process)[:1]:
            with suppress(psutil.Error, subprocess.TimeoutExpired):
                first.kill()
                process.wait(_ENDING_SECONDS)
        process.kill()


def apparmor_remedy(program: str) -> str:
    profile = f'abi <abi/4.0>, profile bwrap "{Path(program).resolve()}" flags=(unconfined) {{ userns, }}'
    return (
        "AppArmor restricts user namespaces here, as Ubuntu does since 24.04. Allow them for bubblewrap: "
        f"`echo {shlex.quote(profile)} | sudo tee /etc/apparmor.d/bwrap "
        "&& sudo apparmor_parser --replace /etc/apparmor.d/bwrap`"
    )


def _is_denied_by_apparmor(said: str) -> bool:
    with suppress(OSError):
        return bool(_DENIED.search(said)) and APPARMOR_SWITCH.read_text().strip() == "1"
    return False


def _own_settings(network: bool) -> dict[str, str]:
    hosts = Path("/etc/hosts")
    return {
        "passwd": f"job:x:{os.getuid()}:{os.getgid()}::{INSIDE['home']}:/bin/sh\n",
        "group": f"job:x:{os.getgid()}:\n",
        "hosts": hosts.read_text() if network and hosts.exists() else "127.0.0.1 localhost\n",
    }


def _interpreters(environment: Path) -> Iterator[Path]:
    """The installation that a virtual environment was made from, by the name it uses and by its real one."""
    with suppress(OSError):
        if home := re.search(r"^home *= *(/.+)$", (environment / "pyvenv.cfg").read_text(), re.MULTILINE):
            for prefix in (
                Path(home[1].strip()).parent,
                (environment / "bin/python").resolve().parent.parent,
            ):
                if prefix != Path("/") and any(prefix.glob("lib*/python*/os.py")):
                    yield prefix


@cache
def _options(program: str) -> frozenset[str]:
    usage = subprocess.run([program, "--help"], capture_output=True, text=True, check=False).stdout
    return frozenset(re.findall(r"--[\w-]+", usage))
