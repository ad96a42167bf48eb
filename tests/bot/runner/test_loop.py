"""The real `trainmedic runner`, against a server that the test plays."""

import json
import signal
from pathlib import Path

import pytest

from bot.errors import InputError
from bot.runner.client import Server
from tests.rigs.waiting import processes_with, until


def sleeper(mark):
    return ["python", "-c", "import time; time.sleep(600)", mark]


def runs(mark):
    return bool(processes_with(mark, "python"))


def test_jobs_are_fetched_run_and_reported_in_turn(server, start_runner, mark):
    server.files, server.statuses = {"train.py": b"print('from the archive')"}, {"source": 503}
    server.give(["python", "train.py"])
    start_runner('name = "box"\nlabels = ["lab"]')
    until(lambda: "source" in server.asked)
    server.statuses.clear()
    assert server.result().log == "from the archive\n"
    assert (server.offers[0].name, server.offers[0].labels) == ("box", ("lab",))

    server.give(sleeper(mark))
    until(lambda: runs(mark) and server.phases[-1:] == ["running"])
    server.cancel = True
    assert server.result().status == "cancelled"
    assert processes_with(mark) == []

    server.leases.put(json.dumps({"id": "from-a-newer-server", "job": {"id": "x"}}).encode())
    assert "may need an upgrade" in server.result().reason


@pytest.mark.parametrize(("status", "lease_seconds"), [(410, 600), (503, 4)], ids=["gone", "silent server"])
def test_a_lost_lease_kills_the_job_and_no_result_is_sent(server, start_runner, mark, status, lease_seconds):
    server.give(sleeper(mark), lease_seconds)
    runner = start_runner("", "--once")
    # On a stalled machine, the short lease is lost before the job has begun.
    until(lambda: runs(mark) or runner.poll() is not None)
    server.statuses["heartbeat"] = status
    assert runner.wait(90) == 0
    assert processes_with(mark) == []
    assert "result" not in server.asked


def test_a_result_outlives_a_server_that_is_down_and_a_runner_that_is_killed(server, start_runner):
    server.statuses["result"] = 404
    server.give(["echo", "once"])
    runner = start_runner()
    until(lambda: server.asked.count("result") > 1)
    runner.kill()
    runner.wait()
    server.statuses.clear()
    start_runner()
    assert server.result().log == "once\n"
    assert server.asked.count("source") == 1


def test_a_revoked_token_kills_the_job_and_ends_the_runner(server, start_runner, mark, capfd):
    server.give(sleeper(mark))
    runner = start_runner()
    until(lambda: runs(mark))
    server.statuses = {"heartbeat": 401, "claim": 401}
    assert runner.wait(90) == 2
    assert processes_with(mark) == []
    assert "mistyped or was revoked" in capfd.readouterr().err


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_a_runner_that_is_stopped_cleans_up(server, start_runner, mark, tmp_path, number):
    server.give(sleeper(mark))
    runner = start_runner()
    until(lambda: runs(mark))
    runner.send_signal(number)
    assert runner.wait(90) == 0
    assert processes_with(mark) == []
    assert not list(tmp_path.glob("runner/jobs/trainmedic-*"))


@pytest.mark.system
@pytest.mark.parametrize("executor", ["bubblewrap", "podman", "slurm"])
def test_a_restart_cancels_what_a_killed_runner_left(request, server, start_runner, mark, tmp_path, executor):
    rig = None if executor == "bubblewrap" else request.getfixturevalue(executor)
    toml, variables = (rig.toml, rig.variables) if rig else ('executor = "bubblewrap"', {})
    server.give(sleeper(mark))
    runner = start_runner(toml, **variables)
    until(lambda: runs(mark))
    runner.kill()
    runner.wait()
    if executor != "slurm":
        until(lambda: not runs(mark))
    (folder,) = tmp_path.glob("runner/jobs/trainmedic-*")
    started = map(json.loads, (folder / "started.jsonl").read_text().splitlines())
    cgroups = [Path(path) for entry in started for path in entry.get("cgroups", ())]
    start_runner(toml, **variables)
    until(lambda: not folder.exists() and not processes_with(mark) and not (rig and rig.left_over()))
    assert not any(cgroup.exists() for cgroup in cgroups)


def test_a_second_runner_leaves_a_live_runners_job_alone(server, start_runner, mark):
    server.give(sleeper(mark))
    start_runner()
    until(lambda: runs(mark))
    start_runner('name = "second"')
    until(lambda: server.offers[-1].name == "second")
    assert runs(mark)


def test_the_token_is_not_sent_in_the_clear_to_another_machine():
    with pytest.raises(InputError, match="plain HTTP"):
        Server("http://medic.invalid", "token")
