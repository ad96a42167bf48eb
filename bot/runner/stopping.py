"""Stopping a runner. It unwinds through the clean-up of a running job, which the server then tries again."""

import _thread
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

_AGAIN_SECONDS = 0.05


@contextmanager
def stop_on_signals() -> Iterator[None]:
    """Ctrl-C and SIGTERM raise KeyboardInterrupt, again and again until it leaves the block.

    Python drops what is raised inside a finaliser, and one runs after each request. That of a file, such as
    an HTTP response, does not even tell `sys.unraisablehook`.
    """
    has_left, report = False, sys.unraisablehook

    def stop(*_: object) -> None:
        if not has_left:
            signal.setitimer(signal.ITIMER_REAL, _AGAIN_SECONDS, _AGAIN_SECONDS)
            raise KeyboardInterrupt

    def stop_again(*_: object) -> None:
        if not has_left and not _is_unwinding():
            raise KeyboardInterrupt

    def report_others(dropped: "sys.UnraisableHookArgs") -> None:
        if dropped.exc_type is not KeyboardInterrupt:
            report(dropped)

    sys.unraisablehook = report_others
    signal.signal(signal.SIGALRM, stop_again)
    signal.signal(signal.SIGTERM, stop)
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        has_left = True
        signal.setitimer(signal.ITIMER_REAL, 0)


def set_on_signals(event: Event, *numbers: int) -> None:
    """A handler that set it itself would hang if it came while the main thread held the event's lock."""
    for number in numbers:
        signal.signal(number, lambda *_: _thread.start_new_thread(event.set, ()))


def _is_unwinding() -> bool:
    """Whether this is a clean-up on the interrupt's way out, which may be handling errors of its own."""
    error = sys.exception()
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None
