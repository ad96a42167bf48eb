"""The fix that a run has proved: one job failed as the report does, and with one change another passed."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.repro.bisection import Bisection, bisection_of
from bot.repro.plan import Plan, Variant
from bot.repro.run import Attempted, without_repeats
from bot.repro.script_settings import settings_in
from bot.repro.verdict import Judged, Verdict
from bot.runner.protocol import Result
from knowledge.markdown import code, span


class _Evidence(NamedTuple):
    failing: Attempted
    # Of the jobs that passed, those that count.
    cures: Sequence[Attempted]
    # The release index had named this boundary, which rules out chance as a repeat does.
    was_foretold: bool = False


def proved_fix(plan: Plan, jobs: Sequence[Attempted]) -> str | None:
    """In Markdown, for whoever has the same error."""
    if not (found := _evidence(plan, jobs)) or not (cures := _confirmed_cures(plan, jobs, found)):
        return None
    if plan.versions or plan.commits:
        return _of_a_bisection(plan, bisection_of(plan, jobs))
    if not plan.tries_fixes:
        passing = " and on ".join(cure.pin.shown for cure in cures)
        return f"This error shows on {found.failing.variant.pin.shown}, and not on {passing}."
    steps = [_step(plan, cure) for cure in cures]
    return (
        steps[0] if len(steps) == 1 else "\n".join(["Each of these is enough:\n", *(f"- {s}" for s in steps)])
    )


def repeats(plan: Plan, jobs: Sequence[Attempted]) -> list[Variant]:
    """Those that a proof needs. Under a failure that comes and goes, any change can seem to be a cure."""
    found = _evidence(plan, jobs)
    if not found or not found.cures or found.was_foretold:
        return []
    return [job.variant.repeated for job in (found.failing, *found.cures)]


def why_unverified(plan: Plan, jobs: Sequence[Attempted]) -> str | None:
    """Where one job failed as the report does and another passed, and still no fix is proved."""
    if not (found := _evidence(plan, jobs)) or _confirmed_cures(plan, jobs, found):
        return None
    if not found.cures:
        return "the passing job did not run long enough to tell, or ran on another kind of machine"
    how = "did not confirm it" if jobs[-1].variant.is_repeat else f"did not fit into {plan.budget} jobs"
    return f"a repeat of the failing job and of a passing one {how}"


def flaky_variant(plan: Plan, jobs: Sequence[Attempted]) -> Variant | None:
    """One that has both passed and failed."""
    ended = {job.variant: Judged(plan, job.result).passed for job in jobs if job.result}
    return next((one for one in ended if {ended[one], ended.get(one.repeated)} == {True, False}), None)


def _evidence(plan: Plan, jobs: Sequence[Attempted]) -> _Evidence | None:
    """What `vary` and `env` find holds for one machine only."""
    if plan.vary or len(plan.environments) > 1:
        return None
    jobs, was_foretold = without_repeats(jobs), False
    if plan.versions or plan.commits:
        found = bisection_of(plan, jobs)
        jobs = [found.jobs[place] for place in found.boundary or ()]
        if (search := plan.versions) and found.boundary:
            low = found.boundary[0]
            was_foretold = (found.rungs[low], found.outcomes[low]) == (search.before, search.broke)
    failing = next((job for job in (jobs[:1] if plan.tries_fixes else jobs) if _reproduces(plan, job)), None)
    if not failing or not any(job.result and Judged(plan, job.result).passed for job in jobs):
        return None
    return _Evidence(failing, [job for job in jobs if _outlasts(plan, job, failing)], was_foretold)


def _confirmed_cures(plan: Plan, jobs: Sequence[Attempted], found: _Evidence) -> list[Variant]:
    cures, by_variant = [job.variant for job in found.cures], {job.variant: job for job in jobs}
    if found.was_foretold:
        return cures
    failing = by_variant.get(found.failing.variant.repeated)
    if not failing or not _reproduces(plan, failing) or flaky_variant(plan, jobs):
        return []
    return [
        cure for cure in cures if (job := by_variant.get(cure.repeated)) and _outlasts(plan, job, failing)
    ]


def _of_a_bisection(plan: Plan, found: Bisection) -> str:
    assert found.boundary
    good, bad = sorted(found.boundary, key=lambda place: not found.outcomes[place])
    passes, fails = found.rungs[good], found.rungs[bad]
    if plan.versions:
        name = plan.versions.package
        return f"This error shows with {name} {fails}, and not with {passes}. {_install([(name, passes)])}"
    verb = "came with" if bad == good + 1 else "shows at"
    return f"This error {verb} commit `{fails[:12]}`. To go back before it, run `git checkout {passes[:12]}`."


def _reproduces(plan: Plan, job: Attempted) -> bool:
    return bool(job.result and Judged(plan, job.result, job.failure).verdict is Verdict.REPRODUCED)


def _outlasts(plan: Plan, job: Attempted, failing: Attempted) -> bool:
    """A job that reached the time limit may only be slower to fail, and a short one shows no leak."""
    if not (job.result and failing.result and (judged := Judged(plan, job.result)).passed):
        return False
    if job.runner != failing.runner and _machine(job.result) != _machine(failing.result):
        return False
    if (failed := Judged(plan, failing.result)).shows_reported_leak:
        return all(
            memory in judged.trends and judged.trends[memory].shape != "unclear" for memory in failed.growing
        )
    return job.result.passed or (job.result.seconds or 0) >= 2 * (failing.result.seconds or float("inf"))


def _machine(result: Result) -> tuple[object, ...]:
    """A larger card or another Python would be a second change."""
    cards = {(card.name, card.total_bytes) for card in result.gpus}
    return cards, result.host.limit_bytes or result.host.total_bytes, result.environment.python


def _step(plan: Plan, cure: Variant) -> str:
    if cure.change:
        name, value = cure.change
        return _set(plan.profile.parameters[name].setting or name, value, plan.filled[name].value)
    if cure.edit:
        return _set(*cure.edit, settings_in(plan.script or "")[cure.edit[0]])
    return _install(cure.packages)


def _set(setting: str, value: object, was: object) -> str:
    return f"Set {code(setting)} to {code(str(value))}. It failed with {code(str(was))}."


def _install(pins: Sequence[tuple[str, str]]) -> str:
    return "Run " + span("pip install " + " ".join(f'"{name}=={version}"' for name, version in pins)) + "."
