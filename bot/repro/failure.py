"""A failure, reduced to what tells it from another, whether a reporter pasted it or a runner saw it."""

import re
from difflib import SequenceMatcher
from itertools import product

from pydantic import BaseModel

from bot.runner.protocol import SCRIPT_NAME, Result
from classifier.kinds import KINDS, UNKNOWN
from classifier.logs.frames import project_frame
from classifier.logs.types import Frame
from classifier.reading import read_report
from knowledge.causes.assessment import Assessment
from knowledge.causes.base import Knowledge

_CRASH_SIGNALS = ("SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE", "SIGABRT")
# Kinds whose messages hold nothing but circumstances, so that the kind is the failure.
_SELF_EXPLAINING = ("gpu-oom", "host-oom", "hang")
_CATCH_ALL = ("code", "config")
_FOLDERS = re.compile(r"(?:\b[A-Za-z]:)?[\w.~-]{0,100}[/\\](?:[\w.~-]{0,100}[/\\])*")
_NUMBER = re.compile(r"\b0x[0-9a-f]+|\d+")
_QUOTED = re.compile(r"(?<!\w)['\"]([^'\"]{1,200})['\"]")
# torch.OutOfMemoryError: ..., after whatever a launcher or a logger puts before it.
_EXCEPTION = re.compile(r"\b\w*(?:Error|Exception)\b(?=:|$)")
_ENOUGH_WORDS = 6
# Python's own messages, which name nothing of the program and so could come from anywhere in it.
_GENERIC = re.compile(
    r"(?:Error|Exception|StopIteration):?\s*\Z|\b(?:Index|ZeroDivision|Recursion)Error\b|KeyError: -?\d"
    r"|'(?:NoneType|int|float|str|bool|list|tuple|dict)'|values to unpack|empty sequence"
)
_ALIKE = 0.8


class Failure(BaseModel, frozen=True):
    kind: str
    cause: str | None = None
    # The cause was recognised, and is not merely its kind's default.
    is_specific: bool = False
    # The root-cause line, if a program printed one that says more than how it ended.
    line: str | None = None
    signal: str | None = None
    # Markdown from a cause file.
    title: str | None = None
    # The traceback, from the project's innermost frame inward. A maintainer's script is no place in it.
    frames: tuple[Frame, ...] = ()

    def matches(self, other: "Failure") -> bool:
        if self.kind == other.kind and self.kind in _SELF_EXPLAINING:
            return True
        if self.line and other.line:
            if self.is_raised_elsewhere(other):
                return False
            one, two = _statement(self.line), _statement(other.line)
            # Libraries reword their errors between versions, but one missing module is not another.
            same_cause = self.is_specific and other.is_specific and self.cause == other.cause
            return _say_the_same(one, two) or (same_cause and _names(one) == _names(two))
        if self.signal and other.signal:
            return self.signal == other.signal and self.signal != "SIGKILL"
        is_telling = self.kind in KINDS and self.kind not in _CATCH_ALL
        return self.kind == other.kind and is_telling and not (self.line and other.signal)

    def is_raised_elsewhere(self, other: "Failure") -> bool:
        """Whether both have one generic error, in two places. Either may have the project as a library."""
        if not (self.line and other.line and self.frames and other.frames):
            return False
        one, two = _statement(self.line), _statement(other.line)
        if not (_GENERIC.search(one) or _GENERIC.search(two)) or not _say_the_same(one, two):
            return False
        pairs = [*product(self.frames[:1], other.frames), *product(other.frames[:1], self.frames)]
        return not any(_is_same_place(*pair) for pair in pairs)


def failure_in(assessment: Assessment) -> Failure:
    report, cause, root = assessment.report, assessment.cause, assessment.report.root
    signal = report.exit.signal if report.exit else None
    printed = root and not root.is_messenger and (root.sign == "exception" or not (root.in_prose or signal))
    return Failure(
        kind=assessment.diagnosis.kind,
        cause=cause.id if cause else None,
        is_specific=bool(cause and not cause.default),
        line=root.text if root and printed else None,
        signal=signal,
        title=cause.title if cause else None,
        frames=_inward(root.frames) if root else (),
    )


def failure_of(result: Result, knowledge: Knowledge) -> Failure:
    """Read a run's output as a report is read. What the runner measured outranks what the text suggests."""
    if result.host.oom_killed or result.stopped_by == "memory":
        return Failure(kind="host-oom", title="it ran out of RAM")
    if hung(result):
        return Failure(kind="hang", title="it hung")
    signals = [exit.signal for exit in (result.exit, *(rank.exit for rank in result.ranks))]
    signal = next((s for s in signals if s in _CRASH_SIGNALS), result.exit.signal)
    ending = f"\nProcess finished with exit code {result.exit.code} ({signal})" if result.exit.signal else ""
    found = failure_in(knowledge.assess(read_report("", result.log + ending)))
    if signal == "SIGKILL" and not found.line and result.host.oom_killed is False:
        return Failure(kind="terminated", signal=signal, title="it was killed, and not for lack of RAM")
    kind = found.kind if found.kind in KINDS else "native-crash" if signal in _CRASH_SIGNALS else UNKNOWN
    return found.model_copy(update={"kind": kind, "signal": signal})


def hung(result: Result) -> bool:
    """At the time limit, a job that was silent for most of its run is taken to have hung."""
    silent, seconds = result.silent_seconds or 0, result.seconds or 0
    return result.stopped_by == "hang" or (result.stopped_by == "time" and silent > seconds / 2)


def _inward(frames: tuple[Frame, ...]) -> tuple[Frame, ...]:
    place = project_frame(frames)
    if place is None:
        return ()
    start = max(index for index, frame in enumerate(frames) if frame == place)
    return () if place.path.endswith(SCRIPT_NAME) else frames[start:]


def _is_same_place(one: Frame, other: Frame) -> bool:
    """Line numbers shift between versions, and code is moved and touched up."""
    if one.code and other.code:
        return SequenceMatcher(None, _letters(one.code), _letters(other.code)).ratio() >= _ALIKE
    names = [[_letters(frame.path.rpartition("/")[2]), _letters(frame.function)] for frame in (one, other)]
    # Markdown eats "<module>", and the underscores of "__init__".
    return all(a == b or not (a and b) for a, b in zip(*names, strict=True))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text[:200])


def _words(line: str) -> list[str]:
    """Without what differs between two machines, and without the underscores that Markdown eats."""
    if exception := _EXCEPTION.search(line):
        line = line[exception.start() :]
    return re.findall(r"[^\W_]+", _NUMBER.sub("0", _FOLDERS.sub("", line).lower()))


def _statement(error: str) -> str:
    """Its first line, unless that only announces the next. Later lines are often other output."""
    first = error.partition("\n")[0].rstrip()
    return error if first.endswith(":") else first


def _say_the_same(one: str, other: str) -> bool:
    """A pasted line may be cut short, or run on into a sentence."""
    one, other = sorted((one, other), key=lambda line: len(_words(line)))
    short, long, names = _words(one), _words(other), _names(one)
    if short == long:
        return bool(short) and names == _names(other)
    is_enough = len(short) >= _ENOUGH_WORDS or bool(names)
    return is_enough and long[: len(short)] == short and names <= _names(other)


def _names(line: str) -> set[str]:
    return {_FOLDERS.sub("", name).replace("_", "") for name in _QUOTED.findall(line)}
