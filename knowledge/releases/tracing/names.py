"""A module, a name or an attribute that is not there."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from knowledge.releases.drift import Drift
from knowledge.releases.environment import module_of
from knowledge.releases.facts import NEEDS, OUTRIGHT, Kind
from knowledge.releases.tracing.failure import Failure

# One release has it or not by the Python that its wheel is built for.
_BY_PYTHON = "numpy.distutils"
# These import what a saved file names, and need none of it themselves.
_UNPICKLES = re.compile(r"^(?:torch\.serialization|dill)\b|pickle")
_FAILED_TO_IMPORT = re.compile(r"Failed to import ([\w.]+) because")


def drifts_of_a_name(failure: Failure) -> Iterator[Drift]:
    """A library that misses a name of its own is damaged, or has loaded an old pickle, and has no drift."""
    lazily = _FAILED_TO_IMPORT.findall(failure.error.message)
    for drift in _of_an_object(failure) if failure.missing.sort == "attribute" else _of_a_module(failure):
        caller = _importer(failure, lazily[-1], drift) if lazily else failure.module
        if failure.environment.index.owner(caller) is not drift.history.library:
            yield replace(drift, caller="" if _UNPICKLES.search(caller) else caller)


def _of_a_module(failure: Failure) -> Iterator[Drift]:
    missing, histories, module = failure.missing, failure.histories, failure.missing.owner
    if not module and (chain := re.search(rf"([\w.]{{1,200}})\.{missing.name}\b", failure.code)):
        module = next(iter(failure.environment.full_names(chain[1])), "")
    namesake = f"/{module.partition('.')[0]}.py"
    is_hidden = any(frame.path.endswith(namesake) and not module_of(frame) for frame in failure.frames)
    if is_hidden or module.startswith(_BY_PYTHON):
        return
    if missing.sort == "module":
        history = histories.of_module(module, missing.name)
    else:
        history = histories.of_name(f"{module}.{missing.name}")
    # A submodule is an attribute only once it is imported, and so can cease to be one before its file goes.
    is_file = history and {binding.kind for binding in history.found.bindings} == {Kind.MODULE}
    if history and not (is_file and history.fails > history.works and "attribute" in failure.error.message):
        yield Drift(missing, history, module)


def _of_an_object(failure: Failure) -> Iterator[Drift]:
    missing, name = failure.missing, failure.missing.owner.rpartition(".")[2]
    if not failure.module and re.search(rf"\bself\.{missing.name}\b", failure.code):
        # The class is then defined in that very file.
        return
    # A library that is not indexed may have a class of the same name.
    is_in_view = failure.frames and (not failure.module or failure.environment.index.owner(failure.module))
    if not (is_in_view or failure.is_distinctive(name)) or name.startswith("_") or name == "NoneType":
        return
    classes = list(islice(failure.by_full_name(missing.owner), 1))
    if not classes and name == missing.owner:
        classes += failure.by_bare_name(name, lambda binding: binding.kind == Kind.CLASS)
    for library, owners in classes:
        history = failure.histories.of_member(library, owners, missing.name)
        # An object from an old pickle lacks a new attribute too, and so does another library's namesake.
        is_new = history.works > history.fails
        is_doubtful = is_new and (failure.frames or history.found.bindings[0].kind == Kind.VALUE)
        # An estimator of any release lacks `coef_` until it is fitted.
        may_be_unfitted = is_new and re.search(r"[^_]_$", missing.name)
        if (is_in_view or not is_doubtful) and not may_be_unfitted:
            yield Drift(missing, history, missing.owner)


def _importer(failure: Failure, module: str, drift: Drift) -> str:
    """Of a failed lazy import with no traceback. transformers imports peft, which imports it in turn."""
    index, needed = failure.environment.index, NEEDS + drift.wanted
    library = index.owner(module)
    if not library or library.names(needed):
        return module
    values = (value.split() for values in library.entry(module).values() for value in values)
    imported = {index.owner(words[1]) for words in values if words[0] == Kind.IMPORT} - {library}
    entries = (other.entry(needed) for other in imported if other)
    askers = (asker for entry in entries for asker in entry if OUTRIGHT in entry[asker])
    return min(askers, default=module if library is drift.history.library else "")
