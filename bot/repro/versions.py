"""The versions of packages that a run is to have, and those at which a search of releases starts."""

import re
from collections.abc import Iterable, Mapping

from packaging.version import InvalidVersion, Version

from bot.errors import UsageError
from bot.repro.plan import Filled, ReleaseSearch
from bot.runner.protocol import EXACT_VERSION
from knowledge.markdown import code
from knowledge.releases.added_checks import find_added_check
from knowledge.releases.boundary import Boundary, find_boundary
from knowledge.releases.environment import Environment
from knowledge.releases.history import Histories
from knowledge.releases.missing import read_missing
from knowledge.releases.tracing import find_drift
from knowledge.releases.ways_out import ways_out


def exact_version(text: str | None) -> str | None:
    """In its normal form, and without a build's label: 2.1.0 for v2.1.0+cu118."""
    try:
        version = Version((text or "")[:100]).public
    except InvalidVersion:
        return None
    return version if re.fullmatch(EXACT_VERSION, version) else None


def typed_versions(typed: Mapping[str, str]) -> dict[str, Filled]:
    for name, text in typed.items():
        if not exact_version(text) or "+" in text:
            raise UsageError(f"{code(name)} needs an exact version such as `1.2.3`, not {code(text)}.")
    return {name: Filled(value=exact_version(text) or "", origin="command") for name, text in typed.items()}


def reported_versions(stated: Mapping[str, str], names: Iterable[str]) -> dict[str, Filled]:
    """The one place where a report reaches pip: as the exact version of a package that the profile lists."""
    found = {name: exact_version(stated.get(name)) for name in names}
    return {name: Filled(value=version, origin="report") for name, version in found.items() if version}


def release_search(package: str, environment: Environment | None) -> ReleaseSearch:
    if not environment:
        return ReleaseSearch(package=package)
    search = ReleaseSearch(package=package, reported=exact_version(environment.version(package)))
    boundary = next((one for one in _boundaries(environment) if one.library.name == package), None)
    if not boundary:
        return search
    place = boundary.last if boundary.is_too_new else boundary.first - 1
    before, after = (
        exact_version(release.version) for release in boundary.library.releases[place : place + 2]
    )
    return search.model_copy(update={"before": before, "after": after, "broke": boundary.is_too_new})


def _boundaries(environment: Environment) -> list[Boundary]:
    """Of the library that has changed, and of the one that calls it."""
    if not (root := environment.report.root):
        return []
    if not (missing := read_missing(root)):
        return list(filter(None, [find_added_check(root, environment)]))
    histories = Histories(environment.index)
    drift = find_drift(root, missing, environment, histories)
    if not drift or not (boundary := find_boundary(drift.history, environment)):
        return []
    return [way.boundary for way in ways_out(drift, boundary, environment, histories)]
