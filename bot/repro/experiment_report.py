"""Several jobs side by side, and what they show together."""

from collections.abc import Sequence

from bot.repro import figures
from bot.repro.experiments import bracket
from bot.repro.plan import Plan, Variant
from bot.repro.run import Attempted, ended_variants
from bot.repro.verdict import Judged, Verdict
from knowledge.markdown import code
from knowledge.quantities import counted, size

_PASSES = (Verdict.NOT_REPRODUCED, Verdict.PASSED)


def variant_name(plan: Plan, variant: Variant) -> str:
    if variant.change:
        return code("{}={}".format(*variant.change))
    if plan.fixes:
        return "unchanged"
    names = [variant.pin.label] * (len(plan.pins) > 1) + [code(variant.environment or "")] * (
        len(plan.environments) > 1
    )
    return " with ".join(names)


def results_table(plan: Plan, jobs: Sequence[Attempted]) -> str:
    if plan.vary:
        jobs = sorted(jobs, key=lambda job: int(plan.values(job.variant)[plan.vary or ""]))
    rows = [(_first_cell(plan, job.variant), *_cells(plan, job)) for job in jobs]
    return figures.table(("Job", "Result", "Exit", "Peak RAM", "Peak GPU memory", "Shows"), *rows)


def conclusion(plan: Plan, jobs: Sequence[Attempted]) -> str:
    verdicts = {job.variant: Judged(plan, job.result, job.failure).verdict for job in jobs if job.result}
    if plan.vary:
        return _limit(plan, jobs)
    if plan.fixes:
        return _cures(plan, verdicts)
    names = {v: [variant_name(plan, t) for t, found in verdicts.items() if found is v] for v in Verdict}
    text = "; ".join(f"{verdict} on {' and '.join(some)}" for verdict, some in names.items() if some)
    return f"**{text[0].upper()}{text[1:]}**"


def _limit(plan: Plan, jobs: Sequence[Attempted]) -> str:
    ended = ended_variants(plan, list(jobs))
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


def _cures(plan: Plan, verdicts: dict[Variant, Verdict]) -> str:
    (_, unchanged), *tried = verdicts.items()
    if not tried:
        return f"**{unchanged.capitalize()}, so no fix was tried**"
    cures = [variant_name(plan, variant) for variant, verdict in tried if verdict in _PASSES]
    unknown = sum(verdict is Verdict.RUNNER_FAILED for _, verdict in tried)
    if cures:
        text = f"cured by {' or by '.join(cures)}"
    else:
        text = "no fix that ran cured it" if unknown < len(tried) else "no fix could be run"
    notes = [f"The runner failed on {counted(unknown, 'job')}."] * bool(unknown)
    if left := [code(f"{name}={value}") for name, value in plan.fixes[len(tried) :]]:
        notes.append(f"The budget of {plan.budget} jobs left no room for {', '.join(left)}.")
    return f"**{unchanged.capitalize()}, and {text}**\n\n{' '.join(notes)}".strip()


def _first_cell(plan: Plan, variant: Variant) -> str:
    return variant_name(plan, variant) + (f" at `{variant.pin.commit[:12]}`" if len(plan.pins) > 1 else "")


def _cells(plan: Plan, job: Attempted) -> tuple[str, ...]:
    if not (result := job.result):
        return "queued" if job.state == "queued" else "running", "", "", "", ""
    judged = Judged(plan, result, job.failure)
    if result.status != "finished":
        return judged.verdict, "", "", "", figures.said(result.reason) if result.reason else ""
    verdict: str = judged.verdict
    if job.variant.change and judged.passed:
        verdict = "**cured**" if plan.fixes else "passes"
    peaks = result.host.peak_bytes, max((g.peak_bytes for g in result.gpus if g.peak_bytes), default=None)
    signs = [figures.growth(memory, trend) for memory, trend in judged.growing.items()]
    if job.failure and job.failure.line:
        signs.insert(0, figures.said(job.failure.line))
    shown = (figures.NOT_MEASURED if peak is None else size(peak) for peak in peaks)
    return verdict, figures.ending(result), *shown, "; ".join(signs)
