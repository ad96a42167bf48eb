"""Real nvidia-ml-py on the stub library. This tests the binding and the runner, not a driver."""

import pytest

from bot.runner.protocol import GIB, MIB
from tests.rigs.waiting import processes_with, until

pytestmark = pytest.mark.system
BUBBLEWRAP = 'executor = "bubblewrap"\n'


def start_job(server, mark):
    # It has printed by the time that it is called python.
    printing = ["sh", "-c", 'echo $CUDA_VISIBLE_DEVICES; exec "$@"', "sh"]
    server.give([*printing, "python", "-c", "import time; time.sleep(600)", mark], gpus=1)
    return until(lambda: processes_with(mark, "python"))[0]


def test_a_free_gpu_is_given_by_uuid_and_only_the_jobs_memory_counts(server, start_runner, nvml, mark):
    nvml.show(f"process 0 1 {GIB}")
    start_runner(BUBBLEWRAP, **nvml.variables)
    job = start_job(server, mark)
    nvml.show(f"process 1 {job.pid} {3 * GIB}", f"process 1 1 {GIB}", "xid 0 0 13", "xid 1 0 79")
    nvml.wait_until_seen()
    job.terminate()
    result = server.result()
    assert (server.offers[0].gpus, server.offers[0].cards[1].total_bytes) == (2, 16 * GIB)
    assert result.log == "GPU-stub-1\n"
    (gpu,) = result.gpus
    assert (gpu.name, gpu.peak_bytes, gpu.others_peak_bytes, gpu.mean_utilisation) == (
        "Stub T4",
        3 * GIB,
        GIB,
        None,
    )
    assert [(xid.code, xid.gpu) for xid in result.xids] == [(79, "GPU-stub-1")]
    assert max(sample.gpu_bytes or 0 for sample in result.samples) == 3 * GIB
    assert result.environment.driver == "555.42"


def test_a_cards_growth_stands_in_when_the_driver_hides_process_ids(server, start_runner, nvml, mark):
    nvml.show(f"used 0 0 {300 * MIB}")
    start_runner(BUBBLEWRAP, **nvml.variables)
    job = start_job(server, mark)
    nvml.show(f"used 0 0 {300 * MIB + 2 * GIB}")
    nvml.wait_until_seen()
    job.terminate()
    (gpu,) = server.result().gpus
    assert (gpu.peak_bytes, gpu.mean_utilisation) == (2 * GIB, 80)


def test_a_job_waits_for_the_gpu_that_another_runner_holds(server, start_runner, nvml, mark):
    toml = 'gpus = ["GPU-stub-1"]'
    start_runner(toml, **nvml.variables)
    start_runner(toml, **nvml.variables)
    job = start_job(server, mark)
    server.give(["printenv", "CUDA_VISIBLE_DEVICES"], gpus=1)
    until(lambda: "waiting" in server.phases)
    job.terminate()
    assert [result.log for result in (server.result(), server.result()) if result.passed] == ["GPU-stub-1\n"]


def test_gpus_that_stay_busy_are_the_runners_failure(server, start_runner, nvml):
    nvml.show(f"used 0 0 {8 * GIB}")
    start_runner("limits.gpu_wait_seconds = 0", **nvml.variables)
    server.give(["true"], gpus=2)
    result = server.result()
    assert (result.status, result.reason) == (
        "runner_failed",
        "the job needs 2 free GPUs, and only 1 came free in time",
    )


@pytest.mark.parametrize("bench", ["slurm"], indirect=True)
def test_the_gpu_that_slurm_gives_is_passed_on_by_uuid(bench, nvml):
    result = bench.run(["printenv", "CUDA_VISIBLE_DEVICES"], gpus=1)
    assert result.log == "GPU-stub-0\n", result
    assert [(gpu.name, gpu.peak_bytes) for gpu in result.gpus] == [("Stub T4", None)]


def test_a_card_that_mig_has_split_is_not_offered_and_a_job_that_needs_it_is_told_why(
    server, start_runner, nvml, capfd
):
    nvml.show("mig 0 0 0")
    start_runner(**nvml.variables)
    server.give(["printenv", "CUDA_VISIBLE_DEVICES"], gpus=1)
    assert server.result().log == "GPU-stub-1\n"
    assert [card.uuid for card in server.offers[0].cards] == ["GPU-stub-1"]
    server.give(["true"], gpus=2)
    result = server.result()
    assert result.status == "refused"
    assert "MIG is not supported, so no job gets GPU-stub-0" in result.reason
    assert "nvidia-smi -i GPU-stub-0 -mig 0" in capfd.readouterr().err


@pytest.mark.parametrize("bench", ["slurm"], indirect=True)
def test_a_split_card_from_slurm_is_refused(bench, nvml):
    nvml.show("mig 0 0 0")
    result = bench.run(["true"], gpus=1)
    assert result.status == "refused"
    assert result.reason.startswith("MIG is not supported")
