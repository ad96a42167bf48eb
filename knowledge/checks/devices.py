"""GPUs that a run asks for and cannot see."""

import re

from knowledge.checks.case import Case, wholes
from knowledge.checks.check import check
from knowledge.checks.wording import quoted, shown
from knowledge.quantities import counted

_IDS = ("device_ids", "gpu_ids", "gpu_id", "device_id", "gpu", "device")
# A lone number under these names is a count.
_ID_LISTS = ("gpus", "devices")
_CUDA_DEVICE = re.compile(r"cuda:(\d{1,2})")
_NO_SUCH_DEVICE = ("invalid device ordinal", "invalid device id", "invalid cuda '--device", "device >= 0 &&")
_NO_GPU = (
    *("no cuda gpus", "no cuda-capable device", "cuda_error_no_device", "cuda unavailable"),
    *("cuda is not available", "cuda.is_available() is false", "no gpu", "no supported gpu"),
)


def _visible(case: Case) -> tuple[int, str] | None:
    """How many GPUs the process sees, and the words that say so."""
    if visible := case.setup.visible_devices:
        variable = quoted(f"CUDA_VISIBLE_DEVICES={','.join(visible)}")
        return len(visible), f"{variable} leaves {counted(len(visible), 'GPU')}"
    counts = [gpu.count or 0 for gpu in case.setup.gpus]
    if counts and all(counts) and case.fails_with(*_NO_SUCH_DEVICE):
        return sum(counts), f"the report shows {counted(sum(counts), 'GPU')}"
    return None


@check("device-id-beyond-visible", "gpu-setup", "config", "device", "parallelism", "distributed", "code")
def device_id_beyond_visible(case: Case) -> str | None:
    """Fires when a device id is not below the number of visible GPUs.

    Keeps quiet when it is a script's own option, which the script may copy into `CUDA_VISIBLE_DEVICES`, and
    no error says otherwise.
    """
    if not (visible := _visible(case)):
        return None
    count, reason = visible
    for name in _IDS + _ID_LISTS:
        if not (setting := case.setting(name)):
            continue
        named = _CUDA_DEVICE.fullmatch(str(setting.value))
        ids = (int(named[1]),) if named else wholes(setting.value)
        if max(ids, default=0) < count or (name in _ID_LISTS and len(ids) == 1):
            continue
        # Many scripts copy their own option into CUDA_VISIBLE_DEVICES. What torch itself takes is not copied.
        if named or name == "device_ids" or case.fails_with(*_NO_SUCH_DEVICE):
            usable = "0" if count == 1 else f"0 to {count - 1}"
            return f"{shown(setting)} asks for GPU {max(ids)}, but {reason}, numbered from 0. Use {usable}."
    return None


@check("processes-exceed-gpus", "gpu-setup", "distributed", "parallelism", "config", "gpu-oom")
def processes_exceed_gpus(case: Case) -> str | None:
    """Fires when `--nproc_per_node` exceeds the visible GPUs."""
    processes = case.count("nproc_per_node")
    if not processes or not (visible := _visible(case)) or processes[1] <= visible[0]:
        return None
    return f"{shown(processes[0])} starts {processes[1]} processes, but {visible[1]}. Start one for each GPU."


@check("gpus-hidden", "gpu-setup", "device", "checkpoint")
def gpus_hidden(case: Case) -> str | None:
    """Fires when `CUDA_VISIBLE_DEVICES` is empty or -1. Keeps quiet when no error misses a GPU."""
    # Hiding them is the usual way to run on the CPU, so it is a fault only when a GPU is then missed.
    if case.setup.visible_devices != () or not case.fails_with(*_NO_GPU):
        return None
    return "`CUDA_VISIBLE_DEVICES` is empty or -1, which hides every GPU. Unset it, or set it to 0."


@check("cpu-only-torch", "gpu-setup", "device", "distributed", "build", "checkpoint", topics="torch-version")
def cpu_only_torch(case: Case) -> str | None:
    """Fires when torch is a `+cpu` build. Keeps quiet when no error misses a GPU."""
    build = case.setup.packages.get("torch", "")
    if not build.endswith("+cpu") or not case.fails_with(*_NO_GPU, "not compiled with cuda", "nccl built in"):
        return None
    return (
        f"{quoted(f'torch {build}')} is built without CUDA, so it sees no GPU. Install a CUDA build of torch."
    )
