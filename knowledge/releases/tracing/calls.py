"""A call whose arguments do not fit the function."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from classifier.logs.types import Frame
from knowledge.checks.source import parse_line
from knowledge.releases.drift import Drift
from knowledge.releases.environment import module_of
from knowledge.releases.facts import Kind
from knowledge.releases.history import History
from knowledge.releases.library import Library
from knowledge.releases.lookup import Binding, Found, union
from knowledge.releases.reading.syntax import dotted
from knowledge.releases.signature import Signature
from knowledge.releases.tracing.failure import Failure

# A decorator's line: "return func(self, *args, **kwargs)".
_HANDS_ON = re.compile(r"\w\((?:\w+, )?(?:\*args, )?\*\*kw\w*\)$")


def drifts_of_a_call(failure: Failure) -> Iterator[Drift]:
    """The likeliest first."""
    *outer, function = ("", *failure.missing.owner.split("."))
    owner, calls = outer[-1], _calls(failure)
    if function == "HfArgumentParser":
        yield from _called(failure, "transformers.TrainingArguments")
        return
    if failure.missing.sort == "count" and owner and not failure.frames:
        # Nothing shows whether the library's method was called, or an override of it.
        return
    # What the message names comes first, unless the line tells where it is from.
    if owner and not any(written.rpartition(".")[2] == owner for written in calls):
        yield from _called(failure, owner, function)
    for written in calls:
        last = written.rpartition(".")[2]
        builds = function in ("", "__init__", "__new__") and last[:1].isupper()
        if last == owner:
            yield from _called(failure, written, function)
        elif builds or last == function or not function:
            yield from _called(failure, written, by_bare_name=builds or not owner)
    if function and not (owner or function.startswith("__") or failure.code):
        yield from _called(failure, function)
    yield from _overridden(failure)


def _calls(failure: Failure) -> list[str]:
    """What the failing line calls, and then what the reporter's own last line calls."""
    own = [frame.code for frame in failure.frames if not module_of(frame)]
    trees = filter(None, map(parse_line, dict.fromkeys([failure.code, *own[-1:]])))
    lines = [[node for node in ast.walk(tree) if isinstance(node, ast.Call)] for tree in trees]
    naming = [c for calls in lines for c in calls if failure.missing.name in (one.arg for one in c.keywords)]
    outermost = [calls[0] for calls in lines if calls]
    return [name for call in naming or outermost if (name := dotted(call.func))]


def _called(failure: Failure, written: str, method: str = "", by_bare_name: bool = True) -> Iterator[Drift]:
    """`written` is a function, a class, or the class that has `method`."""
    missing, name = failure.missing, written.rpartition(".")[2]

    def fits(binding: Binding) -> bool:
        is_method = ":" in binding.scope
        if binding.kind == Kind.CLASS:
            return bool(method) or name[:1].isupper()
        may_be_a_method = not name[:1].isupper() and ("." in written or not failure.code)
        return binding.kind == Kind.FUNCTION and not method and (may_be_a_method or not is_method)

    definitions = list(islice(failure.by_full_name(written), 1))
    if not definitions and by_bare_name:
        definitions += failure.by_bare_name(name, fits)
    for library, owners in definitions:
        callers = _outside(failure, library)
        # The library's own code has named the argument, or has chosen how many to give.
        is_its_own_call = len(callers) < len(failure.frames) and (
            re.search(rf"\b{missing.name}=", failure.code)
            or (missing.sort != "keyword" and not re.search(r"\(.*\*\w", failure.code))
        )
        # A model's own code often has the names of classes that some library has copied.
        is_a_namesake = (
            f"self.{method}(" in failure.code
            and failure.module
            and not failure.environment.prominence(library.name)
        )
        if not is_its_own_call and not is_a_namesake:
            shown = f"{name}.{method}" if method and not method.startswith("__") else name
            caller = module_of(callers[-1]) if callers else ""
            yield Drift(missing, _history(failure, library, owners, method), shown, caller)


def _outside(failure: Failure, library: Library) -> list[Frame]:
    """The frames up to the last call into the library, without any library's decorators."""
    frames = list(failure.frames)
    while frames and (module := module_of(frames[-1])):
        if failure.environment.index.owner(module) is not library and not _HANDS_ON.search(frames[-1].code):
            break
        frames.pop()
    return frames


def _history(failure: Failure, library: Library, owners: Found, method: str) -> History:
    missing, histories, lookup = failure.missing, failure.histories, failure.histories.lookup(library)
    if missing.sort == "keyword":
        history = histories.of_keyword(library, owners, method, missing.name)
        taken = _taken_by_the_decorator(failure, library) & owners.releases
        return replace(history, works=history.works | taken, fails=history.fails & ~taken)
    functions = lookup.signatures(owners, method)
    if missing.sort == "required":
        return histories.of_signature(library, functions, lambda one: not one.requires(missing.name))
    # Python counts `self`.
    count = int(missing.name) - any(":" in binding.scope for binding in functions.bindings)
    return histories.of_signature(library, functions, lambda one: one.takes(count))


def _taken_by_the_decorator(failure: Failure, library: Library) -> int:
    """The releases in which the decorator's module has a helper for the keyword, as `drop_use_auth_token`."""
    keyword, module = failure.missing.name, failure.module
    if "_" not in keyword or not _HANDS_ON.search(failure.code):
        return 0
    helpers = [name for name in library.names(module) if name.endswith(f"_{keyword}")]
    lookup = failure.histories.lookup(library)
    return union(one.releases for name in helpers for one in lookup.said(module, name, Kind.FUNCTION))


def _overridden(failure: Failure) -> Iterator[Drift]:
    """The releases that work are those whose own method is like the override."""
    missing, library = failure.missing, failure.environment.index.owner(failure.module)
    owner, _, method = missing.owner.rpartition(".")
    if not library or not method or method.startswith("__"):
        return
    lookup = failure.histories.lookup(library)
    is_the_librarys = owner and lookup.named(owner.rpartition(".")[2]).bindings
    if is_the_librarys or not (f".{method}(" in failure.code or "(*args" in failure.code):
        return
    methods = [binding for binding in lookup.named(method).bindings if ":" in binding.scope]
    nearest = [binding for binding in methods if binding.scope.startswith(f"{failure.module}:")]

    def fits(signature: Signature) -> bool:
        if missing.sort == "count":
            return len(signature.positional) < int(missing.name) - 1
        return (missing.name in signature.keywords) == (missing.sort == "required")

    history = failure.histories.of_signature(library, Found(tuple(nearest or methods)), fits)
    if history.works:
        yield Drift(missing, history, missing.owner, is_override=True)
