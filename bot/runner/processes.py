"""Finding and ending a command's processes where no namespace or cgroup holds them together."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import psutil

# Every process of a job inherits this variable, which names a folder inside the job's own.
NOTES_VARIABLE = "TRAINMEDIC_NOTES"
_ENDING_SECONDS = 30


def descendants(process: "subprocess.Popen[bytes]") -> list[psutil.Process]:
    """Each parent comes before its children."""
    try:
        return psutil.Process(process.pid).children(recursive=True) if process.returncode is None else []
    except psutil.Error:
        return []


def kill_tree(process: "subprocess.Popen[bytes]") -> None:
    """Afterwards none of it runs, short of a process that is stuck in a driver or is another user's."""
    deadline = time.monotonic() + _ENDING_SECONDS
    # A stopped process can neither fork unseen, nor see its children die and exit with a status of its own.
    process.send_signal(signal.SIGSTOP)
    stopped: set[psutil.Process] = set()
    while (new := set(descendants(process)) - stopped) and time.monotonic() < deadline:
        _signal_each(new, signal.SIGSTOP)
        stopped |= new
    process.kill()
    _kill_until_gone(lambda: stopped)


def kill_marked(folder: Path) -> None:
    """Kill the processes of a job that had no sandbox, even those that left its tree and its group."""

    def is_marked(process: psutil.Process) -> bool:
        with suppress(psutil.Error, OSError):
            return process.environ().get(NOTES_VARIABLE, "").startswith(f"{folder}{os.sep}")
        return False

    _kill_until_gone(lambda: filter(is_marked, psutil.process_iter()))


def _kill_until_gone(find: Callable[[], Iterable[psutil.Process]]) -> None:
    """A kill takes a moment, and a process may have forked since it was found."""
    deadline = time.monotonic() + _ENDING_SECONDS
    while _signal_each(find(), signal.SIGKILL) and time.monotonic() < deadline:
        time.sleep(0.01)


def _signal_each(processes: Iterable[psutil.Process], number: int) -> bool:
    """Returns whether any was alive."""
    was_alive = False
    for process in processes:
        with suppress(psutil.Error):
            is_alive = process.status() != psutil.STATUS_ZOMBIE
            process.send_signal(number)
            was_alive |= is_alive
    return was_alive
