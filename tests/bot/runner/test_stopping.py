import subprocess
import sys
import textwrap

import pytest

from bot.runner.workspace import open_workspace

STOPPED = """
import contextlib, io, signal, time
from bot.runner.stopping import stop_on_signals
def stop(*_): signal.raise_signal(signal.{name})
class Connection: __del__ = stop
class Response(io.RawIOBase): close = stop
try:
    with stop_on_signals():
{block}
        time.sleep(600)
except KeyboardInterrupt:
    print("stopped")
"""
SWALLOWED = {
    "in a finaliser": "Connection()",
    "in a file's finaliser": "Response()",
    "by a library": "with contextlib.suppress(BaseException): stop()",
    "by a failed clean-up": "with contextlib.suppress(OSError):\n  try: stop()\n  finally: open('/')",
}


def python(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=300)
    return done.stdout + done.stderr


def stopped(block, name="SIGINT"):
    return python(STOPPED.format(name=name, block=textwrap.indent(block, " " * 8)))


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("where", SWALLOWED)
def test_a_stop_that_is_swallowed_comes_again(where, name):
    assert stopped(SWALLOWED[where], name) == "stopped\n"


def test_coming_again_does_not_cut_a_clean_up_short():
    block = """
try:
    stop()
finally:
    try: open('/')
    except OSError: signal.raise_signal(signal.SIGALRM)
    print("clean")
"""
    assert stopped(block) == "clean\nstopped\n"


def test_a_signal_sets_an_event_whose_lock_the_main_thread_holds():
    program = """
import signal, threading
from bot.runner.stopping import set_on_signals
set_on_signals(event := threading.Event(), signal.SIGINT)
with event._cond:
    signal.raise_signal(signal.SIGINT)
print(event.wait())
"""
    assert python(program) == "True\n"


def test_a_signal_that_comes_as_a_foreground_command_starts_reaches_it():
    program = """
import signal, sys
from bot.runner.foreground import run_in_foreground
from bot.runner.protocol import Limits
sys.addaudithook(lambda event, what: event == "subprocess.Popen" and signal.raise_signal(signal.SIGINT))
print(run_in_foreground(["sleep", "600"], Limits()).result.exit.signal)
"""
    assert python(program) == "SIGINT\n"


def test_a_stop_that_cuts_a_clean_up_short_still_ends_what_was_started(tmp_path):
    (container := tmp_path / "container").touch()
    with pytest.raises(KeyboardInterrupt), open_workspace(tmp_path / "runner") as workspace:
        workspace.remember_undo(["rm", str(container)])
        raise KeyboardInterrupt
    assert not container.exists()
    assert not workspace.folder.exists()
