"""A Docker or Podman container. The engine sets the limits, and the runner checks them first."""

import json
import os
import re
import subprocess
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from bot.runner.cgroups import cgroup_of
from bot.runner.config import RunnerConfig
from bot.runner.errors import RefusedError, RunnerError
from bot.runner.executors.base import INSIDE, Box, Step, ask, spawn
from bot.runner.executors.gpu_nodes import load_uvm
from bot.runner.protocol import Limits
from bot.runner.workspace import Workspace, undo

_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "FTP_PROXY", "ALL_PROXY")
_ENDING_SECONDS = 30
_ROOTLESS_GPUS = (
    "Rootless Docker reaches a GPU only after "
    "`sudo nvidia-ctk config --set nvidia-container-cli.no-cgroups --in-place`"
)


class Container:
    def __init__(self, image: str, workspace: Workspace, config: RunnerConfig) -> None:
        self._workspace, self._config = workspace, config
        self._engine = [config.executor, *config.container.engine_options]
        self._is_podman = config.executor == "podman"
        # An image is never pulled for a job: what runs is what the owner has put on the machine.
        found = json.loads(self._ask(f"find the image {image} (pull it first)", "image", "inspect", image))[0]
        self._image_id = str(found["Id"])
        self._image_variables = dict(entry.partition("=")[::2] for entry in found["Config"].get("Env") or ())
        self._image_volumes = sorted(found["Config"].get("Volumes") or ())
        about = "{}" if self._is_podman else self._ask("describe itself", "info", "--format={{json .}}")
        modes = json.loads(about).get("SecurityOptions") or ()
        self._is_rootless_docker = "name=rootless" in modes
        if "name=userns" in modes and "--userns=host" not in "=".join(config.container.run_options):
            raise RunnerError(
                "Docker's userns-remap would run a job as a user who cannot write the job's folders: add "
                '"--userns=host" to `container.run_options`, or use rootless Docker'
            )

    def enforceable(self, limits: Limits) -> Collection[str]:
        return {"memory_bytes", "shm_bytes", "processes"}

    def identity(self) -> str:
        return self._image_id

    def paths(self, step: Step) -> Mapping[str, str]:
        return INSIDE

    def variables(self) -> Mapping[str, str]:
        return {"PATH": "/usr/local/bin:/usr/bin:/bin", **self._image_variables}

    @contextmanager
    def start(self, step: Step, command: Sequence[str]) -> Iterator["subprocess.Popen[bytes]"]:
        # Docker's daemon loads the module itself, if it is root.
        if step.devices and (self._is_podman or self._is_rootless_docker):
            load_uvm()
        at_once = ["--time=0"] if self._is_podman else []
        remove = [*self._engine, "rm", "--force", "--volumes", *at_once, step.name]
        self._workspace.remember_undo(remove)
        with spawn(self.run_command(step, command), _engine_variables(), self._workspace.folder) as process:
            try:
                yield process
            except BaseException as error:
                # The engine may not have made the container yet, and would do so after its removal.
                undo(remove)
                process.kill()
                process.wait(_ENDING_SECONDS)
                if self._is_rootless_docker and re.search("nvidia-container-cli.*(cgroup|bpf)", str(error)):
                    raise RunnerError(f"{str(error).rstrip()}. {_ROOTLESS_GPUS}") from None
                raise
            finally:
                undo(remove)
                process.kill()

    def confine(self, step: Step, process: "subprocess.Popen[bytes]") -> Box:
        pid = int(self._ask("inspect the container", "inspect", "--format={{.State.Pid}}", step.name))
        cgroup = cgroup_of(pid)
        for what, held, asked in (
            ("memory", cgroup.memory_limit(), step.limits.memory_bytes),
            ("processes", cgroup.process_limit(), step.limits.processes),
        ):
            if asked and (held is None or held > asked):
                raise RefusedError(
                    f"{self._engine[0]} did not enforce the limit on {what}: "
                    "it must run on this machine and, if rootless, under its user's systemd on cgroup v2"
                )
        return Box(pid, cgroup, Path(f"/proc/{pid}/root/dev/shm"))

    def run_command(self, step: Step, command: Sequence[str]) -> list[str]:
        limits, settings = step.limits, self._config.container
        options = [
            *(f"--name={step.name}", "--rm", "--interactive", "--pull=never", "--log-driver=none"),
            *("--read-only", "--cap-drop=ALL", "--security-opt=no-new-privileges", "--hostname=localhost"),
            f"--network={settings.network if step.network else 'none'}",
            # Under rootless Docker, 0 is the runner's user, and any other id is a subordinate one.
            "--user=0:0" if self._is_rootless_docker else f"--user={os.getuid()}:{os.getgid()}",
            *(f"--memory={limits.memory_bytes}", f"--memory-swap={limits.memory_bytes}"),
            *(f"--shm-size={limits.shm_bytes}", f"--pids-limit={limits.processes}"),
            *(f"--workdir={INSIDE['source']}", f"--entrypoint={command[0]}"),
        ]
        for name, folder in step.folders.items():
            options.append(f"--volume={folder}:{INSIDE[name]}:{'rw' if name in step.writable else 'ro'}")
        options += [f"--volume={real}:{path}:ro" for path, real in step.mounts.items()]
        uuids = [device.uuid for device in step.devices]
        if self._is_podman:
            options += ["--http-proxy=false", "--image-volume=ignore"]
            options += ["--userns=keep-id"] if os.getuid() else []
            options += [f"--device=nvidia.com/gpu={uuid}" for uuid in uuids]
        else:
            # Docker hands on its client's proxies, passwords and all, unless they are set.
            options += [f"--env={name}=" for proxy in _PROXIES for name in (proxy, proxy.lower())]
            # An image's volume would be a place to write that the disk limit does not see.
            taken = {*INSIDE.values(), *step.mounts}
            options += [f"--tmpfs={path}" for path in self._image_volumes if path not in taken]
            options += ["--gpus", f'"device={",".join(uuids)}"'] if uuids else []
        if not uuids:
            # CUDA images ask for every GPU, and get them where NVIDIA's runtime is the default.
            options.append("--env=NVIDIA_VISIBLE_DEVICES=void")
        return [*self._engine, "run", *options, *settings.run_options, self._image_id, *command[1:]]

    def _ask(self, purpose: str, *arguments: str) -> str:
        return ask(purpose, [*self._engine, *arguments], _engine_variables())


def _engine_variables() -> dict[str, str]:
    """For the engine's own command. The container gets none of them."""
    return {name: value for name, value in os.environ.items() if not name.startswith("TRAINMEDIC_")}
