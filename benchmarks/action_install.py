"""What the Action installs for an answer, beside a whole `pip install`. Both need a package index.

Usage: python benchmarks/action_install.py
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1].absolute()
WHOLE = '"$PYTHON" -m venv venv; venv/bin/python -m pip install --quiet --no-compile "$GITHUB_ACTION_PATH"'


def install(script):
    """CPU seconds and megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {
            # The machine's own Python, as on a runner, and not this environment's.
            "PYTHON": str(Path(sys.executable).resolve()),
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_EVENT_NAME": "issues",
            "RUNNER_TEMP": folder,
        }
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, check=True)
        seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        return seconds, sum(path.lstat().st_size for path in Path(folder).rglob("*")) / 2**20


if __name__ == "__main__":
    steps = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    [script] = [step["run"] for step in steps if step["name"] == "Install trainmedic"]
    for unit, own, whole in zip(("CPU seconds", "MB"), install(script), install(WHOLE), strict=True):
        print(f"{own:.1f} of {whole:.1f} {unit}: {own / whole:.0%}")
