"""Where, seen from the reporter's release, the failing releases end and the working ones begin."""

import re
from dataclasses import dataclass

from knowledge.releases.environment import YEARS_IN_USE, Environment
from knowledge.releases.history import History
from knowledge.releases.library import Library
from knowledge.releases.release import Release, numbers_of, years_between

_TRAILING_ZERO = re.compile(r"(?<=\.\d)\.0$|(?<=\.\d\d)\.0$")


@dataclass(frozen=True)
class Boundary:
    """A run of working releases, by their places."""

    library: Library
    first: int
    last: int
    # The reporter's release may lie before the run, after it, or either.
    is_too_old: bool
    is_too_new: bool
    # The source of the release beside the run shows that it fails.
    is_sure: bool = True
    # No failing release has followed the run.
    is_open_ended: bool = False

    @property
    def oldest(self) -> Release:
        return self.library.releases[self.first]

    @property
    def newest(self) -> Release:
        return self.library.releases[self.last]

    @property
    def since(self) -> str:
        """The series in which the run begins, or the very release if that series also fails."""
        is_within = self.first and self.library.releases[self.first - 1].series == self.oldest.series
        return self.oldest.version if is_within else self.oldest.series

    @property
    def until(self) -> str:
        """Likewise, the first after the run."""
        after = self.library.releases[self.last + 1]
        return after.version if after.series == self.newest.series else after.series

    @property
    def specifier(self) -> str:
        """It admits only releases that were read, or that lie between two of those."""
        limits = [f">={_TRAILING_ZERO.sub('', self.oldest.version)}"] if self.is_too_old else []
        if not self.is_open_ended:
            after = self.library.releases[self.last + 1]
            limits.append(
                f"<={self.newest.version}" if after.series == self.newest.series else f"<{after.series}"
            )
        return ",".join(limits)


def run_around(releases: int, place: int) -> tuple[int, int]:
    """The first and the last place of the unbroken run of `releases` that holds `place`."""
    first = last = place
    while first and releases >> (first - 1) & 1:
        first -= 1
    while releases >> (last + 1) & 1:
        last += 1
    return first, last


def find_boundary(history: History, environment: Environment) -> Boundary | None:
    """None unless the reporter can have a release that fails, and could have one that works."""
    library = history.library
    works = _without_gaps(history) & environment.published(library)
    if stated := environment.version(library.name):
        theirs = _failing_place(history, stated)
        failing = 0 if theirs is None else 1 << theirs
    else:
        named = [library.place_near(numbers_of(version)) for version in environment.versions(library.name)]
        if named and not any(history.fails >> place & 1 for place in named):
            return None
        failing = history.fails & environment.possible(library)
    if not works or not (failing := failing & ~works):
        return None
    first, last = _run_meant(library, works, failing)
    if failing >> last and history.lingers >> (last + 1) & 1:
        # A deprecation goes on serving it, and the source does not show for how long.
        return None
    if failing >> last and _may_have_stayed(history, last):
        return None
    is_too_old, is_too_new = bool(failing & ((1 << first) - 1)), bool(failing >> last)
    beside = last + 1 if is_too_new else first - 1
    is_sure = bool((history.fails & ~history.unsure) >> beside & 1)
    is_open_ended = not (is_too_new or environment.published(library) >> (last + 1))
    boundary = Boundary(library, first, last, is_too_old, is_too_new, is_sure, is_open_ended)
    is_beside_the_point = _is_a_namesake(boundary, environment) or _is_tensorflows(boundary, environment)
    return None if is_beside_the_point else boundary


def _run_meant(library: Library, works: int, failing: int) -> tuple[int, int]:
    """The newest, unless the name had been gone so long that what came back is something else."""
    first, last = run_around(works, works.bit_length() - 1)
    if (earlier := works & ((1 << first) - 1)) and failing >> earlier.bit_length() and not failing >> last:
        gone, back = library.releases[earlier.bit_length()], library.releases[first]
        if years_between(gone.opened, back.opened) > 0.5:
            return run_around(earlier, earlier.bit_length() - 1)
    return first, last


def _without_gaps(history: History) -> int:
    """What is there before and after some releases that cannot tell has been there in between."""
    works = history.works
    for place in range(works.bit_length()):
        if history.unsure >> place & 1 and place and works >> (place - 1) & 1:
            first, last = run_around(history.unsure, place)
            works |= (2 << last) - (1 << first) if works >> (last + 1) & 1 else 0
    return works


def _may_have_stayed(history: History, last: int) -> bool:
    """For over a year the source cannot tell, and only then does it show that the name is gone."""
    if not history.unsure >> (last + 1) & 1:
        return False
    releases, gone = history.library.releases, run_around(history.unsure, last + 1)[1] + 1
    return (
        bool(history.fails >> gone & 1)
        and years_between(releases[last + 1].opened, releases[gone].opened) > 1
    )


def is_age_old(boundary: Boundary, environment: Environment) -> bool:
    """Whoever misses what has been there for years more likely has a damaged install."""
    library = boundary.library
    if boundary.is_too_new or environment.version(library.name):
        return False
    count = environment.published(library).bit_length()
    years = years_between(boundary.oldest.opened, library.releases[count - 1].published)
    return years > (2 if boundary.first * 4 <= count else 3.5)


def _is_a_namesake(boundary: Boundary, environment: Environment) -> bool:
    """What came many years after the reporter's release is not what their code was written for."""
    theirs = environment.release(boundary.library)
    return theirs is not None and years_between(theirs.published, boundary.oldest.opened) > YEARS_IN_USE


def _is_tensorflows(boundary: Boundary, environment: Environment) -> bool:
    """Each TensorFlow goes with one Keras 2, which cannot be changed alone."""
    if boundary.library.name != "keras" or "tensorflow" not in environment.report.setup.stack:
        return False
    return (boundary.oldest if boundary.is_too_old else boundary.newest).numbers < (3,)


def _failing_place(history: History, stated: str) -> int | None:
    """Of the release that stands for the reporter's. None if that one works."""
    releases, numbers = history.library.releases, numbers_of(stated)
    place = history.library.place_near(numbers)
    # A name can arrive with a patch release, and one that is older than the index may have had it.
    is_earlier = place and numbers < releases[place].numbers
    places = [place, place - 1] if is_earlier else [place]
    if not place and Release(stated).series != releases[0].series:
        return None
    return next((one for one in places if history.fails >> one & 1), None)
