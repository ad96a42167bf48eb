"""What the release index proposes: one step, which names the fact and gives the command."""

from collections.abc import Sequence
from dataclasses import replace

from classifier.logs.types import LoggedError
from knowledge.markdown import code, span
from knowledge.releases import wording
from knowledge.releases.added_checks import find_added_check
from knowledge.releases.boundary import Boundary, find_boundary, is_age_old
from knowledge.releases.drift import Drift
from knowledge.releases.environment import Environment, admits_any
from knowledge.releases.facts import Kind
from knowledge.releases.hiding import fails_as_if_hidden, is_hidden, may_be_hidden
from knowledge.releases.history import Histories, History
from knowledge.releases.lookup import union
from knowledge.releases.missing import Missing
from knowledge.releases.objections import is_said_newest
from knowledge.releases.release import Release
from knowledge.releases.successors import nearest, new_place, replacement
from knowledge.releases.tracing import find_drift
from knowledge.releases.ways_out import AGAINST_THE_PROJECT, AGAINST_THE_REPORTER, WayOut, way_out, ways_out
from knowledge.statement import THE_EDIT, THE_PIN, Statement

# What else a reply would say about versions, and so leaves unsaid.
_SETTLED = ("install", "requirements")
# So many names under a condition are an extra even in a small module.
_FEW = 5


def drift_statement(error: LoggedError, missing: Missing, environment: Environment) -> Statement | None:
    histories = Histories(environment.index)
    if not (drift := find_drift(error, missing, environment, histories)):
        return None
    if missing.sort in ("module", "name") and is_hidden(drift.owner.partition(".")[0], error, environment):
        return None
    if not drift.history.works:
        return _never_there(drift, environment, histories)
    if not (boundary := find_boundary(drift.history, environment)):
        return None
    ways = ways_out(drift, boundary, environment, histories)
    is_old = len(ways) == 1 and is_age_old(boundary, environment)
    if is_old or _may_be_the_install(drift, boundary, environment):
        return None
    drift = replace(drift, may_be_hidden=may_be_hidden(drift, error, environment))
    if drift.may_be_hidden and fails_as_if_hidden(drift, error, environment):
        title = f"A local file may hide {code(drift.owner)}"
        return _statement("hidden", title, wording.which_copy(drift), ways)
    edit = _edit(drift, boundary, environment, histories)
    if not edit and all(way.drawback == AGAINST_THE_REPORTER for way in ways):
        return None
    name = "override" if drift.is_override else "removed" if boundary.is_too_new else "not-yet"
    change = wording.change(drift, boundary, environment.version(boundary.library.name))
    text = f"{change} {wording.remedy(drift, ways, edit)}"
    text += f" If you use {drift.twin}, take the same version of that." if drift.twin else ""
    statement = _statement(name, wording.title(drift, boundary), text, ways)
    if edit:
        statement = replace(statement, settles=statement.settles | {THE_EDIT})
    if _pin_fails_too(drift.history, environment):
        return replace(statement, settles=statement.settles | {THE_PIN})
    return statement


def _may_be_the_install(drift: Drift, boundary: Boundary, environment: Environment) -> bool:
    """With no version stated, a release that has the name may lack it in this build or this environment."""
    if boundary.is_too_new or environment.version(boundary.library.name):
        return False
    # As are those of `torch._C`, which depend on what torch was compiled for.
    is_internal = "._" in drift.wanted and drift.missing.sort == "name" and not boundary.is_sure
    return is_internal or _is_optional(drift, boundary.last) or is_said_newest(boundary, environment)


def _is_optional(drift: Drift, place: int) -> bool:
    """A condition over much of a module, as that for torch in `diffusers.models`, holds for all its users."""
    if not drift.history.conditional >> place & 1:
        return False
    names = drift.history.library.entry(drift.owner).values()
    there = [facts for facts in names if union(facts.values()) >> place & 1]
    optional = sum(facts.get(Kind.CONDITIONAL, 0) >> place & 1 for facts in there)
    return optional <= max(_FEW, len(there) / 3)


def _pin_fails_too(history: History, environment: Environment) -> bool:
    """The source of every release that the project allows shows that it fails."""
    ranges, releases = environment.project.ranges.get(history.library.name, ()), history.library.releases
    # A cap within a series allows its first releases, which the index may not have.
    allowed = [place for place, one in enumerate(releases) if admits_any(ranges, [one, Release(one.series)])]
    return bool(allowed) and all((history.fails & ~history.unsure) >> place & 1 for place in allowed)


def check_statement(error: LoggedError, environment: Environment, is_said_older: bool) -> Statement | None:
    """Every message arrived in some release, so only where something suggests that the code is older."""
    if not (boundary := find_added_check(error, environment)):
        return None
    way, name = way_out(boundary, environment), boundary.library.name
    if way.drawback in (AGAINST_THE_PROJECT, AGAINST_THE_REPORTER):
        return None
    if not (is_said_older or _project_predates(boundary, environment)):
        return None
    text = (
        f"{name} added this check in {boundary.until}, and the code seems older than that. "
        f"Change what the message names, or go back with {wording.command(way)}."
    )
    return _statement("added-check", f"The installed {name} is stricter than earlier ones", text, [way])


def _project_predates(boundary: Boundary, environment: Environment) -> bool:
    """It allows only earlier releases, or has not changed since before the check came."""
    project, library = environment.project, boundary.library
    ranges = project.ranges.get(library.name)
    if ranges and not admits_any(ranges, library.releases[boundary.last + 1 :]):
        return admits_any(ranges, library.releases[: boundary.last + 1])
    return bool(project.changed and project.changed < boundary.newest.published)


def _never_there(drift: Drift, environment: Environment, histories: Histories) -> Statement | None:
    library, missing, theirs = drift.history.library, drift.missing, _theirs(drift, environment)
    is_anothers = drift.caller or "Failed to import" in environment.report.whole
    is_beyond_the_index = environment.version(library.name) and not environment.release(library)
    if is_anothers or is_beyond_the_index or not (real := nearest(drift, theirs, histories)):
        return None
    noun = "argument" if missing.sort == "keyword" else "name"
    text = f"Did you mean {code(real)}? It is the nearest {noun} that {code(drift.owner)} has."
    return Statement("release/nearest", "release", "step", "nearest", text, f"The {noun} may be misspelled")


def _edit(drift: Drift, boundary: Boundary, environment: Environment, histories: Histories) -> str | None:
    """How to change the code instead, where it is not an installed library's."""
    missing = drift.missing
    if drift.is_override:
        return wording.edit_of_an_override(drift)
    if drift.caller or not boundary.is_too_new or missing.sort == "count":
        return None
    if missing.sort == "required":
        return "Pass it"
    theirs = _theirs(drift, environment)
    if module := new_place(drift, boundary.last, theirs, histories):
        return f"Use {span(f'from {module} import {missing.name}')}"
    new = replacement(drift, theirs, histories)
    return f"Use {code(new)} instead" if new else None


def _theirs(drift: Drift, environment: Environment) -> int:
    """The place of the reporter's release, or else of the newest failing one that they may have."""
    library = drift.history.library
    if release := environment.release(library):
        return library.releases.index(release)
    return (drift.history.fails & environment.possible(library) or drift.history.fails).bit_length() - 1


def _statement(name: str, title: str, text: str, ways: Sequence[WayOut]) -> Statement:
    topic, *topics = (f"{way.boundary.library.name}-version" for way in ways)
    settles = frozenset((*topics, *_SETTLED))
    return Statement(f"release/{name}", "release", "step", topic, text, title, settles=settles)
