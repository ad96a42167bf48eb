"""The checks that `trainmedic doctor` makes on a GPU. They need a CUDA build of torch in this environment."""

import pytest

from bot.cli.doctor import gpus as gpu_checks
from bot.runner.instruments import nvml
from bot.runner.protocol import MIB, Exit, Result, Sample, TorchPeak


@pytest.mark.gpu
@pytest.mark.parametrize("bench", ["bubblewrap"], indirect=True)
@pytest.mark.parametrize("name", ["peaks", "out_of_memory", "cap", "device_assert"])
def test_the_self_check_passes_on_a_real_gpu(bench, name):
    if not nvml.devices():
        pytest.skip("there is no GPU")
    check = getattr(gpu_checks, f"check_{name}")(bench.config)
    assert check.outcome == "ok", check.detail


@pytest.mark.parametrize(
    ("by_torch", "by_nvml", "outcome"),
    [
        (1024, [200, 400, 1430], "ok"),
        (900, [400, 1424], "fail"),
        (1024, [400, 1600], "fail"),
        (1024, [], "fail"),
    ],
)
def test_both_peaks_must_be_within_five_percent_once_the_context_is_taken_off(by_torch, by_nvml, outcome):
    result = Result(
        status="finished",
        exit=Exit(code=0),
        samples=[Sample(seconds=1, gpu_bytes=level * MIB) for level in by_nvml],
        torch_peaks=[TorchPeak(device=0, allocated_bytes=by_torch * MIB, reserved_bytes=by_torch * MIB)],
    )
    assert gpu_checks.judge_peaks(result).outcome == outcome
