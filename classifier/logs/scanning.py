"""Walking a report's lines to collect everything that might be its error."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from classifier.logs.frames import read_frame
from classifier.logs.harmless import is_harmless
from classifier.logs.lines import Line
from classifier.logs.signs import EXCEPTION, EXCEPTION_SIGN, FAILURE_SIGN, Reading, sign_of
from classifier.logs.types import Frame

_CHAINS = (("During handling of the above", "handling"), ("The above exception was the direct", "caused"))
_COMMENTS = ("#", "//", ">>>")
_SHUTDOWN = ("Exception ignored", "Error in atexit", "Error in sys.excepthook")
# Scripts that reporters are asked to run for their environment, and that often fail themselves.
_ENVIRONMENT_SCRIPT = re.compile(
    r"collect_env|env_collect|check_env|check_tf\.py|/env_report\.py|diagnose\.py"
)
# A library that looks for an optional package prints the traceback, and goes on.
_PROBE = re.compile(r"_?is_\w+_available")
_MARKED_SOURCE = re.compile(r"(?:-+>|❱) {0,4}\d+ ?(.*)")
_NUMBERED_SOURCE = re.compile(r"Node: '|\d{1,5}(?: |$)|\(\.\.\.\)|[\^~]+$|[╭╰─]")
# An exception whose name does not say so: "socket.timeout: timed out", "zipfile.BadZipFile: …"
_ANY_CLASS = re.compile(r"(?:\w{1,60}\.){0,8}\w{1,60}(?:: |:?$)")
_PLAIN_WORDS = re.compile(r"[A-Za-z]{1,12}(?: [a-z]{1,12}){1,3}:")
_TROUBLE = re.compile(
    r"error|exception|fail|crash|\bg[eo]ts?\b|gives|message|says|throws|ends|报错|错误|出现|提示"
)


@dataclass
class Sighting:
    """A line that might be an error, with what surrounds it."""

    index: int
    reading: Reading
    frames: tuple[Frame, ...] = ()
    traits: set[str] = field(default_factory=set)


@dataclass
class _Process:
    """The traceback that one process is in the middle of."""

    frames: list[Frame] = field(default_factory=list)
    innermost_first: bool = False
    since_frame: int = 0
    chain: str = ""
    shutting_down: bool = False
    last: Sighting | None = None


@dataclass
class Scan:
    """The sightings in order, and the indexes of the lines that belong to tracebacks."""

    sightings: list[Sighting] = field(default_factory=list)
    traceback: set[int] = field(default_factory=set)


def scan(lines: Sequence[Line]) -> Scan:
    """Follows each process's tracebacks apart, so that interleaved ranks keep their own frames."""
    result = Scan()
    processes: dict[str, _Process] = defaultdict(_Process)
    readings: dict[str, Reading | None] = {}
    for index, line in enumerate(lines):
        process, text = processes[line.process], line.text
        if _is_marker(text, process):
            result.traceback.add(index)
        elif framed := read_frame(text):
            result.traceback.add(index)
            _add_frame(result, index, text, framed, process)
        else:
            if line.zone == "code" and not process.frames and not text.startswith(_COMMENTS):
                continue
            if text not in readings:
                readings[text] = sign_of(text)
            reading = readings[text]
            if process.frames and lines[index - 1].text.startswith("Node: '"):
                # TensorFlow names the failing node, and then gives the bare message.
                reading = Reading(EXCEPTION_SIGN, 0)
            elif process.frames:
                process.since_frame += 1
                if _is_source(line, reading, process):
                    result.traceback.add(index)
                    continue
                reading = _ending(line, reading, process)
            announced = index > 0 and _announces(lines[index - 1])
            if not reading and announced and line.zone != "code" and " " in text and not is_harmless(text):
                reading = Reading(FAILURE_SIGN, 0)
            if reading and _is_printed(line, reading):
                _sight(result, index, reading, process, announced)
            elif process.since_frame > 12 or line.zone == "prose":
                process.frames = []
    return result


def _announces(line: Line) -> bool:
    """A sentence that leads up to pasted output: "training stops with this error:"."""
    return bool(
        (
            line.zone == "prose"
            or (line.zone == "output" and not line.fenced and _PLAIN_WORDS.fullmatch(line.text))
        )
        and line.text.endswith((":", "："))
        and bool(_TROUBLE.search(line.text[-100:].lower()))
    )


