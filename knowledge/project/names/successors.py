"""What to write for a name that was asked of the project: its new place, its new name, or the nearest one."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from classifier.logs.types import LoggedError
from classifier.report import Report
from knowledge.project.changes import Change
from knowledge.project.names.findings import Moved, Renamed
from knowledge.project.names.notices import notices
from knowledge.project.names.source import Modules, OwnIndex
from knowledge.project.snapshot import Snapshot
from knowledge.releases.drift import Drift
from knowledge.releases.environment import Environment, ProjectNeeds
from knowledge.releases.history import Histories
from knowledge.releases.lookup import Lookup
from knowledge.releases.missing import Missing, read_missing
from knowledge.releases.successors import nearest
from knowledge.releases.tracing import find_drift

_ALIKE = 0.8
# "from 'pkg' (/home/kim/pkg/pkg/__init__.py)": a clone is the project as much as an installed copy is.
_IN_A_CLONE = re.compile(r"(?<=from ')(\w++)([\w.]*+') \([^()]{0,400}[/\\]\1[/\\][^()]{1,200}\.py\)")


def find_successor(
    report: Report, error: LoggedError, modules: Modules, changes: Sequence[Change], snapshot: Snapshot
) -> Moved | Renamed | None:
    missing = read_missing(error)
    if not missing or missing.sort in ("required", "count") or not modules.paths:
        return None
    histories = Histories(index := OwnIndex(modules))
    error = replace(error, message=_IN_A_CLONE.sub(r"\1\2", error.message))
    drift = find_drift(error, missing, Environment(report, index, ProjectNeeds(), None), histories)
    if not drift or drift.history.works or drift.caller:
        return None
    # If the module may offer it after all, then the reporter has something else by the project's name.
    is_sure = not drift.history.unsure
    lookup = histories.lookup(drift.history.library)
    if is_sure and missing.sort in ("module", "name") and (moved := _moved(drift, lookup, modules)):
        return moved
    if missing.sort == "module":
        return None
    scopes = (owner.inside.partition(":")[0] for owner in drift.history.owners.bindings)
    homes = [modules.paths[scope] for scope in scopes if scope in modules.paths]
    for notice in notices(missing.name, changes, snapshot, homes):
        if _has(drift, notice.new, histories):
            return Renamed(missing.name, notice.new, drift.owner, notice)
        if missing.sort == "name" and (moved := _home(notice.new, lookup, modules)):
            return Renamed(missing.name, f"{moved.module}.{moved.name}", drift.owner, notice)
    near = nearest(drift, 0, histories) if is_sure else None
    return Renamed(missing.name, near, drift.owner) if near and _is_plausible(near, missing) else None


def _is_plausible(near: str, missing: Missing) -> bool:
    """With no earlier release to show that the name never was, only a near spelling counts."""
    # `DDPOConfig` is no slip for `DPOConfig`.
    has_its_start = missing.sort == "keyword" or near[:3] == missing.name[:3]
    return has_its_start and SequenceMatcher(a=near, b=missing.name).ratio() >= _ALIKE


def _moved(drift: Drift, lookup: Lookup, modules: Modules) -> Moved | None:
    name = drift.missing.name or drift.owner.rpartition(".")[2]
    if drift.missing.name and (moved := _home(name, lookup, modules)):
        return moved
    namesakes = modules.called(name)
    if len(namesakes) != 1 or drift.owner in namesakes or (drift.missing.name and modules.defining(name)):
        return None
    return Moved(name, namesakes[0].rpartition(".")[0], modules.paths[namesakes[0]])


def _home(name: str, lookup: Lookup, modules: Modules) -> Moved | None:
    """The shortest import of what just one module defines."""
    if len(homes := modules.defining(name)) != 1:
        return None
    parts = homes[0].split(".")
    for place in (".".join(parts[:length]) for length in range(1, len(parts) + 1)):
        if any(one.scope == homes[0] for one in lookup.defined(lookup.member(place, name)).bindings):
            return Moved(name, place, modules.paths[homes[0]])
    return None


def _has(drift: Drift, name: str, histories: Histories) -> bool:
    library, owners = drift.history.library, drift.history.owners
    if drift.missing.sort == "keyword":
        return bool(histories.of_keyword(library, owners, drift.owner.partition(".")[2], name).works)
    return bool(histories.of_member(library, owners, name).works)
