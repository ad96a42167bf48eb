"""A run's comment, from queued to done."""

import re
import shlex
from collections.abc import Iterator, Sequence

from bot.reply.receipt import render_verified
from bot.repro import figures
from bot.repro.differences import differences
from bot.repro.experiment_report import conclusion, results_table, variant_name
from bot.repro.failure import Failure
from bot.repro.leases import LONGEST_WAIT_HOURS
from bot.repro.plan import Plan, Variant
from bot.repro.run import Attempted, Run
from bot.repro.taken import what_was_taken
from bot.repro.verdict import CUT_SHORT_BY, Judged, Verdict
from classifier.credentials import mask_credentials
from classifier.kinds import KINDS
from knowledge.answers.ruling import Ruling
from knowledge.markdown import code, fenced, verbatim
from knowledge.quantities import counted, size

ERASED = "Text that this run had taken may no longer be kept, so its results were erased"

# GitHub takes 65,536.
_MOST_CHARACTERS = 55_000
_LOGS_SHOWN = 6
_ORIGINS = {
    "command": "as asked",
    "report": "from the report",
    "nearest": "the nearest allowed to the report's",
    "default": "the default",
}
_PHASES = {
    None: "Running",
    "running": "Running",
    "fetching": "Fetching the source",
    "waiting": "Waiting for resources",
    "setup": "Setting up",
}


def render_run(
    run: Run, jobs: Sequence[Attempted], unserved: Variant | None, verified: Ruling | None = None
) -> str:
    """`unserved` is a waiting variant that no online runner fits."""
    if run.ended_at:
        parts = list(outcome(run.plan, jobs, run.is_cancelled))
    else:
        parts = list(_progress(run, jobs, unserved))
    parts = [mask_credentials(part) for part in parts if part]
    # Whole parts go, so that no fence is left open.
    while sum(len(part) + 2 for part in parts) > _MOST_CHARACTERS:
        parts.remove(max(parts, key=len))
    parts += [render_verified(verified)] if verified else []
    return "\n\n".join([*parts, footer(run, has_ended=bool(run.ended_at))])


def footer(run: Run, *, has_ended: bool) -> str:
    stop = "" if has_ended else " · `/medic cancel` stops it"
    return f"<sub>trainmedic run {run.id}, asked for by {code(run.asked_by)}{stop}</sub>"


def is_runs_comment(text: str) -> bool:
    return "<sub>trainmedic run " in text


def run_in(text: str) -> int | None:
    """The id of the run whose comment it is."""
    ids = re.findall(r"<sub>trainmedic run (\d{1,9})\b", text)
    return int(ids[-1]) if ids else None


def is_final(comment: str) -> bool:
    """Whether a comment is that of a run that has ended."""
    return bool(re.search(r"<sub>trainmedic run \d+, asked for by `[^`]+`</sub>\s+<!--[^>]+>\Z", comment))


def state_of(run: Run, jobs: Sequence[Attempted]) -> str:
    """Where an open run stands, in a few words."""
    if run.is_cancelled:
        return "Being cancelled"
    running = next((job for job in jobs if job.state == "leased"), None)
    state = f"{_PHASES[running.phase]} on {code(running.runner or '')}" if running else "Queued"
    done = sum(job.state == "ended" for job in jobs)
    return state + (f", with {counted(done, 'job')} done" if done else "")


def outcome(plan: Plan, jobs: Sequence[Attempted], is_cancelled: bool = False) -> Iterator[str]:
    """The parts of the final comment. Some may be empty."""
    ended = [(job, Judged(plan, job.result, job.failure)) for job in jobs if job.result]
    if not ended:
        yield "**Cancelled**"
        yield f"{ERASED}." if plan.is_erased else ""
    elif not plan.is_experiment:
        yield from _single(*ended[0])
    else:
        yield "**Cancelled**" if is_cancelled else conclusion(plan, jobs)
        yield results_table(plan, jobs)
        yield from _experiment_details(ended)
    yield from _what_runs(plan, jobs)


def _progress(run: Run, jobs: Sequence[Attempted], unserved: Variant | None) -> Iterator[str]:
    yield f"**{state_of(run, jobs)}**"
    if unserved:
        job, labels = run.plan.job(unserved, "any"), run.plan.profile.labels
        needs = [counted(job.gpus, "GPU")] * bool(job.gpus) + ["Docker or Podman"] * bool(job.image)
        needs += ["this version of trainmedic"] * bool(job.packages and job.packages.needs_an_index)
        needs += [f"the label {code(label)}" for label in labels] + ["a token for this repository"]
        yield (
            f"No fitting runner is online. It takes one with {', '.join(needs)}. "
            f"The job waits for up to {LONGEST_WAIT_HOURS} hours."
        )
    if any(job.attempts > (job.state == "leased") for job in jobs if job.state != "ended"):
        yield "A runner was lost or failed, so its job is being tried once more."
    if run.plan.is_experiment:
        yield results_table(run.plan, jobs)
    yield from _what_runs(run.plan, jobs)


