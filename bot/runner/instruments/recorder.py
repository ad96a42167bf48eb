"""All the instruments on one running command, and the Result that they make."""

import fcntl
import os
import platform
import select
import signal
import sys
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path

from bot.runner.instruments import nvml
from bot.runner.instruments.gpu import GpuMeter
from bot.runner.instruments.host import HostMeter
from bot.runner.instruments.notes import read_notes
from bot.runner.instruments.output import Output
from bot.runner.protocol import MAX_SAMPLES, Environment, Exit, Limits, Result, Sample, Stop

Echo = Callable[[bytes], object]

_FIRST_TICK_SECONDS = 0.02
_TICK_SECONDS = 0.1
_SAMPLE_SECONDS = 0.1
# As a run goes on, sampling slows down until it takes at most this share of one core.
_SAMPLING_SHARE = 0.0025
_CHUNK_BYTES = 1024 * 1024
_SHORT_READ_BYTES = 1_024
_DRAIN_SECONDS = 1
_MOST_DUMPS = 64
# For all together, after which each has one second. A process that is stuck in a driver never answers.
_DUMPING_SECONDS = 10


class Recorder:
    def __init__(
        self,
        streams: Mapping[int, Echo | None],
        host: HostMeter,
        gpus: GpuMeter,
        notes: Path,
        output_bytes: int | None = None,
    ) -> None:
        """`streams` are the descriptors of the command's output, each with where to pass it on.

        No more than `output_bytes` of it is passed on or kept.
        """
        self._streams, self._host, self._gpus, self._notes = dict(streams), host, gpus, notes
        for descriptor in streams:
            with suppress(OSError, AttributeError):  # only a pipe on Linux can be made larger
                fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, _CHUNK_BYTES)
        self._output, self._output_room = Output(), output_bytes or sys.maxsize
        self._started = self._next_sample = time.monotonic()
        self._ended: float | None = None
        self._series = Series()
        self.pids: set[int] = set()

    def tick(self) -> None:
        """Wait a moment for output, and take a sample if one is due."""
        if time.monotonic() >= self._next_sample:
            self._sample()
        # A short command is not kept waiting, and a long one is disturbed less.
        now = time.monotonic()
        pause = min(_TICK_SECONDS, max(_FIRST_TICK_SECONDS, (now - self._started) / 100))
        if 0 < self._pump(pause) < _SHORT_READ_BYTES:
            time.sleep(max(0, now + pause - time.monotonic()))  # or each line of a chatty job would wake us

    def passed_limit(self, limits: Limits) -> Stop | None:
        now = time.monotonic()
        if self._output_room < 0:
            return "output"
        is_silent = limits.silence_seconds and now - self._output.last_written > limits.silence_seconds
        # If it is the runner that was held up, output is waiting.
        if is_silent and not self._pump(0):
            return "hang"
        return "time" if limits.seconds and now - self._started > limits.seconds else None

    def dump_stacks(self) -> None:
        """Ask each probe for its stacks, in turn, since forked workers write to their parent's file."""
        self._ended = time.monotonic()
        for pid in sorted(self._host.pids())[:_MOST_DUMPS]:
            with suppress(ProcessLookupError, PermissionError):
                os.kill(pid, signal.SIGURG)
                _wait_until_handled(pid, max(self._ended + _DUMPING_SECONDS, time.monotonic() + 1))

    def result(self, exit: Exit, stopped_by: Stop | None, secrets: Collection[str] = ()) -> Result:
        """Call this while the command's cgroup still exists."""
        ended = self._ended or time.monotonic()
        silence = max(0, ended - self._output.last_written)
        deadline = time.monotonic() + _DRAIN_SECONDS
        while self._streams and self._output_room >= 0 and self._pump(0.01) and time.monotonic() < deadline:
            pass
        # What a command left in its pipe counts too, though it has ended by itself.
        stopped_by = stopped_by or ("output" if self._output_room < 0 else None)
        self._sample(keep=False)
        self._gpus.close()
        notes, gpus = read_notes(self._notes, secrets), self._gpus.summary()
        was_killed = any(each.code == 128 + signal.SIGKILL for each in (exit, *(r.exit for r in notes.ranks)))
        return Result(
            status="finished",
            exit=exit,
            stopped_by=stopped_by,
            seconds=round(ended - self._started, 3),
            silent_seconds=round(silence, 3),
            ranks=notes.ranks,
            host=self._host.summary(notes.host_peak_bytes, was_killed and not stopped_by),
            gpus=gpus,
            samples=tuple(self._series.samples),
            torch_peaks=notes.torch_peaks,
            failed_allocation=notes.failed_allocation,
            gpu_memory_cap_bytes=notes.cap_bytes,
            xids=None if self._gpus.xids is None else tuple(self._gpus.xids),
            stacks=notes.stacks,
            environment=Environment.model_validate(
                {
                    "os": {"Darwin": "macos"}.get(platform.system(), platform.system().lower()),
                    "kernel": platform.release(),
                    "cpus": len(os.sched_getaffinity(0))
                    if hasattr(os, "sched_getaffinity")
                    else os.cpu_count(),
                    "driver": nvml.driver_version() if gpus else None,
                    "gpu": gpus[0].name if gpus else None,
                    **notes.versions,
                }
            ),
            log=self._output.log(secrets),
        )

    def _sample(self, keep: bool = True) -> None:
        now, cpu = time.monotonic(), time.thread_time()
        seconds = round(now - self._started, 3)
        self.pids = self._host.pids()
        host, shm = self._host.read(self.pids)
        gpu = self._gpus.read(self.pids, seconds)
        if keep:
            self._series.add(Sample(seconds=seconds, host_bytes=host, shm_bytes=shm, gpu_bytes=gpu))
        affordable = (time.thread_time() - cpu) / _SAMPLING_SHARE
        self._next_sample = now + max(_SAMPLE_SECONDS, min(affordable, seconds / 10))

    def _pump(self, timeout: float) -> int:
        count = 0
        for descriptor in select.select(list(self._streams), [], [], timeout)[0]:
            try:
                chunk = os.read(descriptor, _CHUNK_BYTES)
            except OSError:  # how a pseudo-terminal says that it is closed
                chunk = b""
            if not chunk:
                del self._streams[descriptor]
                continue
            allowed = chunk[: max(0, self._output_room)]
            self._output_room -= len(chunk)
            if allowed and (echo := self._streams[descriptor]):
                echo(allowed)
            self._output.add(allowed)
            count += len(chunk)
        return count


