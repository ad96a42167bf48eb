"""Prints those of the project's dependencies that a job needs. It runs before any of them is installed."""

import os
import re
import shutil
import tomllib
from pathlib import Path

from bot.action.skipping import UPKEEP_TRIGGERS

# Two contracts in pyproject.toml keep the Action from importing what a job does not have.
_FOR_THE_SERVER = {"flask", "flask-wtf", "gunicorn", "limits", "prometheus-client"}
_FOR_COMMANDS = {"ijson", "rich", "scikit-learn", "unearth"}


def requirements(trigger: str, *, is_self_hosted: bool, has_tesseract: bool) -> list[str]:
    is_needed = dict.fromkeys(_FOR_THE_SERVER | _FOR_COMMANDS, False) | {
        "nvidia-ml-py": is_self_hosted,
        "pillow": has_tesseract,
        "psutil": is_self_hosted,
        "scipy": trigger in UPKEEP_TRIGGERS,
    }
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    listed = project["project"]["dependencies"]
    return [line for line in listed if is_needed.get(re.split(r"[^\w.-]", line)[0], True)]


if __name__ == "__main__":
    needed = requirements(
        os.environ["GITHUB_EVENT_NAME"],
        is_self_hosted=os.environ.get("RUNNER_ENVIRONMENT") == "self-hosted",
        has_tesseract=shutil.which("tesseract") is not None,
    )
    print(*needed, sep="\n")
