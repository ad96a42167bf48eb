"""One job's result, in Markdown. Whatever a runner sent stands in a code span or a fence."""

import html
import re
from collections.abc import Iterator

from bot.repository.config.amounts import duration
from bot.repro.failure import hung
from bot.repro.trend import Trend, sparkline
from bot.repro.verdict import Judged, Memory
from bot.runner.protocol import Exit, Result
from classifier.cleaning import unify_line_ends
from classifier.credentials import mask_credentials
from knowledge.markdown import code, fenced
from knowledge.quantities import counted, size

NOT_MEASURED = "not measured"
MEMORY_NAMES: dict[Memory, str] = {"host": "RAM", "gpu": "GPU memory"}

_SHOWN = 8
_LOG_LINES = 40
_LINE_CHARACTERS = 400
_CONTROLS = re.compile(r"\x1b\[[0-9;?]{0,20}[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SHAPES = {
    "warm-up": "grows at first and then levels off: warm-up, not a leak",
    "sawtooth": "rises and falls back to the same level: a sawtooth, not a leak",
    "level": "stays level",
    "unclear": "shows no steady trend; a longer run would tell more",
}


def said(text: object) -> str:
    return code(mask_credentials(str(text)))


def quoted(text: str, most_characters: int = 4000, keep_end: bool = True) -> str:
    lines = _CONTROLS.sub("", unify_line_ends(text)).strip("\n").split("\n")
    kept = lines[-_LOG_LINES:] if keep_end else lines[:_LOG_LINES]
    # Masked again, since colour codes may have hidden a credential.
    text = "\n".join(line[:_LINE_CHARACTERS] for line in mask_credentials("\n".join(kept)).split("\n"))
    return fenced(text[-most_characters:] if keep_end else text[:most_characters])


def folded(summary: str, body: str) -> str:
    # Markdown is not read inside the tag.
    summary = re.sub("`([^`]*)`", r"<code>\1</code>", html.escape(summary))
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def table(*rows: tuple[str, ...]) -> str:
    rows = (rows[0], ("---",) * len(rows[0]), *rows[1:])
    # A backslash before a bar would undo its escape, and let the text out of its cell.
    return "\n".join("| " + " | ".join(re.sub(r"\\*\|", r"\\|", cell) for cell in row) + " |" for row in rows)


def ending(result: Result) -> str:
    after = "" if result.seconds is None else f" after {duration(min(result.seconds, 1e9))}"
    if result.host.oom_killed:
        return f"killed by the kernel for lack of RAM{after}"
    if hung(result):
        silence = f", silent for {duration(min(result.silent_seconds, 1e9))}" if result.silent_seconds else ""
        return f"stopped{after}{silence}"
    if result.stopped_by == "time":
        return f"still at work when stopped at the time limit{after}"
    if result.stopped_by:
        return f"stopped at the limit on {result.stopped_by}{after}"
    return _exit(result.exit) + after


def measurements(judged: Judged) -> Iterator[tuple[str, str]]:
    result, host = judged.result, judged.result.host
    yield "Exit", ending(result)
    if result.ranks:
        ranks = sorted(result.ranks, key=lambda rank: rank.exit.code == 0)[:_SHOWN]
        yield "Ranks", "; ".join(f"rank {_number(rank.rank)}: {_exit(rank.exit)}" for rank in ranks)
    capacity = _of(host.limit_bytes, " allowed") if host.limit_bytes else _of(host.total_bytes)
    yield "RAM", _peak(host.peak_bytes, capacity) + _line(judged, "host")
    if host.shm_peak_bytes:
        yield "`/dev/shm`", _peak(host.shm_peak_bytes, _of(host.shm_total_bytes))
    cards = []
    for gpu in result.gpus[:_SHOWN]:
        others = f", beside {size(gpu.others_peak_bytes)} of other processes" if gpu.others_peak_bytes else ""
        busy = "" if gpu.mean_utilisation is None else f", {gpu.mean_utilisation:.0f}% busy"
        cards.append(_peak(gpu.peak_bytes, _of(gpu.total_bytes)) + others + busy)
    yield "GPU memory", ("; ".join(cards) or NOT_MEASURED) + _line(judged, "gpu")
    if result.torch_peaks:
        top = max(result.torch_peaks, key=lambda peak: peak.reserved_bytes)
        yield "torch", f"at most {size(top.allocated_bytes)} allocated, {size(top.reserved_bytes)} reserved"
    if failed := result.failed_allocation:
        free = "" if failed.free_bytes is None else f", with {size(failed.free_bytes)} free"
        yield "Failed allocation", size(failed.requested_bytes) + free
    if result.xids:
        yield "Xid", ", ".join(_number(xid.code) for xid in result.xids[:_SHOWN])
    if result.setup:
        yield "Set-up", "from the cache" if result.setup.cached else duration(min(result.setup.seconds, 1e9))


