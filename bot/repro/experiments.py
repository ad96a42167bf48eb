"""Which jobs a run needs next, given how its jobs have ended so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.repository.config.parameters import Choice, Parameter, Value, Whole
from bot.repro.plan import Plan, Variant

# For each variant that has ended: whether it passed, or None if the runner failed, which shows nothing.
Ended = Mapping[Variant, bool | None]


@dataclass(frozen=True)
class Bracket:
    """What a bisection knows. It takes for granted that a value above one that fails, fails."""

    passes: Value | None
    fails: Value | None
    # None once nothing lies between the two.
    next: Value | None


def first_variants(plan: Plan) -> list[Variant]:
    if plan.vary:
        return [_changed(plan, (plan.vary, plan.filled[plan.vary].value))]
    return [Variant(pin=pin, environment=name) for pin in plan.pins for name in plan.environments]


def next_variants(plan: Plan, started: Sequence[Variant], ended: Ended) -> list[Variant]:
    """Nothing while a job is open, and nothing once the run is complete."""
    if not started:
        return first_variants(plan)
    if any(variant not in ended for variant in started) or None in ended.values():
        return []
    changes: Sequence[tuple[str, Value]] = ()
    if plan.vary and (value := bracket(plan, ended).next) is not None:
        changes = [(plan.vary, value)]
    elif len(started) == 1 and not ended[started[0]]:
        changes = plan.fixes
    return [_changed(plan, change) for change in changes[: plan.budget - len(started)]]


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


def _changed(plan: Plan, change: tuple[str, Value]) -> Variant:
    return Variant(pin=plan.pins[0], environment=plan.environments[0], change=change)
