"""Running someone's own command on their own machine, under the instruments and with no sandbox."""

import fcntl
import os
import signal
import subprocess
import tempfile
import termios
import tty
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot.runner.instruments import nvml
from bot.runner.instruments.gpu import GpuMeter
from bot.runner.instruments.host import HostMeter
from bot.runner.instruments.notes import PROBE, exit_of, read_notes
from bot.runner.instruments.output import secret_values
from bot.runner.instruments.recorder import Echo, Recorder
from bot.runner.processes import NOTES_VARIABLE, kill_marked, kill_tree
from bot.runner.protocol import Limits, Result

_PASSED_ON = (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGHUP)
_FROM_THE_KEYBOARD = (signal.SIGINT, signal.SIGQUIT)


class Finished(NamedTuple):
    result: Result
    # The folders that the command's interpreters import from.
    python_path: tuple[str, ...]


def run_in_foreground(command: Sequence[str], limits: Limits, stdout: int = 1) -> Finished:
    """Its output goes to the descriptors `stdout` and 2. Raises OSError if the command cannot start."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        notes = folder / "notes"
        notes.mkdir()
        # One channel for both keeps their order, and is possible when both go to the same place.
        targets = [2] if os.path.sameopenfile(stdout, 2) else [stdout, 2]
        channels = [_channel(target) for target in targets]
        streams: dict[int, Echo | None] = {}
        for (reader, _), target in zip(channels, targets, strict=True):
            stack.callback(os.close, reader)
            streams[reader] = partial(_write, target)
        gpus = GpuMeter(nvml.devices(), are_reserved=False)
        has_keyboard = _has_keyboard()
        relay = stack.enter_context(_SignalRelay(has_keyboard))
        try:
            process = subprocess.Popen(
                command,
                env=_variables(notes),
                stdout=channels[0][1],
                stderr=channels[-1][1],
                close_fds=False,  # such as those of `<(...)`; Python's own are not inherited
                process_group=None if has_keyboard else 0,
            )
        finally:
            for _, writer in channels:
                os.close(writer)
        relay.connect(process)
        recorder, stopped_by = Recorder(streams, HostMeter(process.pid), gpus, notes), None
        while process.poll() is None and not stopped_by:
            recorder.tick()
            stopped_by = recorder.passed_limit(limits) if process.poll() is None else None
        if stopped_by:
            recorder.dump_stacks()
            kill_tree(process)
            kill_marked(folder)
        result = recorder.result(exit_of(process.wait()), stopped_by, secret_values(os.environ.items()))
        return Finished(result, read_notes(notes).python_path)


def _variables(notes: Path) -> dict[str, str]:
    path = os.pathsep.join(filter(None, [str(PROBE.parent), os.environ.get("PYTHONPATH")]))
    return {"PYTHONUNBUFFERED": "1", **os.environ, "PYTHONPATH": path, NOTES_VARIABLE: str(notes)}


def _channel(target: int) -> tuple[int, int]:
    """A terminal for a terminal, so that progress bars and colours behave as they would without us."""
    if not os.isatty(target):
        return os.pipe()
    reader, writer = os.openpty()
    tty.setraw(writer)
    fcntl.ioctl(writer, termios.TIOCSWINSZ, fcntl.ioctl(target, termios.TIOCGWINSZ, bytes(8)))
    return reader, writer


def _write(target: int, chunk: bytes) -> None:
    # A training run is not ended because whoever read its output has gone.
    with suppress(OSError):
        while chunk:
            chunk = chunk[os.write(target, chunk) :]


def _has_keyboard() -> bool:
    try:
        with Path("/dev/tty").open("rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False


class _SignalRelay:
    """The command gets each signal once, even one that comes as it starts."""

    def __init__(self, has_keyboard: bool) -> None:
        self._has_keyboard = has_keyboard
        self._process: subprocess.Popen[bytes] | None = None
        self._early: list[int] = []

    def __enter__(self) -> "_SignalRelay":
        heeded = (number for number in _PASSED_ON if signal.getsignal(number) != signal.SIG_IGN)
        self._before = {number: signal.signal(number, self._receive) for number in heeded}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    def connect(self, process: "subprocess.Popen[bytes]") -> None:
        self._process = process
        for number in self._early:
            self._send(process, number)

    def _receive(self, number: int, _: object) -> None:
        if self._process is None:
            self._early.append(number)
        elif not (self._has_keyboard and number in _FROM_THE_KEYBOARD):  # a terminal sends those directly
            self._send(self._process, number)

    def _send(self, process: "subprocess.Popen[bytes]", number: int) -> None:
        if self._has_keyboard:
            process.send_signal(number)
        else:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, number)
