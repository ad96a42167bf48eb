"""What a log says about a failure."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

MAX_QUOTE = 600

Phase = Literal["start-up", "first-step", "training", "evaluation", "saving"]


@dataclass(frozen=True)
class Frame:
    """One entry of a Python traceback."""

    # With forward slashes.
    path: str
    line: int | None
    function: str
    # The line of code, where the traceback quotes it.
    code: str = ""


@dataclass(frozen=True)
class LoggedError:
    """An error that a program printed."""

    # One span of the report, of at most MAX_QUOTE characters.
    text: str
    # Counted from 1 in its source; 0 for the title.
    line: int
    # The error with the lines that continue it, and with white space folded. Signatures match this.
    message: str
    # Outermost first.
    frames: tuple[Frame, ...] = ()
    # It only passes on news of a failure elsewhere, as a launcher's summary does.
    is_messenger: bool = False
    # "title", "body", or the name of an addition.
    source: str = "body"
    # The family of `signs.py` that it belongs to, such as "exception" or "signal".
    sign: str = "exception"
    # It stands in a sentence of the reporter's, so its wording may be theirs.
    in_prose: bool = False
    # The log-odds that it is the root cause, against the report showing no error at all.
    score: float = 0.0

    @cached_property
    def trace(self) -> str:
        """The frames as `path in function`, one a line."""
        return "\n".join(f"{frame.path} in {frame.function}" for frame in self.frames)

    @cached_property
    def code(self) -> str:
        """The lines of code that the frames quote, one a line."""
        return "\n".join(frame.code for frame in self.frames if frame.code)


@dataclass(frozen=True)
class Exit:
    """How the process ended."""

    code: int | None
    signal: str | None
