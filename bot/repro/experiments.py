"""Which jobs a run needs next, given how its jobs have ended so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from packaging.specifiers import SpecifierSet

from bot.repository.config.parameters import Choice, Parameter, Value, Whole
from bot.repro.bisection import bisection_of
from bot.repro.plan import Pin, Plan, Variant
from bot.repro.proof import repeats
from bot.repro.run import Attempted, Ended, ended_variants
from bot.runner.protocol import Result

# After these, the next job would fare no better.
_HOPELESS = ("refused", "runner_failed", "cancelled")


@dataclass(frozen=True)
class Bracket:
    """What a bisection knows. It takes for granted that a value above one that fails, fails."""

    passes: Value | None
    fails: Value | None
    # None once nothing lies between the two.
    next: Value | None


def first_variants(plan: Plan) -> list[Variant]:
    if plan.vary:
        return [_variant(plan, change=(plan.vary, plan.filled[plan.vary].value))]
    if search := plan.versions:
        start = search.before or search.reported
        return [
            _variant(plan, packages=[(search.package, start)] if start else [], releases_of=[search.package])
        ]
    if plan.commits:
        return [_variant(plan, pin=plan.pins[1])]
    if plan.tries_fixes:
        return [_variant(plan, releases_of=sorted({name for way in plan.version_fixes for name in way}))]
    return [Variant(pin=pin, environment=name) for pin in plan.pins for name in plan.environments]


def next_variants(plan: Plan, jobs: Sequence[Attempted]) -> list[Variant]:
    """Nothing while a job is open, and nothing once the run is complete. Each failure must have been read."""
    if not jobs:
        return first_variants(plan)
    if not all(job.result for job in jobs) or jobs[-1].variant.is_repeat:
        return []
    room = plan.budget - len(jobs)
    # One repeat alone confirms nothing.
    return (_searching(plan, jobs) or (repeats(plan, jobs) if room > 1 else []))[:room]


def _searching(plan: Plan, jobs: Sequence[Attempted]) -> list[Variant]:
    if plan.versions or plan.commits:
        return _bisecting(plan, jobs)
    if None in (ended := ended_variants(plan, jobs)).values():
        return []
    if plan.vary and (value := bracket(plan, ended).next) is not None:
        return [_variant(plan, change=(plan.vary, value))]
    if len(jobs) == 1 and jobs[0].result and not ended[jobs[0].variant]:
        return fix_variants(plan, jobs[0].result)
    return []


def fix_variants(plan: Plan, unchanged: Result) -> list[Variant]:
    pins = (_resolved(way, unchanged) for way in plan.version_fixes)
    return [
        *(_variant(plan, packages=one) for one in dict.fromkeys(filter(None, pins))),
        *(_variant(plan, change=change) for change in plan.fixes),
        *(_variant(plan, edit=edit) for edit in plan.script_fixes),
    ]


def _resolved(way: dict[str, str], unchanged: Result) -> tuple[tuple[str, str], ...]:
    """The newest release that fits each specifier, as pip chooses. Empty if none fits or nothing changes."""
    pins = {}
    for name, specifier in way.items():
        if not (fitting := list(SpecifierSet(specifier).filter(unchanged.releases.get(name, ())))):
            return ()
        pins[name] = fitting[-1]
    installed = {(package.name, package.version.partition("+")[0]) for package in unchanged.installed}
    return () if installed.issuperset(pins.items()) else tuple(pins.items())


def _bisecting(plan: Plan, jobs: Sequence[Attempted]) -> list[Variant]:
    """A release that does not install, or a commit that cannot be set up, is stepped around."""
    found, last = bisection_of(plan, jobs), jobs[-1].result
    if not found.untried or (last and last.status in _HOPELESS):
        return []
    rung = found.rungs[found.untried[0]]
    if plan.versions:
        return [_variant(plan, packages=[(plan.versions.package, rung)])]
    return [_variant(plan, pin=plan.pins[0] if rung == plan.commits[0] else Pin(label="commit", commit=rung))]


def bracket(plan: Plan, ended: Ended) -> Bracket:
    ladder = ladder_of(plan.profile.parameters[plan.vary or ""])
    rungs = {ladder.index(variant.change[1]): passed for variant, passed in ended.items() if variant.change}
    low = max((rung for rung, passed in rungs.items() if passed), default=-1)
    high = min((rung for rung, passed in rungs.items() if passed is False), default=len(ladder))
    # Until something fails it doubles, since the limit is likelier near the start than near the bound.
    following = min(2 * low + 1, high - 1) if high == len(ladder) and low >= 0 else (low + high) // 2
    return Bracket(
        passes=ladder[low] if low >= 0 else None,
        fails=ladder[high] if high < len(ladder) else None,
        next=ladder[following] if high - low > 1 else None,
    )


def ladder_of(parameter: Parameter) -> Sequence[Value]:
    """Its values from the smallest up, or none if they are not a row of whole numbers."""
    if isinstance(parameter, Whole):
        return parameter.ladder
    if isinstance(parameter, Choice) and all(name.isdecimal() for name in parameter.choices):
        return sorted(parameter.choices, key=int)
    return ()


def _variant(plan: Plan, **differences: Any) -> Variant:
    return Variant.model_validate({"pin": plan.pins[0], "environment": plan.environments[0], **differences})
