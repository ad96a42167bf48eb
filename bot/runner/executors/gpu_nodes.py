"""The device nodes that CUDA opens."""

import logging
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.runner.errors import RunnerError
from bot.runner.executors.base import ask
from bot.runner.instruments.nvml import Device

log = logging.getLogger(__name__)
DEV = Path("/dev")
_SHARED = ("nvidiactl", "nvidia-uvm", "nvidia-uvm-tools", "dxg")
_LOAD_UVM = ("nvidia-modprobe", "-u", "-c=0")


def nodes_of(devices: Sequence[Device]) -> Iterator[Path]:
    """Not all of them exist: WSL has only dxg."""
    own = (f"nvidia{device.minor}" for device in devices if device.minor is not None)
    return (DEV / name for name in (*_SHARED, *own))


def load_uvm() -> None:
    """After a boot, the first CUDA program runs NVIDIA's setuid helper for this. In a sandbox it cannot."""
    if (DEV / "nvidia-uvm").exists() or not (DEV / "nvidiactl").exists():
        return
    command, why = " ".join(_LOAD_UVM), f"{_LOAD_UVM[0]} did not make it"
    log.warning("/dev/nvidia-uvm is missing, as after a boot: running `%s`", command)
    try:
        ask("make it", _LOAD_UVM, {"PATH": os.environ.get("PATH", os.defpath)})
    except RunnerError as error:
        why = str(error).rstrip()
    if not (DEV / "nvidia-uvm").exists():
        raise RunnerError(
            f"CUDA needs /dev/nvidia-uvm, which is missing ({why}). Install {_LOAD_UVM[0]}, "
            f"and run `sudo {command}` after each boot"
        )
