"""Whether a local file or folder of a library's name stands in for the library."""

import re
from pathlib import PurePosixPath

from classifier.logs.types import LoggedError
from knowledge.releases.drift import Drift
from knowledge.releases.environment import Environment, module_of
from knowledge.releases.facts import HOOK
from knowledge.releases.lookup import union


def is_hidden(package: str, error: LoggedError, environment: Environment) -> bool:
    """The script has imported from a folder of that name, or the project has such a one beside the script."""
    folders = [PurePosixPath(frame.path).parent for frame in error.frames if not module_of(frame)]
    if any(folder.name == package and folder != folders[0] for folder in folders):
        return True
    script = _projects_script(error, environment)
    beside = [script.parent / f"{package}{end}" for end in (".py", "/__init__.py")] if script else []
    return any(str(path) in environment.project.paths for path in beside)


def may_be_hidden(drift: Drift, error: LoggedError, environment: Environment) -> bool:
    """Such a file would give the very same report."""
    package = drift.owner
    return (
        "." not in package
        and f"module '{package}' has" in error.message
        and not any(module_of(frame) for frame in error.frames[-1:])
        and not environment.version(drift.history.library.name)
        and not re.search(rf"-packages[/\\]{package}[/\\]", environment.report.whole)
        and not _projects_script(error, environment)
    )


def fails_as_if_hidden(drift: Drift, error: LoggedError, environment: Environment) -> bool:
    """At the top of a script, where a library is first used; or with no frame of its `__getattr__`."""
    if not error.frames or drift.missing.name not in error.frames[-1].code:
        return False
    history = drift.history
    hooked = union(history.library.facts(drift.owner, HOOK).values())
    is_at_the_top = all(one.function == "<module>" and one.path.endswith(".py") for one in error.frames)
    return is_at_the_top or not history.fails & environment.possible(history.library) & ~hooked


def _projects_script(error: LoggedError, environment: Environment) -> PurePosixPath | None:
    """The project's path of the file that was started."""
    parts = PurePosixPath(error.frames[0].path).parts if error.frames else ()
    endings = (PurePosixPath(*parts[start:]) for start in range(len(parts)))
    return next((path for path in endings if str(path) in environment.project.paths), None)
