from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.rigs.waiting import processes_with, until

pytestmark = [pytest.mark.system, pytest.mark.parametrize("bench", ["slurm"], indirect=True)]


def test_a_job_that_slurm_ends_is_not_taken_for_a_crash(bench, slurm, mark):
    with ThreadPoolExecutor() as pool:
        running = pool.submit(bench.run, ["sh", "-c", "sleep 600; true", mark])
        until(lambda: processes_with(mark))
        slurm.ask("scancel", *slurm.left_over())
    assert running.result().status == "runner_failed"
    assert "CANCELLED" in running.result().reason


def test_what_sbatch_rejects_is_the_runners_failure(bench):
    bench.settings["slurm"]["options"] = ["--partition=absent"]
    result = bench.run(["true"])
    assert result.status == "runner_failed"
    assert "invalid partition" in result.reason


def test_a_job_is_not_left_in_the_queue_for_ever(bench):
    bench.settings["slurm"] |= {"options": ["--hold"], "queue_seconds": 0.2}
    assert "did not start the job within 0.2 seconds" in bench.run(["true"]).reason
