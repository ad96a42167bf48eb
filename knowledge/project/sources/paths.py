"""Which of the files in a traceback are the project's."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from classifier.logs.types import Frame
from knowledge.project.identity.reading import GENERIC, HOMES, LIBRARIES, Identity
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.text import SourceFile, rarity, squash

Parts = tuple[str, ...]

# The points of evidence that make a file the project's. A shared name alone has none.
_ENOUGH = 3
# A line of this length is enough if just one of its words is unusual.
_LONG_LINE = 24
_MAX_CANDIDATES = 8
_MAX_FILES = 30

_INSTALLED = re.compile(r".*(?:(?:site|dist)-?packages|\.egg|\.whl|\.zip)/")
_STANDARD = re.compile(r"/lib(?:64)?/python[\d.]*/|/(?:envs/[^/]+|\w*conda\d?|python[\d-]*)/lib/|^<frozen")
_LAUNCHER = re.compile(
    r"/(?:bin|scripts)/[\w-]+(?:\.exe.*)?$|-script\.py$|^<(?!ipython|stdin)|\.pyx$|^$|/pydev|/debugpy/"
)
# "**init**.py", "init.py", and "pkg_init_.py", which is what Markdown leaves of "pkg\__init__.py".
_INIT = re.compile(r"(?:(?:^|/)[_*]{0,2}init[_*]{0,2}|(?<=[^\W_])_{1,2}init_{1,2})\.py$")
_MAIN = re.compile(r"(?:(?:^|/)[_*]{1,2}main[_*]{1,2}|(?<=[^\W_])_{1,2}main_{1,2})\.py$")
# What a download or a copy adds to a folder's name: "-master", "-1.2.0", " (1)".
_COPY = re.compile(r"(?:[-_ ](?:master|main|develop|dev|release|v?\d[\d.]*+|\(\d\))){1,3}$")
_SCRIPT_FUNCTIONS = frozenset({"main", "train", "test", "run"})
_COMMON_FUNCTIONS = _SCRIPT_FUNCTIONS.union(
    ("forward", "init", "call", "getitem", "len", "iter", "next", "fit", "evaluate", "eval", "validate"),
    ("predict", "load", "save", "step", "build", "setup", "wrapper", "train_step", "training_step"),
    ("train_epoch", "train_one_epoch", "load_data", "load_model", "main_worker"),
)
# Files that a build writes.
_GENERATED = ("_pb2.py", "_pb2_grpc.py", "version.py", "_info.py")


@dataclass(frozen=True)
class _Match:
    path: str
    # For the path, and for the quoted lines and the functions.
    by_path: int
    by_text: int
    # The reporter's folder that stands for the repository's root, if the rest of the path is the same.
    root: Parts | None
    is_installed: bool = False

    @property
    def points(self) -> int:
        return self.by_path + self.by_text


def is_library(path: str) -> bool:
    """Whether a frame is in something installed, rather than in a script or a notebook."""
    lower = path.lower()
    return bool(_INSTALLED.match(lower) or _STANDARD.search(lower) or _LAUNCHER.search(lower)) or any(
        part in LIBRARIES for part in _parts(lower)[-6:-1] if part not in ("datasets", "pytorch")
    )


class Paths:
    """Maps the reporter's paths onto the repository's."""

    def __init__(self, snapshot: Snapshot, identity: Identity, file_at: Callable[[str], SourceFile]) -> None:
        self._files, self._packages, self._file_at = snapshot.files, identity.packages, file_at
        self._folders = identity.folders
        self._titles = {_letters(name) for name in identity.names}
        self._by_name: dict[str, list[tuple[str, Parts]]] = defaultdict(list)
        for path in snapshot.files:
            if path.endswith((".py", ".pyx")):
                parts = tuple(path.lower().split("/"))
                self._by_name[parts[-1]].append((path, parts))

    def resolve(self, frames: Iterable[Frame]) -> dict[str, str]:
        """The repository's path for each reported path that is the project's. Earlier frames come first."""
        by_path: dict[str, list[Frame]] = defaultdict(list)
        for frame in dict.fromkeys(frames):
            by_path[frame.path].append(frame)
        matches: dict[str, list[_Match]] = {}
        for reported, its_frames in by_path.items():
            if len(matches) < _MAX_FILES and (found := self._matches(reported, its_frames[:8])):
                matches[reported] = found
        if any(match.is_installed for found in matches.values() for match in found):
            # Whoever installed the project may well name a folder of their own after it.
            matches = {
                reported: [m if m.is_installed else replace(m, by_path=min(m.by_path, 1)) for m in found]
                for reported, found in matches.items()
            }
        roots = _checkouts([max(found, key=lambda match: match.points) for found in matches.values()])
        resolved = {}
        for reported, found in matches.items():
            ranked = sorted(((m.points + _support(m, roots), m.path) for m in found), reverse=True)
            if ranked[0][0] >= _ENOUGH and (len(ranked) == 1 or ranked[0][0] > ranked[1][0]):
                resolved[reported] = ranked[0][1]
        return resolved

    def former_path(self, reported: str) -> str | None:
        """Where the repository would have a file that lies in one of its packages, if it is not there."""
        lower = reported.lower()
        installed = _INSTALLED.match(lower)
        if (
            not lower.endswith(".py")
            or lower.endswith(_GENERATED)
            or (_STANDARD.search(lower) and not installed)
        ):
            return None
        parts = _parts(lower[installed.end() if installed else 0 :])
        for index in [0] if installed else reversed(range(len(parts) - 1)):
            if not (folder := self._folders.get(parts[index])) or len(parts) < 2:
                continue
            # A folder with the package's name may be the checkout, with the reporter's own scripts in it.
            is_below_root = index > 0 and (self._is_checkout(parts[index - 1]) or parts[index - 1] == "src")
            is_direct = index + 2 == len(parts)
            if installed or (is_below_root if is_direct else folder + parts[index + 1] in self._subfolders):
                path = folder + "/".join(parts[index + 1 :])
                return (
                    None if any(each.lower() == path.lower() for each, _ in self._named(parts[-1])) else path
                )
        return None

    @cached_property
    def _subfolders(self) -> frozenset[str]:
        return frozenset(path.rpartition("/")[0] for path in self._files)

    def _is_checkout(self, folder: str) -> bool:
        return _letters(_COPY.sub("", folder[:100])) in self._titles

    def _matches(self, reported: str, frames: Sequence[Frame]) -> list[_Match]:
        lower = reported.lower()
        if installed := _INSTALLED.match(lower):
            return self._installed(_parts(lower[installed.end() :]))
        parts = _parts(lower)
        if not parts or _STANDARD.search(lower):
            return []
        shared = [(_shared(parts, own), path, own) for path, own in self._named(parts[-1])]
        shared.sort(key=lambda each: (-each[0], len(each[2])))
        matches = []
        for count, path, own in shared[:_MAX_CANDIDATES]:
            if count + 1 < shared[0][0]:
                break
            above = parts[:-count]
            if above and above[-1] in LIBRARIES - {"pytorch"} - self._packages and count > 1:
                continue
            is_whole = count == len(own)
            by_path = self._path_points(above, own, count)
            by_text = self._text_points(path, frames, is_likely=by_path >= 2)
            matches.append(_Match(path, by_path, by_text, above if is_whole else None))
        return matches

    def _named(self, name: str) -> list[tuple[str, Parts]]:
        found = self._by_name.get(name, [])
        return found + self._by_name.get("__main__.py", []) if name == "main.py" else found

    def _installed(self, parts: Parts) -> list[_Match]:
        if not parts or parts[0].removesuffix(".py") not in self._packages:
            return []
        for path, own in sorted(self._named(parts[-1]), key=lambda each: len(each[1])):
            home = path.split("/")[: -len(parts)]
            # horovod/torch/__init__.py is not torch/__init__.py.
            is_top = not home or "/".join([*home, "__init__.py"]) not in self._files
            if _shared(parts, own) == len(parts) and is_top:
                return [_Match(path, _ENOUGH, 0, None, is_installed=True)]
        return []

    def _path_points(self, above: Parts, own: Parts, count: int) -> int:
        shared, home = own[-count:], "".join(f"{part}/" for part in own[:-count])
        if home not in HOMES:
            # A script that was run from its own folder, or a file of the same name somewhere else.
            return min(count - 1, 2) if not above or count > 1 else -1
        is_in_checkout = bool(above) and self._is_checkout(above[-1])
        if count > 1 and not self._packages.isdisjoint(shared[:2][: count - 1]):
            return 4 if count > 2 or is_in_checkout or not above else 2
        if is_in_checkout:
            return 3
        return min(count - 1, 1) + (count > 1 and not GENERIC.issuperset((*shared[:-1], shared[-1][:-3])))

    def _text_points(self, path: str, frames: Sequence[Frame], is_likely: bool) -> int:
        file, points = self._file_at(path), 0
        for frame in frames:
            function, is_defined = frame.function.strip("_"), file.defines(frame.function)
            points += is_defined and function not in (_SCRIPT_FUNCTIONS if is_likely else _COMMON_FUNCTIONS)
            if lines := [line for line in file.find(frame.code) if file.is_in(line, frame.function)]:
                rare = rarity(frame.code)
                is_long = len(squash(frame.code)) >= _LONG_LINE
                points += 1 + min(rare + (rare > 0 and is_long), 3) + (frame.line in lines)
            elif function.isidentifier() and not is_defined and not is_likely:
                points -= 1
        return points


def _checkouts(matches: Sequence[_Match]) -> set[Parts]:
    """The reporter's folders that hold the repository: one sure file shows it, or several likely ones."""
    points: dict[Parts, int] = defaultdict(int)
    for match in matches:
        if match.root is not None and match.points >= _ENOUGH:
            points[match.root] += 2 * _ENOUGH
        elif match.root is not None and match.by_text > 0:
            points[match.root] += match.points
    return {root for root, total in points.items() if total > _ENOUGH}


def _support(match: _Match, roots: set[Parts]) -> int:
    """What a file gains from lying in a folder that other frames show to be a checkout."""
    if match.root and match.root in roots:
        return _ENOUGH
    # Before 3.9, Python named the script as it was typed, and its imports by their whole paths.
    return 2 if match.root == () and roots else 0


def _parts(lower: str) -> Parts:
    path = _MAIN.sub("/__main__.py", _INIT.sub("/__init__.py", lower.removesuffix("c")))
    parts: list[str] = []
    for part in path.split("/"):
        if part == "..":
            del parts[-1:]
        elif part not in ("", "."):
            parts.append(part)
    return tuple(parts)


def _shared(reported: Parts, own: Parts) -> int:
    """How many parts agree, from the end. The names are known to."""
    count = 1
    while count < min(len(reported), len(own)) and reported[-count - 1] == own[-count - 1]:
        count += 1
    return count


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name)
