"""The chaos benchmark at a small size: a real server, killed once, against a failing GitHub."""

import subprocess
import sys
from pathlib import Path

import pytest

CHAOS = Path(__file__).parents[2] / "benchmarks/chaos.py"


@pytest.mark.system
def test_on_postgresql_faults_and_a_kill_leave_every_crash_report_with_one_comment():
    sizes = "--database postgresql --deliveries 20 --kills 1 --harshness 1.5 --settle 1 --lag 0.1 --timeout 1"
    run = subprocess.run([sys.executable, CHAOS, *sizes.split()], capture_output=True, text=True)
    # On a loaded machine a write can outlast one second of settling, so a passing double is not judged here.
    figures = dict(line.split(": ", 1) for line in run.stdout.splitlines() if ": " in line)
    wanted = {
        "crash reports unanswered": "0",
        "commands unanswered": "0",
        "comments that still stand twice": "0",
        "acknowledged deliveries not stored": "0",
        "deliveries failed": "0",
        "jobs unfinished": "0",
    }
    assert {name: figures.get(name) for name in wanted} == wanted, run.stdout + run.stderr
    assert figures["acknowledged"].startswith("30 of 30")
    assert figures["kills"].startswith("1 ")
    assert not figures["faults on new comments"].startswith("502 after the write x0")
