"""Each way to end, with real processes."""

import os
import shutil
import threading

import pytest

from bot.runner.instruments.recorder import Series
from bot.runner.protocol import MIB, SCRIPT_NAME, Exit
from tests.rigs.waiting import processes_with, silent_once_ready

system = pytest.mark.system
BUBBLEWRAP, PODMAN, SLURM = (pytest.param(name, marks=system) for name in ("bubblewrap", "podman", "slurm"))
everywhere = pytest.mark.parametrize("bench", ["none", BUBBLEWRAP, PODMAN, SLURM], indirect=True)
with_cgroups = pytest.mark.parametrize("bench", [BUBBLEWRAP, PODMAN], indirect=True)
on_this_machine = pytest.mark.parametrize("bench", ["none", BUBBLEWRAP, PODMAN], indirect=True)


@on_this_machine
def test_a_job_that_passes_is_measured_and_leaves_its_source_alone(bench):
    bench.write("data.txt", "original")
    result = bench.run("print(open('data.txt').read()); open('data.txt', 'w').write('changed')")
    assert result.passed, result
    assert result.log == "original\n"
    assert (bench.source / "data.txt").read_text() == "original"
    assert result.host.peak_bytes > MIB
    assert (result.gpus, result.xids, result.torch_peaks, result.environment.torch) == ((), None, (), None)
    assert (result.environment.runner, result.environment.executor) == ("bench", bench.config.executor)


def test_an_exception_is_in_the_log_with_credentials_masked(bench):
    bench.settings["set_variables"] = {"DATA_PASSWORD": "open sesame"}
    result = bench.run("import os; print('ghp_' + 'a1B2' * 9, os.environ['DATA_PASSWORD']); {}['lr']")
    assert (result.status, result.exit) == ("finished", Exit(code=1))
    assert result.log.startswith("[masked GitHub token] [masked secret]\n")
    assert result.log.endswith("KeyError: 'lr'\n")


@everywhere
def test_a_segfault_gives_its_signal_and_its_stack(bench):
    bench.write("train.py", "import ctypes\ndef forward():\n    ctypes.string_at(0)\nforward()")
    result = bench.run(["python", "train.py"])
    assert result.exit == Exit(code=139, signal="SIGSEGV"), result
    assert [stack.at for stack in result.stacks] == ["crash"]
    assert 'train.py", line 3 in forward' in result.stacks[0].text


@on_this_machine
def test_exiting_with_137_is_neither_a_signal_nor_an_oom_kill(bench):
    result = bench.run(["sh", "-c", "exit 137"])
    assert result.exit == Exit(code=137)
    assert not result.host.oom_killed


def test_a_job_that_signals_its_own_group_still_has_a_status(bench):
    assert bench.run(["sh", "-c", "kill 0"]).exit == Exit(code=143, signal="SIGTERM")


def test_a_missing_program_is_the_jobs_failure(bench):
    result = bench.run(["./darknet", "detector", "train"])
    assert (result.status, result.exit.code) == ("finished", 127)
    assert "./darknet" in result.log


@pytest.mark.parametrize("bench", [BUBBLEWRAP, PODMAN, SLURM], indirect=True)
def test_an_oom_kill_is_told_by_the_kernels_counter(bench):
    result = bench.run("block = b'x' * 2**30", limits={"memory_bytes": 64 * MIB})
    assert (result.host.oom_killed, result.stopped_by, result.exit.signal) == (True, "memory", "SIGKILL"), (
        result
    )
    assert result.host.limit_bytes == 64 * MIB


@with_cgroups
def test_a_short_spike_is_measured_and_written_files_are_not(bench):
    program = (
        "import os\n"
        "with open('checkpoint', 'wb') as file: file.writelines(bytes(2**20) for _ in range(60))\n"
        "block = b'x' * 200 * 2**20; os._exit(0)"
    )
    assert bench.run(program).host.peak_bytes == pytest.approx(200 * MIB, rel=0.1)


