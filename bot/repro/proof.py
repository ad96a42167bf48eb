"""The fix that a run has proved: one job failed as the report does, and with one change another passed."""

from collections.abc import Sequence

from bot.repro.bisection import bisection_of
from bot.repro.plan import Plan, Variant
from bot.repro.run import Attempted
from bot.repro.script_settings import settings_in
from bot.repro.verdict import Judged, Verdict
from knowledge.markdown import code, span


def proved_fix(plan: Plan, jobs: Sequence[Attempted]) -> str | None:
    """In Markdown, for whoever has the same error. What `vary` and `env` find holds for one machine only."""
    if plan.versions or plan.commits:
        return _of_a_bisection(plan, jobs)
    if plan.vary or len(plan.environments) > 1:
        return None
    failing = next((job for job in jobs if _reproduces(plan, job)), None)
    cures = [job.variant for job in jobs if failing and _outlasts(plan, job, failing)]
    if not failing or not cures:
        return None
    if not plan.tries_fixes:
        passing = " and on ".join(cure.pin.shown for cure in cures)
        return f"This error shows on {failing.variant.pin.shown}, and not on {passing}."
    if failing is not jobs[0]:
        return None
    steps = [_step(plan, cure) for cure in cures]
    return (
        steps[0] if len(steps) == 1 else "\n".join(["Each of these is enough:\n", *(f"- {s}" for s in steps)])
    )


def _of_a_bisection(plan: Plan, jobs: Sequence[Attempted]) -> str | None:
    found = bisection_of(plan, jobs)
    if not found.boundary:
        return None
    good, bad = sorted(found.boundary, key=lambda place: not found.outcomes[place])
    if not (_reproduces(plan, found.jobs[bad]) and _outlasts(plan, found.jobs[good], found.jobs[bad])):
        return None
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
    if (failed := Judged(plan, failing.result)).shows_reported_leak:
        return all(
            memory in judged.trends and judged.trends[memory].shape != "unclear" for memory in failed.growing
        )
    return job.result.passed or (job.result.seconds or 0) >= 2 * (failing.result.seconds or float("inf"))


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
