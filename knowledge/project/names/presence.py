"""A name that the reporter's copy lacks, and that the project's current code has."""

from classifier.logs.types import LoggedError
from knowledge.project.names.findings import Present
from knowledge.project.names.source import Modules, OwnIndex
from knowledge.releases.facts import Kind
from knowledge.releases.history import Histories
from knowledge.releases.missing import read_missing

# A submodule is an attribute only once it is imported, and another library's name may be optional.
_ITS_OWN = (Kind.CLASS, Kind.FUNCTION)


def find_present(error: LoggedError, modules: Modules) -> Present | None:
    missing = read_missing(error)
    if not missing or missing.owner not in modules.paths or "partially initialized" in error.message:
        return None
    if missing.sort == "module":
        return Present(missing.owner, modules.paths[missing.owner])
    histories, name = Histories(OwnIndex(modules)), f"{missing.owner}.{missing.name}"
    if missing.sort != "name" or not (history := histories.of_name(name)) or not history.works:
        return None
    defined = histories.lookup(history.library).defined(history.found).bindings
    homes = [one.scope for one in defined if one.kind in _ITS_OWN and one.scope in modules.paths]
    return Present(name, modules.paths[homes[0]]) if homes else None
