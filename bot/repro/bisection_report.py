"""What a search of releases or commits has found, in words."""

from collections.abc import Iterator, Sequence

from bot.repro.bisection import Bisection, bisection_of
from bot.repro.plan import Plan
from bot.repro.run import Attempted
from bot.repro.verdict import Judged, Verdict
from knowledge.quantities import counted

_MOST_NAMED = 8


def bisection_conclusion(plan: Plan, jobs: Sequence[Attempted]) -> str:
    found = bisection_of(plan, jobs)
    heading = _of_releases(plan.versions.package, found) if plan.versions else _of_commits(plan, found)
    if not found.boundary and (trouble := _trouble(plan, jobs)) and not _known(found):
        return f"**{trouble} before anything was learned**"
    return f"**{heading}**\n\n{' '.join(_notes(plan, found, jobs))}".strip()


def _of_releases(package: str, found: Bisection) -> str:
    if found.boundary:
        low, high = found.boundary
        first, second = ("Passes", "fails") if found.outcomes[low] else ("Fails", "passes")
        link = "from" if high == low + 1 else "on"
        return f"{first} on {package} {found.rungs[low]}, {second} {link} {found.rungs[high]}"
    if not (known := _known(found)):
        return f"No release of {package} that was tried passes, or fails as the report does"
    verb = "passes" if found.outcomes[min(known)] else "fails"
    return f"No boundary was found: it {verb} on {package} {_named([found.rungs[p] for p in sorted(known)])}"


def _of_commits(plan: Plan, found: Bisection) -> str:
    """A whole hash stands bare, so that GitHub links it."""
    good, bad = plan.pins
    if found.boundary:
        low, high = (found.rungs[place] for place in found.boundary)
        if found.boundary[1] == found.boundary[0] + 1:
            return f"The first bad commit is {high}"
        return f"The first bad commit is after {low}, and no later than {high}"
    if found.outcomes.get(len(found.rungs) - 1) is not False:
        return f"Nothing to bisect: the failure does not show on {bad.shown}"
    return f"Nothing to bisect: {good.shown} " + (
        "fails too" if found.outcomes.get(0) is False else "does not pass"
    )


def _notes(plan: Plan, found: Bisection, jobs: Sequence[Attempted]) -> Iterator[str]:
    noun = "release" if plan.versions else "commit"
    low, high = found.boundary or (0, 0)
    if skipped := [found.rungs[place] for place in range(low + 1, high) if place in found.outcomes]:
        shown = skipped if plan.versions else [f"`{commit[:12]}`" for commit in skipped]
        yield f"Between them, {_named(shown)} neither passed nor showed the failure."
    if found.untried:
        why = _trouble(plan, jobs) or f"The budget of {plan.budget} jobs ran out"
        yield (
            f"{why}, with {counted(len(found.untried), noun)} in between left."
            if found.boundary
            else f"{why}."
        )


def _known(found: Bisection) -> list[int]:
    return [place for place, outcome in found.outcomes.items() if outcome is not None]


def _trouble(plan: Plan, jobs: Sequence[Attempted]) -> str | None:
    last = jobs[-1].result
    has_failed = last and Judged(plan, last).verdict is Verdict.RUNNER_FAILED and len(jobs) < plan.budget
    return "The runner failed" if has_failed else None


def _named(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        return f"{', '.join(names[:_MOST_NAMED])} and others"
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
