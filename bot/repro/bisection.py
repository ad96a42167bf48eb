"""Searching a row of releases or commits for the place where passing and failing meet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from packaging.version import Version

from bot.repro.plan import Plan, ReleaseSearch
from bot.repro.run import Attempted, without_repeats
from bot.repro.verdict import Judged, Verdict

_FIRST_STRIDE = 2


@dataclass(frozen=True)
class Bisection:
    # The oldest first.
    rungs: Sequence[str]
    # By place, the job that has tried it.
    jobs: Mapping[int, Attempted]
    # By place: True for a pass, False for the reported failure, and None for anything else.
    outcomes: Mapping[int, bool | None]
    # Where to look until both a pass and a failure are known.
    leads: Sequence[int]

    @property
    def boundary(self) -> tuple[int, int] | None:
        """The nearest two places that ended differently. Of several such pairs, the newest."""
        known = sorted(place for place, outcome in self.outcomes.items() if outcome is not None)
        pairs = [(low, high) for low, high in pairwise(known) if self.outcomes[low] != self.outcomes[high]]
        return pairs[-1] if pairs else None

    @property
    def untried(self) -> list[int]:
        """Those that are still worth a job, the most telling first."""
        if not self.boundary:
            return [place for place in self.leads if place not in self.outcomes]
        low, high = self.boundary
        between = (place for place in range(low + 1, high) if place not in self.outcomes)
        return sorted(between, key=lambda place: abs(2 * place - low - high))


def bisection_of(plan: Plan, jobs: Sequence[Attempted]) -> Bisection:
    ended = [job for job in without_repeats(jobs) if job.result]
    if plan.versions:
        return _of_releases(plan, plan.versions, ended)
    tried = {plan.commits.index(job.variant.pin.commit): job for job in ended}
    outcomes, bad = {place: _outcome(plan, job) for place, job in tried.items()}, len(plan.commits) - 1
    # Both ends are checked, and the good one only if the bad one does fail.
    return Bisection(plan.commits, tried, outcomes, [bad, 0] if outcomes.get(bad) is False else [bad])


def release_of(plan: Plan, job: Attempted) -> str | None:
    """The one that it asked for, or else the one that the runner's environment turned out to have."""
    package = plan.versions.package if plan.versions else ""
    installed = {
        one.name: one.version.partition("+")[0] for one in (job.result.installed if job.result else ())
    }
    return (installed | dict(job.variant.packages)).get(package)


def _outcome(plan: Plan, job: Attempted) -> bool | None:
    """Another failure, such as a release that no longer imports, may only be hiding the reported one."""
    assert job.result
    judged = Judged(plan, job.result, job.failure)
    return None if judged.verdict is Verdict.FAILED_DIFFERENTLY and plan.reported.failure else judged.passed


def _of_releases(plan: Plan, search: ReleaseSearch, ended: Sequence[Attempted]) -> Bisection:
    listed = [one for job in ended if job.result for one in job.result.releases.get(search.package, ())]
    by_release = {release: job for job in ended if (release := release_of(plan, job))}
    names = {Version(release): release for release in (*by_release, *listed)}
    places = {version: place for place, version in enumerate(sorted(names))}
    tried = {places[Version(release)]: job for release, job in by_release.items()}
    outcomes = {place: _outcome(plan, job) for place, job in tried.items()}
    leads = list(_leads(search, places, outcomes)) if listed else []
    return Bisection([names[version] for version in places], tried, outcomes, leads)


def _leads(
    search: ReleaseSearch, places: Mapping[Version, int], outcomes: Mapping[int, bool | None]
) -> Iterator[int]:
    """Across the suggested boundary, then the reporter's release, the newest, and ever older ones."""
    before, after, theirs = (
        places.get(Version(one)) if one else None for one in (search.before, search.after, search.reported)
    )
    following = before + 1 if before is not None and before + 1 < len(places) else None
    for place, should_pass in ((following, not search.broke), (after, not search.broke), (theirs, False)):
        if place is not None and should_pass not in outcomes.values():
            yield place
    yield len(places) - 1
    # If even the reporter's release passes, the run lacks something else of theirs.
    if theirs is None or not outcomes.get(theirs):
        yield from _older(outcomes, len(places))


def _older(outcomes: Mapping[int, bool | None], count: int) -> Iterator[int]:
    """In growing strides. It turns back from a release that tells nothing, as older ones seldom do."""
    start = min((place for place, outcome in outcomes.items() if outcome is not None), default=count)
    while start - 1 in outcomes:
        start -= 1
    if start:
        floor = max((place for place in outcomes if place < start), default=None)
        stride = _FIRST_STRIDE ** len(outcomes)
        yield max(0, start - stride) if floor is None else (floor + start) // 2
