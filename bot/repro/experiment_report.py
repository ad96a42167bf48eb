"""Several jobs side by side, and what they show together."""

from collections.abc import Sequence

from packaging.version import Version

from bot.repro import figures
from bot.repro.bisection import release_of
from bot.repro.bisection_report import bisection_conclusion
from bot.repro.experiments import bracket, fix_variants
from bot.repro.plan import Plan, Variant
from bot.repro.proof import flaky_variant, why_unverified
from bot.repro.run import Attempted, ended_variants, without_repeats
from bot.repro.verdict import Judged, Verdict
from bot.runner.protocol import Result
from knowledge.markdown import code
from knowledge.quantities import counted, size

_PASSES = (Verdict.NOT_REPRODUCED, Verdict.PASSED)
_UNKNOWN = (Verdict.RUNNER_FAILED, Verdict.NOT_INSTALLED)


def variant_name(plan: Plan, variant: Variant) -> str:
    return _difference(plan, variant) + ", again" * variant.is_repeat


def _difference(plan: Plan, variant: Variant) -> str:
    if variant.change:
        return code("{}={}".format(*variant.change))
    if variant.edit:
        return code("{}={}".format(*variant.edit)) + " in the script"
    if variant.packages:
        return " with ".join(code(f"{name}=={version}") for name, version in variant.packages)
    if plan.tries_fixes or plan.versions:
        return "unchanged"
    if plan.commits:
        return variant.pin.shown
    names = [variant.pin.label] * (len(plan.pins) > 1) + [code(variant.environment or "")] * (
        len(plan.environments) > 1
    )
    return " with ".join(names)


def results_table(plan: Plan, jobs: Sequence[Attempted]) -> str:
    if plan.vary:
        jobs = sorted(jobs, key=lambda job: int(plan.values(job.variant)[plan.vary or ""]))
    elif plan.versions:
        jobs = sorted(jobs, key=lambda job: Version(release_of(plan, job) or "0"))
    elif plan.commits:
        jobs = sorted(jobs, key=lambda job: plan.commits.index(job.variant.pin.commit))
    rows = [(_first_cell(plan, job), *_cells(plan, job)) for job in jobs]
    return figures.table(("Job", "Result", "Exit", "Peak RAM", "Peak GPU memory", "Shows"), *rows)


def conclusion(plan: Plan, jobs: Sequence[Attempted]) -> str:
    if flaky := flaky_variant(plan, jobs):
        name = variant_name(plan, flaky)
        return (
            f"**The failure comes and goes, so nothing is proved: one job ({name}) both passed and failed**"
        )
    text, why = _finding(plan, without_repeats(jobs)), why_unverified(plan, jobs)
    return f"{text}\n\nNo fix is verified: {why}." if why else text


def _finding(plan: Plan, jobs: Sequence[Attempted]) -> str:
    verdicts = {job.variant: Judged(plan, job.result, job.failure).verdict for job in jobs if job.result}
    if plan.vary:
        return _limit(plan, jobs)
    if plan.versions or plan.commits:
        return bisection_conclusion(plan, jobs)
    if plan.tries_fixes:
        return _cures(plan, verdicts, jobs[0].result)
    names = {v: [variant_name(plan, t) for t, found in verdicts.items() if found is v] for v in Verdict}
    text = "; ".join(f"{verdict} on {' and '.join(some)}" for verdict, some in names.items() if some)
    return f"**{text[0].upper()}{text[1:]}**"


def _limit(plan: Plan, jobs: Sequence[Attempted]) -> str:
    ended = ended_variants(plan, jobs)
    found, name = bracket(plan, ended), f"`{plan.vary}`"
    if found.next is None:
        if found.passes is None:
            return f"**No {name} passes: it fails even at {found.fails}, the least that the profile allows**"
        if found.fails is None:
            return f"**{name} passes up to {found.passes}, the most that the profile allows**"
        return f"**The largest {name} that passes is {found.passes}; {found.fails} fails**"
    why = "The runner failed" if None in ended.values() else f"The budget of {plan.budget} jobs ran out"
    known = [
        f"{value} {verb}"
        for value, verb in ((found.passes, "passes"), (found.fails, "fails"))
        if value is not None
    ]
    return f"**{why} before the limit of {name} was found{': ' if known else ''}{' and '.join(known)}**"


def _cures(plan: Plan, verdicts: dict[Variant, Verdict], first: Result | None) -> str:
    (_, unchanged), *tried = verdicts.items()
    has_failed = first and Judged(plan, first).passed is False
    possible = fix_variants(plan, first) if first and has_failed else []
    if not tried:
        why = ", but the runner's index has no other release that the reply advises" if has_failed else ""
        return f"**{unchanged.capitalize()}{why}, so no fix was tried**"
    cures = [variant_name(plan, variant) for variant, verdict in tried if verdict in _PASSES]
    failed, missing = (sum(verdict is one for _, verdict in tried) for one in _UNKNOWN)
    if cures:
        text = f"cured by {' or by '.join(cures)}"
    else:
        text = "no fix that ran cured it" if failed + missing < len(tried) else "no fix could be run"
    notes = [f"The runner failed on {counted(failed, 'job')}."] * bool(failed)
    if left := [variant_name(plan, variant) for variant in possible[len(tried) :]]:
        notes.append(f"The budget of {plan.budget} jobs left no room for {', '.join(left)}.")
    return f"**{unchanged.capitalize()}, and {text}**\n\n{' '.join(notes)}".strip()


def _first_cell(plan: Plan, job: Attempted) -> str:
    name = variant_name(plan, job.variant)
    if plan.versions and not job.variant.packages and (release := release_of(plan, job)):
        return f"{code(f'{plan.versions.package}=={release}')} ({name})"
    return name + (f" at `{job.variant.pin.commit[:12]}`" if len(plan.pins) > 1 and not plan.commits else "")


def _cells(plan: Plan, job: Attempted) -> tuple[str, ...]:
    if not (result := job.result):
        return "queued" if job.state == "queued" else "running", "", "", "", ""
    judged = Judged(plan, result, job.failure)
    if result.status != "finished":
        return judged.verdict, "", "", "", figures.said(result.reason) if result.reason else ""
    verdict: str = judged.verdict
    if judged.passed and (plan.vary or plan.versions or plan.commits):
        verdict = "passes"
    elif judged.passed and (job.variant.change or job.variant.edit or job.variant.packages):
        verdict = "**cured**"
    peaks = result.host.peak_bytes, max((g.peak_bytes for g in result.gpus if g.peak_bytes), default=None)
    signs = [figures.growth(memory, trend) for memory, trend in judged.growing.items()]
    if job.failure and job.failure.line:
        signs.insert(0, figures.said(job.failure.line))
    shown = (figures.NOT_MEASURED if peak is None else size(peak) for peak in peaks)
    return verdict, figures.ending(result), *shown, "; ".join(signs)
