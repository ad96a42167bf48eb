"""What `trainmedic run` measured, as a report to paste into an issue. The classifier reads the same words."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from bot.repro.trend import sparkline
from bot.runner.protocol import Exit, Result
from knowledge.markdown import fenced
from knowledge.quantities import size

_NOT_MEASURED = "not measured"
_KILLED = 137
_LOG_LINES = 60
_LINE_CHARS = 1_000
_STACKS = 4
_STACK_LINES = 25


def render_report(command: str, result: Result, libraries: Mapping[str, str]) -> str:
    lines = [line[:_LINE_CHARS] for line in result.log.rstrip().split("\n")[-_LOG_LINES:]]
    parts = [
        f"{title_of(result)} Measured by `trainmedic run`:".strip(),
        fenced("\n".join(_figures(command, result, libraries))),
    ]
    report = "\n\n".join([*parts, fenced(_with_ending("\n".join(lines), result))])
    home = str(Path.home())
    return re.sub(rf"(?<![\w/]){re.escape(home)}(?=/)", "~", report) if home != "/" else report


def title_of(result: Result) -> str:
    """A hang leaves nothing in the log, so it has to be said."""
    return "Training hangs: it is stuck, with no error." if result.stopped_by == "hang" else ""


def text_to_diagnose(command: str, result: Result, libraries: Mapping[str, str]) -> str:
    """With all of the log that was kept."""
    return (
        fenced("\n".join(_figures(command, result, libraries)))
        + "\n"
        + fenced(_with_ending(result.log, result))
    )


def shown_command(command: Sequence[str]) -> str:
    return shlex.join(word.encode(errors="replace").decode() for word in command)


def _with_ending(log: str, result: Result) -> str:
    stacks = ["\n".join(stack.text.split("\n")[:_STACK_LINES]) for stack in result.stacks[:_STACKS]]
    if result.stopped_by == "hang":
        ending = f"The process was stopped after {result.silent_seconds:.0f} s with no output"
    elif result.stopped_by:
        ending = "The process was stopped at the time limit"
    elif result.exit.code == _KILLED and result.host.oom_killed is False:
        # Not the usual words: "exit code 137" is read as a lack of RAM, and the kernel has counted none.
        ending = (
            "Terminated\nA person, a scheduler or a daemon sent signal 9: the kernel did not"
            if result.exit.signal
            else "The command returned 137 by itself, and the kernel's counter here shows no kill"
        )
    else:
        ending = f"Process finished with {_exit(result.exit)}"
    if result.host.oom_killed:
        ending = f"Out of memory: Killed process (counted by the kernel's oom-killer)\n{ending}"
    # With blank lines, or the ending would be read as a part of the last error's message.
    return "\n\n".join(filter(None, [log.rstrip(), *stacks, ending]))


def _figures(command: str, result: Result, libraries: Mapping[str, str]) -> Iterator[str]:
    host, environment = result.host, result.environment
    yield f"$ {command}"
    yield f"Time: {result.seconds:.1f} s"
    for rank in result.ranks:
        yield f"Rank {rank.rank}: {_exit(rank.exit)}"
    series = [(sample.seconds, sample.host_bytes) for sample in result.samples if sample.host_bytes]
    line = f"  {sparkline(series)}" if len(series) > 2 else ""
    yield f"RAM: {_peak(host.peak_bytes, host.limit_bytes or host.total_bytes)}{line}"
    if host.shm_peak_bytes:
        yield f"/dev/shm: {_peak(host.shm_peak_bytes, host.shm_total_bytes)}"
    for gpu in result.gpus:
        others = f", other processes {size(gpu.others_peak_bytes)}" if gpu.others_peak_bytes else ""
        busy = "" if gpu.mean_utilisation is None else f", {gpu.mean_utilisation:.0f}% busy"
        yield f"GPU: {gpu.name}, {_peak(gpu.peak_bytes, gpu.total_bytes)}{others}{busy}"
    if not result.gpus:
        yield f"GPU: {_NOT_MEASURED}"
    for peak in result.torch_peaks:
        used = f"{size(peak.allocated_bytes)} allocated, {size(peak.reserved_bytes)} reserved"
        yield f"torch's peak on device {peak.device}: {used}"
    if result.failed_allocation:
        yield f"Failed allocation: {size(result.failed_allocation.requested_bytes)}"
    yield from (f"Xid {xid.code} after {xid.seconds:.0f} s" for xid in result.xids or ())
    versions = {
        "OS": f"{environment.os} {environment.kernel}",
        "Python version": environment.python,
        "PyTorch version": environment.torch,
        "TensorFlow version": environment.tensorflow,
        "CUDA used to build PyTorch": environment.cuda,
        "Nvidia driver version": environment.driver,
    }
    yield from (f"{name}: {version}" for name, version in versions.items() if version)
    yield from (f"{name}=={version}" for name, version in libraries.items())


def _exit(exit: Exit) -> str:
    if exit.code is None:
        return _NOT_MEASURED
    return f"exit code {exit.code}" + (f" ({exit.signal})" if exit.signal else "")


def _peak(peak: int | None, capacity: int | None) -> str:
    if peak is None:
        return f"peak {_NOT_MEASURED}"
    return f"peak {size(peak)}" + (f" of {size(capacity)}" if capacity else "")
