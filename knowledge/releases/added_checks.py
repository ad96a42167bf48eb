"""The release from which a library raises an error that it used not to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from classifier.logs.types import LoggedError
from knowledge.releases.boundary import Boundary, run_around
from knowledge.releases.environment import YEARS_IN_USE, Environment, module_of
from knowledge.releases.facts import DEFINES, GUARDS, ITSELF, RAISES, Kind
from knowledge.releases.library import Library
from knowledge.releases.lookup import union
from knowledge.releases.message_hashes import digest, length_of, opening, words_matched, words_of
from knowledge.releases.release import numbers_of, years_between

_EXCEPTION = re.compile(r"[\w.]{0,100}(?:Error|Exception)\w{0,20}: ")
_MOST_WORDS = 80
# A message may begin with a value of several words.
_STARTS = 10
# Enough to know a message without its traceback, or without its end.
_TELLING_WORDS = 6


@dataclass(frozen=True)
class _Raise:
    is_this_message: bool
    function: str
    guard: str
    releases: int


def find_added_check(error: LoggedError, environment: Environment) -> Boundary | None:
    """The releases before it, if it is new enough that code can have been written without it."""
    start = _EXCEPTION.search(error.message)
    words = words_of(error.message[start.end() if start else 0 :])[:_MOST_WORDS]
    index = environment.index
    if not error.frames:
        libraries = filter(None, map(index.library, index.names))
        found = [b for library in libraries if (b := _before(library, words, "", "", environment))]
        return found[0] if len(found) == 1 else None
    module = module_of(error.frames[-1])
    library = index.owner(module)
    return _before(library, words, module, error.frames[-1].function, environment) if library else None


def _before(
    library: Library, words: list[str], module: str, function: str, environment: Environment
) -> Boundary | None:
    raises = list(_raises(library, words, bool(function), bool(environment.prominence(library.name))))
    here = [
        one for one in raises if one.is_this_message and (not function or one.function == digest([function]))
    ]
    if not (raising := union(one.releases for one in here) & environment.published(library)):
        return None
    stated = environment.version(library.name)
    theirs = library.place_near(numbers_of(stated)) if stated else raising.bit_length() - 1
    if not raising >> theirs & 1:
        return None
    first = _first_in_any_words(library, raises, here, run_around(raising, theirs)[0])
    if (
        not first
        or years_between(library.releases[first].published, library.releases[theirs].published) > YEARS_IN_USE
    ):
        return None
    if module and not _has_the_code(library, module, function) >> (first - 1) & 1:
        # The check came with the feature, which older code cannot have used.
        return None
    return Boundary(library, 0, first - 1, is_too_old=False, is_too_new=True)


def _raises(library: Library, words: list[str], is_located: bool, is_in_use: bool) -> Iterator[_Raise]:
    """All that begin as the message does."""
    for start in range(_STARTS if is_in_use else 1):
        for written, places in library.entry(RAISES + opening(words[start:])).items():
            matched = words_matched(written, words[start:])
            is_same = matched >= _TELLING_WORDS or (is_located and matched == length_of(written))
            for place, releases in places.items():
                function, guard = place.split()
                yield _Raise(is_same, function, guard, releases)


def _first_in_any_words(library: Library, raises: list[_Raise], here: list[_Raise], first: int) -> int:
    """Further back, for as long as the release before has the check in other words or in another place."""
    while first:
        functions = {one.function for one in here}
        alike = [one for one in raises if one.is_this_message or one.function in functions]
        for one in here:
            wordings = library.entry(GUARDS + one.guard).values() if one.releases >> first & 1 else ()
            alike += [replace(one, releases=wording[""]) for wording in wordings]
        # A forerunner ends just where the message begins.
        here = [one for one in alike if one.releases >> (first - 1) & 0b11 == 0b01]
        if not here:
            break
        first = run_around(union(one.releases for one in here), first - 1)[0]
    return first


def _has_the_code(library: Library, module: str, function: str) -> int:
    scopes = set(library.names(DEFINES + function)) - {ITSELF}
    definitions = (releases for scope in scopes for releases in library.facts(scope, function).values())
    return library.having(module, ITSELF, Kind.MODULE) | union(definitions)
