"""The GPU self-check: real CUDA jobs with known outcomes, run in the default environment or image."""

from collections.abc import Iterator

from bot.cli.doctor.check import Check
from bot.runner.config import RunnerConfig
from bot.runner.protocol import GIB, MIB, Result
from bot.runner.self_test import run_self_test, why_not

KNOWN_BYTES = GIB
_TOLERANCE = 0.05
_CAP_BYTES = 512 * MIB
_ALLOCATE = f"block = torch.empty({KNOWN_BYTES}, dtype=torch.uint8, device='cuda')"
# The pauses let the samples see the CUDA context alone, and then with the block.
_KNOWN_PEAK = (
    f"torch.zeros(1, device='cuda'); torch.cuda.synchronize(); time.sleep(3); {_ALLOCATE}; time.sleep(3)"
)
_TOO_MUCH = (
    "torch.empty(2 * torch.cuda.get_device_properties(0).total_memory, dtype=torch.uint8, device='cuda')"
)
_BAD_INDEX = "torch.zeros(4, device='cuda')[torch.tensor([9], device='cuda')]; torch.cuda.synchronize()"


def check_gpu(config: RunnerConfig) -> Iterator[Check]:
    result = _run(config, "torch.zeros(1, device='cuda')")
    if problem := why_not(result):
        has_no_torch = result.status == "finished" and result.environment.torch is None
        advice = "The self-check needs a CUDA build of torch in the default environment or image"
        # A job that did not run has its own remedy, which has nothing to do with torch.
        detail = f"{problem}. {advice}" if result.status == "finished" else problem
        yield Check("GPU", "warn" if has_no_torch else "fail", detail)
        return
    yield Check("GPU", "ok", f"a job used {result.environment.gpu} with torch {result.environment.torch}")
    for check in (check_peaks, check_out_of_memory, check_cap, check_device_assert):
        yield check(config)


def check_peaks(config: RunnerConfig) -> Check:
    return judge_peaks(_run(config, _KNOWN_PEAK))


def judge_peaks(result: Result) -> Check:
    if problem := why_not(result):
        return Check("GPU peaks", "fail", problem)
    levels = [sample.gpu_bytes for sample in result.samples if sample.gpu_bytes]
    top = max(levels, default=0)
    context = max((level for level in levels if level < top - KNOWN_BYTES / 2), default=None)
    found = {
        "torch": max((peak.allocated_bytes for peak in result.torch_peaks), default=None),
        "NVML": None if context is None else top - context,
    }
    is_right = all(size and abs(size / KNOWN_BYTES - 1) <= _TOLERANCE for size in found.values())
    figures = ", ".join(
        f"{who} {f'{size / MIB:.0f} MiB' if size else 'nothing'}" for who, size in found.items()
    )
    return Check(
        "GPU peaks", "ok" if is_right else "fail", f"of {KNOWN_BYTES // MIB} MiB, measured: {figures}"
    )


def check_out_of_memory(config: RunnerConfig) -> Check:
    result = _run(config, _TOO_MUCH)
    failed, totals = result.failed_allocation, [gpu.total_bytes or 0 for gpu in result.gpus]
    is_seen = failed and failed.requested_bytes > max(totals, default=0) and "out of memory" in result.log
    return _outcome("CUDA out of memory", bool(is_seen), "the failed allocation was recorded", result)


def check_cap(config: RunnerConfig) -> Check:
    result = _run(config, _ALLOCATE, cap=_CAP_BYTES)
    held = result.gpu_memory_cap_bytes == _CAP_BYTES and "out of memory" in result.log
    return _outcome("GPU memory cap", held, "an allocation above the cap failed", result)


def check_device_assert(config: RunnerConfig) -> Check:
    result = _run(config, _BAD_INDEX)
    is_seen = not result.passed and "device-side assert" in result.log
    return _outcome("device-side assert", is_seen, "the job failed with it", result)


def _outcome(name: str, is_right: bool, expected: str, result: Result) -> Check:
    if is_right:
        return Check(name, "ok", expected)
    return Check(name, "fail", f"expected that {expected}, but {why_not(result) or 'the job passed'}")


def _run(config: RunnerConfig, program: str, cap: int | None = None) -> Result:
    impatient = config.model_copy(
        update={"limits": config.limits.model_copy(update={"gpu_wait_seconds": 10})}
    )
    command = ["python3", "-c", f"import time, torch; {program}"]
    return run_self_test(impatient, command, gpus=1, gpu_memory_bytes=cap)