def test_a_leak_shows_in_the_series(bench, tmp_path, monkeypatch):
    (taken := tmp_path / "samples").touch()
    add = Series.add

    def add_and_tell(series, sample):
        add(series, sample)
        os.truncate(taken, taken.stat().st_size + 1)

    monkeypatch.setattr(Series, "add", add_and_tell)
    program = f"""
import os, time
kept = []
for _ in range(4):
    seen = os.path.getsize("{taken}")
    while os.path.getsize("{taken}") < seen + 2: time.sleep(0.02)
    kept.append(b"x" * 2**24)
"""
    used = [sample.host_bytes for sample in bench.run(program).samples if sample.host_bytes]
    assert max(used) - used[0] > 40 * MIB
    assert len({level // (4 * MIB) for level in used}) >= 3


@on_this_machine
def test_a_hang_is_stopped_with_the_stacks_of_its_workers_too(bench):
    program = """
import os, time
def load_batch(): open("ready", "w"); time.sleep(600)
def wait_for_batch(): time.sleep(600)
wait_for_batch() if os.fork() else load_batch()
"""
    result = bench.run(silent_once_ready("python", "-c", program), limits={"silence_seconds": 1.5})
    assert result.stopped_by == "hang"
    assert result.silent_seconds >= 1.5
    (stack,) = result.stacks
    assert stack.at == "hang"
    assert "in wait_for_batch" in stack.text
    assert "in load_batch" in stack.text


def test_a_busy_job_is_stopped_at_the_time_limit_even_if_it_ignores_signals(bench):
    result = bench.run(
        ["sh", "-c", "trap '' TERM INT; while :; do echo; sleep 0.02; done"], limits={"seconds": 0.3}
    )
    assert (result.stopped_by, result.passed) == ("time", False)


@pytest.mark.parametrize("bench", [BUBBLEWRAP], indirect=True)
def test_each_rank_under_torchrun_has_its_own_exit(bench):
    bench.write(
        "train.py",
        "import ctypes, os, pathlib, time\n"
        "if os.environ['RANK'] == '0': pathlib.Path('up').touch(); time.sleep(600)\n"
        "while not os.path.exists('up'): time.sleep(0.01)\n"
        "ctypes.string_at(0)",
    )
    result = bench.run(["torchrun", "--nproc-per-node=2", "train.py"])
    assert result.exit == Exit(code=1), result
    assert [(rank.rank, rank.exit.signal) for rank in result.ranks] == [(0, "SIGTERM"), (1, "SIGSEGV")]
    assert [stack.rank for stack in result.stacks] == [1]
    assert result.environment.torch.startswith("2.")
    assert result.torch_peaks == ()


@everywhere
def test_a_cancel_ends_every_process_even_one_in_its_own_session(bench, mark):
    cancel, program = threading.Event(), "import os, time; os.fork() or os.setsid(); time.sleep(600)"

    def cancel_once_both_run():
        while not cancel.wait(0.05):
            if len(processes_with(mark, "python")) == 2:
                cancel.set()

    threading.Thread(target=cancel_once_both_run).start()
    try:
        result = bench.run(["python", "-c", program, mark], cancel)
    finally:
        cancel.set()
    assert (result.status, result.exit) == ("cancelled", Exit()), result
    assert processes_with(mark) == []


def test_endless_output_is_stopped_and_the_log_keeps_its_start(bench):
    shown = []
    command, limits = ["sh", "-c", "echo first; yes again"], {"output_bytes": 5 * MIB}
    result = bench.run(command, on_output=shown.append, limits=limits)
    assert (result.stopped_by, sum(map(len, shown))) == ("output", 5 * MIB)
    assert result.log.startswith("first\nagain\n")
    assert len(result.log) <= 200_000


@pytest.mark.parametrize(("size", "stopped_by"), [(1024, None), (1025, "output")])
def test_the_output_limit_holds_to_the_byte_for_a_job_that_ends_by_itself(bench, size, stopped_by):
    result = bench.run(["printf", "x" * size], limits={"output_bytes": 1024})
    assert (result.stopped_by, result.passed, result.log) == (stopped_by, not stopped_by, "x" * 1024)


@pytest.mark.parametrize(
    "program",
    [
        "for n in range(999): open(tempfile.mktemp(), 'wb').write(bytes(2**18)); time.sleep(0.01)",
        "open('one', 'wb').write(bytes(2**24))",
        "kept = [tempfile.TemporaryFile() for _ in range(8)]\n"
        "for file in kept: file.write(bytes(2**20))\ntime.sleep(600)",
    ],
    ids=["many files", "one file", "deleted files"],
)
def test_filling_the_disk_is_stopped(bench, program):
    assert (
        bench.run(f"import os, tempfile, time\n{program}", limits={"disk_bytes": 2 * MIB}).stopped_by
        == "disk"
    )


@with_cgroups
def test_too_many_processes_are_stopped(bench):
    result = bench.run(["sh", "-c", "for n in $(seq 60); do sleep 60 & done; wait"], limits={"processes": 20})
    assert result.stopped_by == "processes"


@with_cgroups
def test_shared_memory_is_limited_and_measured(bench):
    result = bench.run("open('/dev/shm/batch', 'wb').write(bytes(2**24))", limits={"shm_bytes": 8 * MIB})
    assert "No space left on device" in result.log
    assert (result.host.shm_peak_bytes, result.host.shm_total_bytes) == (8 * MIB, 8 * MIB)


def test_arguments_variables_and_a_script_reach_the_job_as_text(bench):
    hostile = "$(touch x); `id` 'a' \"b\" {notes}\n*"
    bench.settings["variables"] = ["NOTE"]
    script = "import os, sys; print(repr((sys.argv[1], os.environ['NOTE'], os.listdir())))"
    result = bench.run(["python", SCRIPT_NAME, hostile], script=script, variables={"NOTE": hostile})
    assert result.log == repr((hostile, hostile, [SCRIPT_NAME])) + "\n"


def test_a_missing_sandbox_is_the_runners_failure(bench, monkeypatch):
    bench.settings["executor"] = "bubblewrap"
    monkeypatch.setenv("PATH", str(bench.source))
    result = bench.run(["true"])
    assert (result.status, result.exit) == ("runner_failed", Exit())
    assert "bubblewrap is not installed" in result.reason


@pytest.mark.parametrize("bench", [PODMAN], indirect=True)
def test_a_container_that_does_not_start_is_the_runners_failure(bench):
    bench.settings["images"] = ["localhost/*"]
    assert "pull it first" in bench.run(["true"], image="localhost/absent:1").reason
    bench.settings["container"]["run_options"].append("--no-such-option")
    result = bench.run(["true"])
    assert result.status == "runner_failed"
    assert "--no-such-option" in result.reason


@pytest.mark.parametrize("bench", [PODMAN], indirect=True)
def test_a_limit_that_the_engine_did_not_set_is_refused_before_the_job_begins(bench):
    bench.settings["container"]["run_options"].append("--pids-limit=500")
    result = bench.run(["echo", "ran"], limits={"processes": 20})
    assert (result.status, result.log) == ("refused", "")


def test_a_status_that_cannot_be_written_is_the_runners_failure_and_not_a_hang(bench):
    result = bench.run(["sh", "-c", "mkdir $TRAINMEDIC_NOTES/status"], limits={"silence_seconds": 20})
    assert (result.status, result.stopped_by) == ("runner_failed", None)


def test_a_failure_on_a_disk_that_was_already_full_is_the_runners(bench, monkeypatch):
    usage = shutil.disk_usage(bench.source)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    result = bench.run(["sh", "-c", "echo No space left on device; exit 1"])
    assert (result.status, result.log) == ("runner_failed", "No space left on device\n")
    assert "disk is full" in result.reason
    assert bench.run(["true"]).passed


@pytest.mark.parametrize("bench", [PODMAN], indirect=True)
def test_an_images_volume_is_no_place_to_write_past_the_disk_limit(bench, podman):
    bench.settings["images"] = [podman.image_with_volume]
    program = "import os; print(os.access('/scratch', os.W_OK))"
    assert bench.run(program, image=podman.image_with_volume).log == "False\n"
