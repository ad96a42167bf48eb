"""Keeping a server's job processes alive."""

import logging
import os
import subprocess
import sys
import time

log = logging.getLogger(__name__)

_RESTART_SECONDS = 2
_STOP_SECONDS = 8
# With an arena for each thread, glibc keeps what each has once needed. The threads of a BLAS only compete.
_DEFAULTS = {"MALLOC_ARENA_MAX": "2", "OPENBLAS_NUM_THREADS": "1"}


class JobProcesses:
    def __init__(self, count: int) -> None:
        self._count = count
        self._started: dict[subprocess.Popen[bytes], float] = {}
        self._deadline: float | None = None

    def keep_alive(self) -> None:
        """Call it every second or so."""
        for process, started_at in list(self._started.items()):
            if process.poll() is not None and time.monotonic() > started_at + _RESTART_SECONDS:
                log.error("the job process %d has ended; starting another", process.pid)
                del self._started[process]
        while len(self._started) < self._count and self._deadline is None:
            # -P keeps the working directory off sys.path. In a session of its own, the process is spared the
            # terminal's Ctrl-C and is stopped in good order from here.
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "bot.jobs", str(os.getpid())],
                env={**_DEFAULTS, **os.environ},
                stdin=subprocess.DEVNULL,
                start_new_session=True,
            )
            self._started[process] = time.monotonic()

    def ask_to_stop(self) -> None:
        self._deadline = time.monotonic() + _STOP_SECONDS
        for process in self._started:
            process.terminate()

    def wait(self) -> None:
        """Kill those that do not stop in time. Their jobs are resumed."""
        for process in self._started:
            try:
                process.wait(max(0, (self._deadline or 0) - time.monotonic()))
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
