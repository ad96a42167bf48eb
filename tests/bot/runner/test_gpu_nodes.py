"""The first GPU job after a boot, on plain files under the nodes' names."""

import pytest

from bot.cli.doctor.gpus import check_gpu

pytestmark = [pytest.mark.system, pytest.mark.parametrize("bench", ["bubblewrap"], indirect=True)]
LIST_NODES = ["sh", "-c", "echo /dev/nvidia*"]


def test_the_missing_module_is_loaded_once_and_a_job_sees_only_its_own_card(bench, dev, stand_in):
    calls = stand_in("nvidia-modprobe", f"touch {dev}/nvidia-uvm")
    for _ in range(2):
        assert bench.run(LIST_NODES, gpus=1).log == "/dev/nvidia-uvm /dev/nvidia3 /dev/nvidiactl\n"
    assert calls.read_text() == "-u -c=0\n"


def test_a_module_that_does_not_load_is_the_runners_failure_and_doctor_names_the_command(
    bench, dev, stand_in
):
    stand_in("nvidia-modprobe", "exit 1")
    assert bench.run(LIST_NODES, gpus=1).status == "runner_failed"
    assert bench.run(["true"]).passed
    (check,) = check_gpu(bench.config)
    assert check.outcome == "fail"
    assert check.detail.endswith("run `sudo nvidia-modprobe -u -c=0` after each boot")


def test_wsl_has_no_such_module(bench, dev, stand_in):
    calls = stand_in("nvidia-modprobe", "exit 1")
    (dev / "nvidiactl").rename(dev / "dxg")
    assert bench.run(["test", "-e", "/dev/dxg"], gpus=1).passed
    assert not calls.exists()
