import os
import subprocess
import sys

import pytest

from bot.runner.instruments.notes import PROBE
from bot.runner.protocol import GIB, FailedAllocation, TorchPeak

# What the probe uses of a CUDA build of torch, with 16 GiB cards and the quirks of each version.
# test_real_gpu.py uses the real one.
PLAYED_CUDA = """
import types, torch._C
_queued_calls, current, settings = [], 0, 0
used, limits = [0] * GPUS, [2**34] * GPUS
def device_count(): return GPUS
def current_device(): return current
def set_device(device):
    global current, settings
    current, settings = device, settings + 1
def get_device_properties(device): return types.SimpleNamespace(total_memory=2**34)
def max_memory_allocated(device): return used[device]
def max_memory_reserved(device): return used[device] and used[device] + 512
def set_per_process_memory_fraction(fraction, device):
    global current
    limits[device], current = int(fraction * 2**34), device if VERSION < (2, 13) else current
def allocate(size, device=None):
    while _queued_calls:
        _queued_calls.pop()[0]()
    device = current if device is None else device
    if used[device] + size > limits[device]:
        for observer in torch._C.observers:
            if device and VERSION < (2, 4):
                raise RuntimeError("bad_function_call")
            observer(device, size, limits[device], limits[device] - used[device])
        raise RuntimeError("CUDA out of memory")
    used[device] += size
"""


def play_torch(bench, version="2.4.0", gpus=1):
    release = tuple(map(int, version.split(".")[:2]))
    bench.write("torch/__init__.py", "from . import _C, version, cuda, nn")
    bench.write("torch/nn.py", "")
    bench.write("torch/version.py", f"__version__, cuda = '{version}+cu121', '12.1'")
    bench.write("torch/_C.py", "observers = []\n_cuda_attach_out_of_memory_observer = observers.append")
    bench.write("torch/cuda.py", f"VERSION, GPUS = {release}, {gpus}{PLAYED_CUDA}")


def test_peaks_the_cap_and_the_failed_allocation_are_noted(bench):
    play_torch(bench)
    program = "import torch; torch.cuda.allocate(3 * 2**30); torch.cuda.allocate(2 * 2**30)"
    result = bench.run(program, gpu_memory_bytes=4 * GIB)
    assert result.torch_peaks == (TorchPeak(device=0, allocated_bytes=3 * GIB, reserved_bytes=3 * GIB + 512),)
    failed = FailedAllocation(device=0, requested_bytes=2 * GIB, free_bytes=GIB, total_bytes=4 * GIB)
    assert (result.failed_allocation, result.gpu_memory_cap_bytes) == (failed, 4 * GIB)
    assert (result.environment.torch, result.environment.cuda) == ("2.4.0+cu121", "12.1")


@pytest.mark.parametrize(("version", "settings"), [("2.9.1", 1), ("2.13.0", 0)])
def test_the_cap_holds_on_each_gpu_and_leaves_the_current_one_current(bench, version, settings):
    play_torch(bench, version, gpus=2)
    program = "from torch import cuda; cuda.allocate(1); print(cuda.used, cuda.limits, cuda.settings)"
    assert bench.run(program, gpu_memory_bytes=GIB).log == f"[1, 0] {[GIB, GIB]} {settings}\n"


@pytest.mark.parametrize(
    ("version", "gpus", "is_noted"), [("2.3.1", 2, False), ("2.3.1", 1, True), ("2.10.0", 2, True)]
)
def test_an_oom_on_the_last_gpu_stays_an_oom(bench, version, gpus, is_noted):
    play_torch(bench, version, gpus)
    result = bench.run(f"import torch; torch.cuda.allocate(2**35, device={gpus - 1})")
    assert result.log.endswith("RuntimeError: CUDA out of memory\n")
    assert (result.failed_allocation is not None) == is_noted


def test_peaks_survive_a_kill(bench):
    play_torch(bench)
    program = """
import glob, os, time, torch
torch.cuda.allocate(2**30)
(notes,) = glob.glob(os.environ["TRAINMEDIC_NOTES"] + "/*.notes")
while str(2**30) not in open(notes).read():
    time.sleep(0.05)
os.kill(os.getpid(), 9)
"""
    result = bench.run(program, limits={"seconds": 60})
    assert (result.stopped_by, result.torch_peaks[0].allocated_bytes) == (None, GIB)


def test_real_torch_is_hooked_and_cuda_is_not_started(bench):
    program = """
import torch
hooks = [call for call, _ in torch.cuda._queued_calls if "probe" in call.__code__.co_filename]
print(torch.cuda.is_initialized(), len(hooks))
"""
    result = bench.run(program, gpu_memory_bytes=GIB)
    assert result.log == "False 1\n"
    assert (result.torch_peaks, result.gpu_memory_cap_bytes) == ((), None)


def test_the_job_sees_the_same_interpreter_and_its_own_sitecustomize_runs(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("print('own')")
    program = (
        "import sys, _thread; print(sys.path, _thread._count(), sys.modules['sitecustomize'].__file__,"
        "sorted(set(sys.modules) - {'atexit', 'faulthandler'}))"
    )

    def output(**variables):
        return subprocess.check_output(
            [sys.executable, "-c", program], env=variables, stderr=subprocess.STDOUT
        )

    plain, path = output(PYTHONPATH=str(tmp_path)), f"{PROBE.parent}{os.pathsep}{tmp_path}"
    assert output(PYTHONPATH=path, TRAINMEDIC_NOTES=str(tmp_path)) == plain
    assert len(list(tmp_path.glob("*.notes"))) == 1
    assert output(PYTHONPATH=path, TRAINMEDIC_NOTES=str(tmp_path / "gone")) == plain


def test_the_probe_is_alone_in_its_folder():
    assert {path.name for path in PROBE.parent.iterdir()} - {"__pycache__"} == {"sitecustomize.py"}