class Series:
    """However long the run, it stays short: each point then stands for more samples, as their highest."""

    def __init__(self) -> None:
        self.samples: list[Sample] = []
        self._stride = self._in_last = 1

    def add(self, sample: Sample) -> None:
        if self._in_last < self._stride:
            self.samples[-1] = _highest(self.samples[-1], sample)
            self._in_last += 1
            return
        if len(self.samples) == MAX_SAMPLES:
            self.samples = list(map(_highest, self.samples[::2], self.samples[1::2]))
            self._stride *= 2
        self.samples.append(sample)
        self._in_last = 1


def _highest(first: Sample, second: Sample) -> Sample:
    return Sample.model_validate(
        {
            name: max(value, getattr(second, name), key=lambda n: -1 if n is None else n)
            for name, value in first
        }
    )


def _wait_until_handled(pid: int, deadline: float) -> None:
    # Two looks, since the signal is for an instant neither pending nor blocked.
    quiet_looks = 0
    while quiet_looks < 2 and time.monotonic() < deadline:
        time.sleep(0.025)
        quiet_looks = 0 if _is_dumping(pid) else quiet_looks + 1


def _is_dumping(pid: int) -> bool:
    """The signal is pending until its handler starts, and blocked until that ends."""
    try:
        status = Path(f"/proc/{pid}/status").read_text(errors="replace")
    except OSError:
        return False
    caught, pending, blocked = (
        int(status.rpartition(f"{name}:")[2].split()[0], 16) for name in ("SigCgt", "ShdPnd", "SigBlk")
    )
    return bool(caught & (pending | blocked) & 1 << (signal.SIGURG - 1))
