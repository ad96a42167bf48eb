import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_the_demo_answers_its_crashes_whatever_the_folder_and_the_settings_hold(tmp_path):
    for name in ("classifier.py", "knowledge.py", "bot.py", "gunicorn.conf.py"):
        (tmp_path / name).write_text("open('imported', 'w'); raise SystemExit(9)")
    before = set(tmp_path.iterdir())
    demo = subprocess.run(
        [Path(sys.executable).with_name("trainmedic"), "demo"],
        cwd=tmp_path,
        env={
            **os.environ,
            "TRAINMEDIC_PREVIEW": "1",
            "TRAINMEDIC_HOME": str(tmp_path / "own"),
            "COLUMNS": "200",
            "PATH": str(tmp_path / "without bubblewrap"),
        },
        capture_output=True,
        text=True,
    )
    assert (demo.returncode, demo.stderr) == (0, "")
    assert demo.stdout.count("trainmedic commented") == 3
    for words in ("CUDA out of memory", "Process 41877 holds", "--shm-size", "num_classes (now 5)"):
        assert words in demo.stdout
    assert "No comment: not a crash report." in demo.stdout
    assert "this bundled job runs with no isolation" in demo.stdout
    assert "Reproduced on branch main; not reproduced on branch short-batch" in demo.stdout
    assert set(tmp_path.iterdir()) == before


@pytest.mark.system
def test_with_bubblewrap_the_demos_job_is_sandboxed():
    command, environ = [Path(sys.executable).with_name("trainmedic"), "demo"], os.environ | {"COLUMNS": "200"}
    demo = subprocess.run(command, env=environ, capture_output=True, text=True, check=True)
    assert "in bubblewrap" in demo.stdout
    assert "no isolation" not in demo.stdout
