"""Choosing free GPUs. They are named by UUID, since CUDA and NVML number them differently."""

import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager

from bot.runner.config import RunnerConfig
from bot.runner.control import Control
from bot.runner.errors import RefusedError, RunnerError
from bot.runner.instruments import nvml
from bot.runner.workspace import private_folder, try_lock

# The driver and a desktop take a little of a card that nobody computes on.
_IDLE_SHARE = 0.1
_RETRY_SECONDS = 2


def offered_devices(config: RunnerConfig) -> list[nvml.Device]:
    return [device for device in _listed(config.gpus) if not device.is_split()]


def mig_problem(names: Collection[str] | None) -> str | None:
    """Why some of the named GPUs, or of all, are not used."""
    split = [device.uuid for device in _listed(names) if device.is_split()]
    if not (unused := split or [name for name in names or () if name.startswith("MIG-")]):
        return None
    return (
        f"MIG is not supported, so no job gets {', '.join(unused)}: the runner reserves, shows and measures "
        "only whole cards. Give it one, or turn MIG off with "
        f"`sudo nvidia-smi -i {','.join(split) or 'CARD'} -mig 0`"
    )


def _listed(names: Collection[str] | None) -> list[nvml.Device]:
    return [device for device in nvml.devices() if names is None or device.uuid in names]


@contextmanager
def reserve_gpus(count: int, config: RunnerConfig, control: Control) -> Iterator[list[nvml.Device]]:
    """Wait for idle GPUs, and keep them from the other runners that share this runner's folder."""
    devices = offered_devices(config) if count else []
    if count > len(devices):
        too_few = f"the job asks for {count} GPUs, and this runner has {len(devices)}"
        raise RefusedError(". ".join(filter(None, [too_few, mig_problem(config.gpus)])))
    deadline = time.monotonic() + config.limits.gpu_wait_seconds
    while True:
        with ExitStack() as locks:
            chosen: list[nvml.Device] = []
            for device in devices:
                if len(chosen) < count and _is_idle(device):
                    lock = (private_folder(config.folder / "gpus") / device.uuid).open("a")
                    if try_lock(locks.enter_context(lock)):
                        chosen.append(device)
            if len(chosen) == count:
                yield chosen
                return
        if time.monotonic() >= deadline:
            raise RunnerError(f"the job needs {count} free GPUs, and only {len(chosen)} came free in time")
        control.on_phase("waiting")
        control.pause(_RETRY_SECONDS)


def _is_idle(device: nvml.Device) -> bool:
    used, total = device.used_bytes(), device.card.total_bytes
    return not device.processes() and not (used and total and used > _IDLE_SHARE * total)
