"""Telling whether a module that Python cannot find is one of the project's own."""

import re

from knowledge.causes.assessment import Assessment
from knowledge.markdown import span
from knowledge.project.snapshot import Snapshot

_NOT_FOUND = re.compile(r"No module named \W?(\w+)(?![\w.])")
_PACKAGING = ("pyproject.toml", "setup.py")


def own_module_step(assessment: Assessment, snapshot: Snapshot) -> str | None:
    """What to do in place of the general steps, which would send the reporter to `pip install utils`."""
    root = assessment.report.root
    found = root and _NOT_FOUND.search(root.message)
    if not found or not assessment.cause or assessment.cause.id != "module-not-found":
        return None
    name = found[1]
    for home in ("", "src/"):
        folder = f"{home}{name}/"
        if f"{home}{name}.py" in snapshot.files or any(
            _is_module_in(folder, path) for path in snapshot.files
        ):
            way = f"run from the root of a full clone, with `PYTHONPATH={home.rstrip('/') or '.'}`"
            if not snapshot.files.keys().isdisjoint(_PACKAGING):
                way = f"run `python -m pip install -e .` in a clone, or {way}"
            return (
                f"{span(name)} is part of this project, so {way}. Use the interpreter that runs the script."
            )
    return None


def _is_module_in(folder: str, path: str) -> bool:
    return path.startswith(folder) and path.endswith(".py") and "/" not in path[len(folder) :]
