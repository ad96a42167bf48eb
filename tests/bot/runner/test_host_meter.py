import os
import subprocess
import sys

import psutil
import pytest

from bot.runner.instruments import host
from bot.runner.protocol import MIB
from tests.rigs.waiting import until

# Three processes share 100 MiB until their input ends.
FORKED = "import os; block = b'x' * 100 * 2**20; os.fork() and os.fork(); os.write(1, b'.'); os.read(0, 1)"


@pytest.fixture
def meter():
    with subprocess.Popen(
        [sys.executable, "-c", FORKED], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as job:
        assert job.stdout.read(3) == b"..."
        yield host.HostMeter(job.pid)


def test_pages_that_forked_workers_share_count_once(meter):
    assert meter.read(meter.pids())[0] == pytest.approx(105 * MIB, rel=0.1)


@pytest.mark.parametrize("file", ["status", "smaps_rollup"])
def test_they_count_once_when_a_worker_ends_between_two_looks(meter, monkeypatch, file):
    pids, sizes = [meter._pid, *meter.pids() - {meter._pid}], host._sizes

    def look_and_end(pid, name):
        found = sizes(pid, name)
        if (pid, name) == (pids[1], file) and "RssAnon" in sizes(pid, "status"):
            os.kill(pid, 9)
            until(lambda: psutil.Process(pid).status() == psutil.STATUS_ZOMBIE)
        return found

    monkeypatch.setattr(host, "_sizes", look_and_end)
    assert meter.read(pids)[0] < 115 * MIB