def _is_marker(text: str, process: _Process) -> bool:
    if "most recent call" in text and len(text) < 200:
        process.frames, process.innermost_first = [], "call first" in text
        # A traceback that was cut down to one line has its exception there too.
        return not EXCEPTION.search(text.partition("call last)")[2])
    for opening, chain in _CHAINS:
        if text.startswith(opening):
            process.chain = chain
            if process.last:
                process.last.traits.add(f"then-{chain}")
                process.shutting_down = "shutdown" in process.last.traits
            return True
    if text.startswith(_SHUTDOWN):
        process.shutting_down = True
        return True
    return False


def _add_frame(result: Scan, index: int, text: str, framed: tuple[Frame, int], process: _Process) -> None:
    frame, end = framed
    process.since_frame = 0
    if process.innermost_first:
        # faulthandler prints the stack after the signal.
        if process.last and len(process.last.frames) < 100:
            process.last.frames = (frame, *process.last.frames)
        return
    rest = text[end:]
    # A flattened traceback has the source, and perhaps the exception, on the frame's line.
    reading = sign_of(rest) if len(rest) > 5 and (text.startswith('File "') or ": " in rest) else None
    if reading and reading.sign.weight >= 7 and (reading.sign.name == "exception" or "raise " not in rest):
        process.frames.append(replace(frame, code=rest[: reading.start].strip()[:200]))
        _sight(result, index, Reading(reading.sign, end + reading.start), process)
    else:
        process.frames.append(
            replace(frame, code=rest.strip(" *")[:200]) if rest and text.startswith('File "') else frame
        )


def _is_source(line: Line, reading: Reading | None, process: _Process) -> bool:
    frame = process.frames[-1]
    if marked := _MARKED_SOURCE.match(line.text):
        code = marked[1]
    elif _NUMBERED_SOURCE.match(line.text):
        code = frame.code
    elif reading and reading.sign.name == "exception" and (line.zone != "code" or not reading.start):
        return False
    elif (
        process.since_frame == 1
        and not frame.code
        and (line.indent or not reading or reading.sign.weight < 5)
    ):
        code = line.text
    elif line.indent > 3 and process.since_frame < 8 and (not reading or reading.sign.weight < 7):
        code = frame.code
    else:
        return False
    if code != frame.code:
        process.frames[-1] = replace(frame, code=code.strip(" │")[:200])
    process.since_frame = min(process.since_frame, 2)
    return True


def _ending(line: Line, reading: Reading | None, process: _Process) -> Reading | None:
    """What follows a traceback's last source line is its exception, whatever it is called."""
    if process.since_frame > 3 or (reading and reading.sign.weight >= 9) or is_harmless(line.text):
        return reading
    if (
        (name := _ANY_CLASS.match(line.text))
        and not name[0].isupper()
        and (not name[0].islower() or "." in name[0])
    ):
        return Reading(EXCEPTION_SIGN, 0)
    return reading or (Reading(FAILURE_SIGN, 0) if line.zone == "output" and " " in line.text else None)


def _is_printed(line: Line, reading: Reading) -> bool:
    if line.text.startswith(("![", "<img")):
        return False
    if line.zone == "code":
        # People note the error in a comment beside the line that raises it.
        return reading.sign.name == "exception" and line.text.startswith(_COMMENTS) and ": " in line.text
    return line.zone != "template" or (reading.sign.weight >= 7 and bool(EXCEPTION.search(line.text)))


def _sight(result: Scan, index: int, reading: Reading, process: _Process, announced: bool = False) -> None:
    sighting = Sighting(index, reading, traits={"announced"} if announced else set())
    result.sightings.append(sighting)
    if reading.sign.name != "exception":
        if process.frames and process.since_frame <= 3:
            sighting.frames = tuple(process.frames)
        if reading.sign.name == "signal":
            process.last = sighting
        return
    sighting.frames, process.frames = tuple(process.frames), []
    if process.chain:
        sighting.traits.add(process.chain)
    if process.shutting_down or (sighting.frames and sighting.frames[0].function in ("__del__", "del")):
        sighting.traits.add("shutdown")
    if any(_ENVIRONMENT_SCRIPT.search(f.path) or _PROBE.fullmatch(f.function) for f in sighting.frames[:1]):
        result.sightings.pop()
        result.traceback.add(index)
    process.chain, process.shutting_down, process.innermost_first, process.last = "", False, False, sighting
