import time
from contextlib import suppress

import psutil


def until(condition, seconds=90):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def processes_with(word, program=""):
    """The live processes that have this very argument, and whose name starts with `program`.

    Any of them may end at any moment, so ask them nothing further.
    """
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if word in process.cmdline() and process.name().startswith(program):
                found.append(process)
    return found


def silent_once_ready(*command):
    """Prints until the command has made the file `ready`, so that a slow start is not taken for a hang."""
    return ["sh", "-c", 'until [ -e ready ]; do echo; sleep 0.05; done & exec "$@"', "sh", *command]
