import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux gets workers")

ERRORS = [
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate {} GiB.",
    "ImportError: cannot import name 'AdamW' from 'transformers' (/env{}/transformers/__init__.py)",
    "How do I train for {} epochs?",
]


@pytest.fixture
def reports(tmp_path):
    rows = (
        {"title": "", "body": ERRORS[n % len(ERRORS)].format(n), "repo": "lab/trainer"} for n in range(45)
    )
    (path := tmp_path / "reports.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def command(cores, *arguments):
    program = (
        "import signal, bot.cli.parallel; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"bot.cli.parallel.usable_cores = lambda: {cores}; bot.cli.main()"
    )
    return [sys.executable, "-c", program, *map(str, arguments)]


def output(cores, *arguments, data=None):
    return subprocess.run(command(cores, *arguments), input=data, capture_output=True, check=True).stdout


@pytest.mark.parametrize("has_archive", [False, True])
def test_workers_print_what_one_process_prints(reports, has_archive):
    if has_archive:
        thread = {"repo": "lab/trainer", "number": 1, "title": "Out of memory", "body": ERRORS[0].format(3)}
        output(1, "import", "-", data=json.dumps(thread).encode())
    alone = output(1, "diagnose", "--jsonl", reports)
    assert [bool(json.loads(line)["similar"]) for line in alone.splitlines()[::3]] == [has_archive] * 15
    assert output(2, "diagnose", "--jsonl", reports) == alone


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_the_command(reports, number):
    # More than a pipe holds, so the command cannot end while nobody reads.
    reports.write_text(reports.read_text() * 40)
    started = command(2, "diagnose", "--jsonl", reports)
    with subprocess.Popen(started, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["kind"] == "gpu-oom"
        assert len(psutil.Process(process.pid).children()) == 2
        os.kill(process.pid, number)
        # The workers hold the pipes too, so these close only when the last has ended.
        _, errors = process.communicate(timeout=300)
    assert process.returncode != 0
    assert b"Traceback" not in errors