def _single(job: Attempted, judged: Judged) -> Iterator[str]:
    result, verdict, plan = judged.result, judged.verdict, judged.plan
    yield f"**{heading(judged)}**"
    if verdict in (Verdict.RUNNER_FAILED, Verdict.NOT_INSTALLED):
        yield figures.quoted(result.reason) if result.reason else ""
        yield ("It was tried twice. " if job.attempts > 1 else "") + "This says nothing about the report."
    if job.failure and job.failure.line:
        yield figures.quoted(job.failure.line)
    if verdict is Verdict.FAILED_DIFFERENTLY:
        yield _reported(plan, job.failure)
    if result.status == "finished":
        yield " ".join([*figures.trend_sentences(judged), figures.imitation(judged)]).strip()
        hardware = ("Hardware", figures.hardware(result, job.runner))
        yield figures.table(("Measured", ""), *figures.measurements(judged), hardware)
    if verdict in (Verdict.NOT_REPRODUCED, Verdict.FAILED_DIFFERENTLY):
        yield differences(plan, job.variant, result)
    if judged.survived is not None:
        yield what_was_taken(plan, job.variant, result)
    if output := figures.output(result):
        yield figures.folded("The end of the log", output)


def heading(judged: Judged) -> str:
    """Of a run with one job."""
    return judged.verdict.capitalize() + _headline(judged)


def _headline(judged: Judged) -> str:
    failure, result = judged.failure, judged.result
    if judged.verdict is Verdict.RUNNER_FAILED:
        if result.stopped_by in CUT_SHORT_BY and result.status == "finished":
            return f": it stopped the job at its limit on {result.stopped_by}"
        reasons = {"setup_failed": ": the set-up step did not succeed", "refused": ": it refused the job"}
        return reasons.get(result.status, "")
    if judged.survived and judged.growing:
        leak = f"{figures.MEMORY_NAMES[next(iter(judged.growing))]} grows steadily"
        return f": {leak}" if judged.shows_reported_leak else f", but {leak}"
    if failure and failure.title:
        return f": {failure.title}"
    return f": {KINDS[failure.kind]}" if failure and failure.kind in KINDS else ""


def _reported(plan: Plan, ours: Failure | None) -> str:
    failure = plan.reported.failure
    if failure is None:
        return "The report shows no failure to compare this with."
    if ours and failure.is_raised_elsewhere(ours):
        return f"The report has the same error, but in {_place(failure)}. This run's is in {_place(ours)}."
    if failure.line:
        return f"The report has:\n\n{figures.quoted(failure.line)}"
    return f"The report reads as: {KINDS.get(failure.kind, failure.signal)}."


def _place(failure: Failure) -> str:
    frame = failure.frames[0]
    file = frame.path.rpartition("/")[2] + (f":{frame.line}" if frame.line else "")
    return code(file) + (f", at {verbatim(frame.code, 80)}" if frame.code else "")


def _experiment_details(ended: Sequence[tuple[Attempted, Judged]]) -> Iterator[str]:
    finished = [(job, judged) for job, judged in ended if judged.result.status == "finished"]
    yield from dict.fromkeys(figures.imitation(judged) for _, judged in finished)
    machines = dict.fromkeys(figures.hardware(judged.result, job.runner) for job, judged in finished)
    yield f"Run on {'; and on '.join(machines)}." if machines else ""
    if finished and all(judged.verdict is Verdict.NOT_REPRODUCED for _, judged in finished):
        job, judged = finished[0]
        yield differences(judged.plan, job.variant, judged.result)
    yield from (what_was_taken(judged.plan, job.variant, judged.result) for job, judged in finished[:1])
    troubled = [
        (job, judged)
        for job, judged in ended
        if not judged.passed and judged.verdict is not Verdict.CANCELLED
    ]
    for job, judged in troubled[:_LOGS_SHOWN]:
        result = judged.result
        parts = [
            figures.quoted(result.reason) if result.reason else "",
            " ".join(figures.trend_sentences(judged)),
            figures.table(("Measured", ""), *figures.measurements(judged))
            if result.status == "finished"
            else "",
            figures.output(result, 2000),
        ]
        yield figures.folded(variant_name(judged.plan, job.variant), "\n\n".join(filter(None, parts)))


def _what_runs(plan: Plan, jobs: Sequence[Attempted]) -> Iterator[str]:
    variant = jobs[0].variant if jobs else Variant(pin=plan.pins[0])
    place = f" at {variant.pin.shown}" if len(plan.pins) == 1 else ""
    if plan.commits:
        good, bad = plan.pins
        place = f" on the {counted(len(plan.commits) - 1, 'commit')} from {good.shown} to {bad.shown}"
    if len(plan.environments) == 1 and len(plan.profile.environments) > 1:
        place += f" in {code(plan.environments[0] or '')}"
    settings = [f"{code(f'{name}={f.value}')} ({_ORIGINS[f.origin]})" for name, f in plan.in_use.items()]
    settings += [f"{code(f'{name}=={f.value}')} ({_ORIGINS[f.origin]})" for name, f in plan.packages.items()]
    if plan.gpu_memory_bytes:
        settings.append(f"torch's allocator to be capped at {size(plan.gpu_memory_bytes)}")
    if plan.script is not None:
        settings.append("the report's script" if plan.script_hash else "the script from the command")
    yield f"Profile {code(plan.profile_name)}{place}{', with ' if settings else ''}{', '.join(settings)}:"
    yield fenced(mask_credentials(shlex.join(plan.job(variant, "any").command))[:2000])
