"""The versions that would end a drift, and what speaks against each."""

from dataclasses import dataclass

from knowledge.releases.boundary import Boundary, run_around
from knowledge.releases.drift import Drift
from knowledge.releases.environment import Environment, admits_any, allows
from knowledge.releases.facts import NEEDS, OUTRIGHT, Kind
from knowledge.releases.history import Histories
from knowledge.releases.library import Library
from knowledge.releases.lookup import union
from knowledge.releases.objections import is_refused

AGAINST_THE_PROJECT = "does not go with the project's requirements"
AGAINST_THE_REPORTER = "you have ruled out"

_MOST_OTHERS = 12


@dataclass(frozen=True)
class WayOut:
    boundary: Boundary
    # Such as "also changes your torch". None when it keeps all else as it is.
    drawback: str | None


def ways_out(
    drift: Drift, boundary: Boundary, environment: Environment, histories: Histories
) -> list[WayOut]:
    """First the one that has no drawback, and of two such the one that moves forward."""
    boundaries = filter(None, (boundary, _of_the_caller(drift, boundary, environment, histories)))
    ways = [way_out(one, environment) for one in boundaries]
    return sorted(ways, key=lambda way: (bool(way.drawback), way.boundary.is_too_new))


def way_out(boundary: Boundary, environment: Environment) -> WayOut:
    library = boundary.library
    if is_refused(boundary, environment):
        return WayOut(boundary, AGAINST_THE_REPORTER)
    releases = [r for r in library.releases[boundary.first : boundary.last + 1] if environment.runs(r)]
    if not releases:
        return WayOut(boundary, f"does not go with Python {environment.python}")
    if (ranges := environment.project.ranges.get(library.name)) and not admits_any(ranges, releases):
        return WayOut(boundary, AGAINST_THE_PROJECT)
    for other in _installed(environment):
        if other is library or not (theirs := environment.release(other)):
            continue
        version = environment.version(other.name) or theirs.version
        allowed = [one for one in releases if allows(theirs.requires.get(library.name, ""), one.version)]
        if not allowed:
            return WayOut(boundary, f"does not go with your {other.name}")
        if not any(allows(one.requires.get(other.name, ""), version) for one in allowed):
            return WayOut(boundary, f"also changes your {other.name}")
    return WayOut(boundary, None)


def _installed(environment: Environment) -> list[Library]:
    index = environment.index
    stated = [name for name in index.names if environment.prominence(name) > 1]
    return list(filter(None, map(index.library, stated[:_MOST_OTHERS])))


def _of_the_caller(
    drift: Drift, boundary: Boundary, environment: Environment, histories: Histories
) -> Boundary | None:
    """The caller's releases that do not ask for it: later ones for an old name, earlier for a new one."""
    library, missing = environment.index.owner(drift.caller), drift.missing
    if not library or missing.sort not in ("module", "name"):
        return None
    needs = library.entry(NEEDS + drift.wanted)
    askers = {module: union(values.values()) for module, values in needs.items()}
    outright = {module: values.get(OUTRIGHT, 0) for module, values in needs.items()}
    # An import under a condition may have ceased to run long before it was deleted.
    is_sure = bool(outright.get(drift.caller))
    if is_sure or (drift.caller not in askers and any(outright.values())):
        askers = outright
    # Where the module had another name, any module's import counts.
    elsewhere = union(askers.values())
    has_module = histories.lookup(library).marked(drift.caller, Kind.MODULE)
    asks = askers[drift.caller] | (elsewhere & ~has_module) if drift.caller in askers else elsewhere
    published = environment.published(library)
    if not asks & published:
        return None
    theirs = environment.release(library)
    place = library.releases.index(theirs) if theirs else (asks & published).bit_length() - 1
    if not asks >> place & 1:
        return None
    first, last = run_around(asks, place)
    if first and not boundary.is_too_new:
        earlier = run_around(~asks & published, first - 1)
        return Boundary(library, *earlier, is_too_old=False, is_too_new=True, is_sure=is_sure)
    if boundary.is_too_new and published >> (last + 1) and not asks >> (last + 1):
        later = last + 1, published.bit_length() - 1
        return Boundary(
            library, *later, is_too_old=True, is_too_new=False, is_sure=is_sure, is_open_ended=True
        )
    return None
