"""The line of the project on which a report's error arose."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Literal

from classifier.logs.types import Frame
from classifier.report import Report
from knowledge.project.identity.reading import read_identity
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.chains import frames_of_root
from knowledge.project.sources.paths import Paths, is_library
from knowledge.project.sources.text import SourceFile, code_of, rarity

State = Literal["same", "changed", "unquoted"]

# Of a deeper traceback, the innermost ones.
MAX_FRAMES = 100
_MAX_MOVES = 2
_MAX_NEW_HOMES = 6
_OPEN_FILES = 256


@dataclass(frozen=True)
class Location:
    """The innermost frame of the root error that is the project's."""

    path: str
    # On the default branch. None when the text is gone. For an unquoted frame it is the reporter's number,
    # if that still lies in the frame's function.
    line: int | None
    # The default branch's line if it is the same, the reporter's quote if it has changed, and else empty.
    code: str
    function: str
    state: State
    # No other code lies between this line and the error.
    is_innermost: bool
    # The line raises a new exception, or asserts.
    is_raise: bool
    # Every quoted frame of the project is still there.
    all_same: bool
    # The reporter's own script or notebook called into the project.
    called_from_outside: bool
    # The state is "changed", and the default branch no longer has the file either.
    is_file_gone: bool = False


@dataclass(frozen=True)
class _Place:
    path: str
    line: int | None
    state: State


class SourceFiles:
    """Maps tracebacks onto one snapshot. Files are read when a frame first names them."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._file_at = lru_cache(_OPEN_FILES)(lambda path: SourceFile(snapshot.files[path]))
        self._homes = lru_cache(_OPEN_FILES)(self._find_homes)

    def locate(self, report: Report) -> Location | None:
        """None when no frame is known to be the project's."""
        own_frames, callers = frames_of_root(report)
        frames = [*callers, *own_frames][-MAX_FRAMES:]
        if not frames:
            return None
        others = [frame for error in report.errors for frame in error.frames[-MAX_FRAMES:]]
        paths = self._paths.resolve([*reversed(frames), *others])
        places = self._places(frames, paths)
        index = next((index for index in reversed(range(len(frames))) if places.get(frames[index])), None)
        if index is None or not (place := places[frames[index]]):
            return None
        frame, is_gone = frames[index], place.path not in self._snapshot.files
        file = SourceFile("") if is_gone else self._file_at(place.path)
        line = place.line if place.state == "same" else None
        code = file.line(line) if line else code_of(frame.code) if place.state == "changed" else ""
        return Location(
            path=place.path,
            line=place.line,
            code=code[:300],
            function=frame.function,
            state=place.state,
            is_innermost=bool(own_frames) and index == len(frames) - 1,
            is_raise=file.raises_at(line) if line else SourceFile(code).raises_at(1),
            all_same=all(each and each.state != "changed" for each in places.values()),
            called_from_outside=any(f not in places and not is_library(f.path) for f in frames[:index]),
            is_file_gone=is_gone,
        )

    def _places(self, frames: Sequence[Frame], paths: Mapping[str, str]) -> dict[Frame, _Place | None]:
        """The place of each of the project's frames. None for an unquoted one whose file is gone."""
        places: dict[Frame, _Place | None] = {}
        moves = _MAX_MOVES
        for frame in dict.fromkeys(reversed(frames)):
            place: _Place | None
            if path := paths.get(frame.path):
                place = self._place(frame, path, frames)
                has_left = place.state == "changed" and not self._file_at(path).defines(frame.function)
            elif path := self._paths.former_path(frame.path):
                place, has_left = _Place(path, None, "changed") if _is_quoted(frame) else None, True
            else:
                continue
            if has_left and (moves := moves - 1) >= 0:
                place = self._moved(frame, path) or place
            places[frame] = place
        return places

    def _place(self, frame: Frame, path: str, frames: Sequence[Frame]) -> _Place:
        file = self._file_at(path)
        found = file.find(frame.code)
        lines = [line for line in found if file.is_in(line, frame.function)]
        # `return x` in some other function is not this line.
        if not lines and (rarity(frame.code) >= 2 or frame.line in found or not file.defines(frame.function)):
            lines = found
        if lines:
            expected = (frame.line or 0) + (_drift(file, frame, frames) if len(lines) > 1 else 0)
            return _Place(path, min(lines, key=lambda line: abs(line - expected)), "same")
        if _is_quoted(frame):
            return _Place(path, None, "changed")
        is_plausible = frame.line and file.defines(frame.function) and file.is_in(frame.line, frame.function)
        return _Place(path, frame.line if is_plausible else None, "unquoted")

    def _moved(self, frame: Frame, former: str) -> _Place | None:
        """The one place that has the line in a function of this name, if that cannot be chance."""
        function = frame.function.rpartition(".")[2]
        if not _is_quoted(frame) or not function.isidentifier():
            return None
        code, name = code_of(frame.code), "/" + former.rpartition("/")[2]
        word = max(re.findall(r"\w+", code), key=len).strip("_")
        homes = self._homes(function)
        if rarity(code) < (2 if len(homes) > 1 else 1):
            homes = [path for path in homes if path.endswith(name) and former not in self._snapshot.files]
        paths = list(
            islice((path for path in homes if word in self._snapshot.files[path]), _MAX_NEW_HOMES + 1)
        )
        if len(paths) > _MAX_NEW_HOMES:
            return None
        places = [
            _Place(path, line, "same")
            for path in paths
            for line in self._file_at(path).find(code)
            if self._file_at(path).is_in(line, frame.function)
        ]
        return places[0] if len(places) == 1 else None

    @cached_property
    def _paths(self) -> Paths:
        return Paths(self._snapshot, read_identity(self._snapshot), self._file_at)

    def _find_homes(self, function: str) -> list[str]:
        """The files that define the function. A search is quicker than an index that is seldom needed."""
        opening = f"def {function}("
        return [
            path for path, text in self._snapshot.files.items() if path.endswith(".py") and opening in text
        ]


def _is_quoted(frame: Frame) -> bool:
    code = code_of(frame.code)
    # A terminal may have wrapped the function's name onto the line where the code belongs.
    return bool(code) and bool(frame.function or not code.isidentifier())


def _drift(file: SourceFile, frame: Frame, frames: Sequence[Frame]) -> int:
    """How far the nearest unmistakable frame of the same file has moved."""
    neighbours = [other for other in frames if other.path == frame.path and other.line and other != frame]
    for other in sorted(neighbours, key=lambda other: abs((other.line or 0) - (frame.line or 0)))[:3]:
        if len(lines := file.find(other.code)) == 1:
            return lines[0] - (other.line or 0)
    return 0