def hardware(result: Result, runner: str | None) -> str:
    names = [said(gpu.name) for gpu in result.gpus]
    cards = [f"{names.count(name)} × {name}" for name in dict.fromkeys(names)][:_SHOWN]
    cpus, executor = result.environment.cpus, result.environment.executor
    parts = [
        ", ".join(cards) or "no GPU measured",
        cpus and 0 < cpus < 10**6 and counted(cpus, "CPU"),
        result.host.total_bytes and f"{size(result.host.total_bytes)} of RAM",
        "with no isolation" if executor == "none" else executor and f"in {executor}",
    ]
    return (f"{code(runner)}: " if runner else "") + ", ".join(str(part) for part in parts if part)


def trend_sentences(judged: Judged) -> Iterator[str]:
    for memory, trend in judged.trends.items():
        if trend.shape == "growth":
            yield f"**{growth(memory, trend)}**{_projection(judged, memory, trend)}."
        else:
            yield f"{MEMORY_NAMES[memory]} {_SHAPES[trend.shape]}."
    reported = judged.plan.reported.failure
    if judged.survived and not judged.trends and reported and reported.kind in ("host-oom", "gpu-oom"):
        yield "The run was too short to show a leak."


def growth(memory: Memory, trend: Trend) -> str:
    per_minute = trend.bytes_per_second * 60
    rate = f"{size(per_minute)} a minute" if per_minute >= 2**21 else f"{size(per_minute * 60)} an hour"
    return f"{MEMORY_NAMES[memory]} grows {rate}"


def imitation(judged: Judged) -> str:
    asked, applied = judged.plan.gpu_memory_bytes, judged.result.gpu_memory_cap_bytes
    if not asked:
        return ""
    if not applied:
        return f"The cap of {size(asked)} was **not applied**: the job never reached CUDA through torch."
    return (
        f"A smaller card was imitated by capping torch's allocator at {size(applied)}. "
        "A real one also holds the CUDA context, so it has a little less to give."
    )


def output(result: Result, most_characters: int = 4000) -> str:
    """The stacks and the end of the log."""
    parts = []
    for stack in result.stacks[:2]:
        rank = "" if stack.rank is None else f" of rank {_number(stack.rank)}"
        parts += [f"Python stacks{rank} at the {stack.at}:", quoted(stack.text, most_characters // 2, False)]
    if result.log.strip():
        parts += ["The log ends:"] * bool(parts) + [quoted(result.log, most_characters)]
    return "\n\n".join(parts)


def _projection(judged: Judged, memory: Memory, trend: Trend) -> str:
    reported, result = judged.plan.reported, judged.result
    if memory == "host":
        theirs, ours = reported.ram_bytes, result.host.total_bytes
    else:
        theirs, ours = reported.gpu_bytes, next((gpu.total_bytes for gpu in result.gpus), None)
    if not (capacity := theirs or ours):
        return ""
    owner = f"the {'reporter' if theirs else 'runner'}'s {size(capacity)}"
    if capacity <= trend.last[1]:
        return f"; it has passed {owner} already"
    return f"; {owner} would last {duration(trend.seconds_until(capacity))}"


def _exit(exit: Exit) -> str:
    if exit.code is None:
        return exit.signal or "unknown"
    return f"code {_number(exit.code)}" + (f" ({exit.signal})" if exit.signal else "")


def _peak(peak: int | None, capacity: str) -> str:
    return NOT_MEASURED if peak is None else f"peak {size(peak)}{capacity}"


def _of(capacity: int | None, note: str = "") -> str:
    return f" of {size(capacity)}{note}" if capacity else ""


def _line(judged: Judged, memory: Memory) -> str:
    points = judged.points(memory)
    return f" `{sparkline(points)}`" if len(points) > 1 else ""


def _number(number: int) -> str:
    return str(number) if abs(number) < 2**32 else "?"
