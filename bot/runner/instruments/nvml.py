"""The machine's GPUs, as NVIDIA's management library sees them. Any reading may be unsupported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import pynvml

from bot.runner.protocol import Card


@dataclass(frozen=True)
class Device:
    card: Card
    uuid: str
    # The N in /dev/nvidiaN.
    minor: int | None
    handle: Any = field(repr=False, compare=False)

    def used_bytes(self) -> int | None:
        memory = ask(pynvml.nvmlDeviceGetMemoryInfo, self.handle, pynvml.nvmlMemory_v2)
        memory = memory or ask(pynvml.nvmlDeviceGetMemoryInfo, self.handle)
        return int(memory.used) if memory else None

    def processes(self) -> dict[int, int | None] | None:
        """The memory of each process that computes on it, by process id."""
        found = ask(pynvml.nvmlDeviceGetComputeRunningProcesses, self.handle)
        return None if found is None else {process.pid: process.usedGpuMemory for process in found}

    def is_split(self) -> bool:
        """Whether MIG is on. CUDA then computes only on the card's instances."""
        current, _pending = ask(pynvml.nvmlDeviceGetMigMode, self.handle) or (None, None)
        return bool(current == pynvml.NVML_DEVICE_MIG_ENABLE)

    def utilisation(self) -> int | None:
        rates = ask(pynvml.nvmlDeviceGetUtilizationRates, self.handle)
        return min(100, int(rates.gpu)) if rates else None


def ask(function: Callable[..., Any], *arguments: Any) -> Any:
    """The library's answer, or None if it has none."""
    try:
        return function(*arguments)
    except (pynvml.NVMLError, pynvml.NVMLLibraryMismatchError):
        return None


@cache
def problem() -> str | None:
    """Starts the library, and says why not if it does not start."""
    try:
        pynvml.nvmlInit()
    except pynvml.NVMLError as error:
        return str(error)
    return None


def driver_version() -> str | None:
    return None if problem() else ask(pynvml.nvmlSystemGetDriverVersion) or None


def devices() -> list[Device]:
    found = []
    for index in range(0 if problem() else ask(pynvml.nvmlDeviceGetCount) or 0):
        handle = ask(pynvml.nvmlDeviceGetHandleByIndex, index)
        if handle is not None and (uuid := ask(pynvml.nvmlDeviceGetUUID, handle)):
            memory = ask(pynvml.nvmlDeviceGetMemoryInfo, handle)
            name = ask(pynvml.nvmlDeviceGetName, handle) or "NVIDIA GPU"
            card = Card(uuid=uuid, name=name, total_bytes=memory.total if memory else None)
            found.append(Device(card, uuid, ask(pynvml.nvmlDeviceGetMinorNumber, handle), handle))
    return found


def named_devices(names: Sequence[str]) -> list[Device]:
    """The devices that Slurm names in CUDA_VISIBLE_DEVICES: by UUID, or by the library's own index."""
    return [device for index, device in enumerate(devices()) if device.uuid in names or str(index) in names]
