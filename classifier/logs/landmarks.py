"""Finding the few lines of a long log that matter: its errors, and where it states its settings."""

import re
import string
from collections.abc import Iterator, Sequence
from itertools import islice

from classifier.cleaning import clean
from classifier.logs.progress_lines import is_progress
from classifier.logs.signs import weight_of
from classifier.logs.starts import is_banner, is_command
from classifier.logs.survivors import is_survivor

_HITS_PER_WORD = 40
_TRIES_PER_WORD = 2000
_SURVIVOR_WEIGHT = 4.0

# Specific words come first, so that many harmless lines with "error" cannot use up their turn.
_ERROR_WORDS = (
    *(b"out of memory", b"core dumped", b"segmentation", b"oom_kill", b"oom-kill", b"killed", b"xid ("),
    *(b"signal", b"check failed", b"assertion", b"cancelled at", b"timeout(", b"exit code"),
    *(b"terminate called", b"error:", b"exception:", b"interrupt", b"fatal", b"nan", b"error"),
)
_SETUP_WORDS = (
    *(b"namespace(", b"arguments", b"config", b"batch_s", b"batch-s", b"batch s", b"batchs", b"learning"),
    *(
        b"workers",
        b"python",
        b"torch",
        b"deepspeed",
        b"accelerate",
        b" --",
        b"version",
        b"cuda",
        b"nvidia",
        b"==>",
    ),
)
_STATES_SETUP = re.compile(
    r"amespace\(|(?:arguments|config\w*)\W{0,3}[({:]|(?:batch.?size|learning.rate|workers)\w*.{1,40}\d"
    r"| --[a-z]|(?:version|torch|python|cuda)\W{1,4}\d+\.\d|nvidia",
    re.IGNORECASE,
)
_TO_LOWER = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())


class Landmarks:
    """Lines by their shape, which is a line without its digits. Each shape is looked at once."""

    def __init__(self, lines: Sequence[str], text: str) -> None:
        """`text` is `lines`, joined."""
        self._lines = lines
        # Of many ranks' exit codes, this is the one that differs in more than a digit.
        text = text.replace("exitcode: -9", "exitcode: killed")
        shapes = text.encode("ascii", errors="ignore").translate(_TO_LOWER, string.digits.encode())
        self._shapes = shapes.split(b"\n")
        self._last = dict(zip(self._shapes, range(len(self._shapes)), strict=True))
        self._distinct = b"\n".join(self._last)

    def errors(self) -> list[tuple[int, bytes]]:
        """The index and the shape of the first and of the last line of each shape with a telling word."""
        ends: dict[bytes, list[int]] = {}
        for index, shape in self._places(self._with(_ERROR_WORDS)):
            ends.setdefault(shape, [index, index])[1] = index
        return sorted({(index, shape) for shape, indexes in ends.items() for index in indexes})

    def setups(self) -> list[tuple[int, bytes]]:
        """The index and the shape of every line that starts a run, or states its settings or versions."""
        suspects = self._with(_SETUP_WORDS)
        return self._places({shape for shape in suspects if _states_setup(self._lines[self._last[shape]])})

    def _with(self, words: Sequence[bytes]) -> set[bytes]:
        found: set[bytes] = set()
        for word in words:
            # Lines that differ only in an address or an id are one.
            sorts: dict[bytes, bytes] = {}
            for shape in islice(_lines_with(word, self._distinct), _TRIES_PER_WORD):
                sorts[shape.translate(None, b"abcdef")] = shape
            shapes = list(sorts.values())
            found.update(shapes[: _HITS_PER_WORD // 2], shapes[-_HITS_PER_WORD // 2 :])
        return found

    def _places(self, shapes: set[bytes]) -> list[tuple[int, bytes]]:
        return (
            [(index, shape) for index, shape in enumerate(self._shapes) if shape in shapes] if shapes else []
        )


def error_weight(line: str) -> float:
    """Of many ranks, the one that failed must not be crowded out by those that then timed out."""
    weight = weight_of(clean(line))
    return min(weight, _SURVIVOR_WEIGHT) if weight and is_survivor(line) else weight


def telling_lines(text: str) -> dict[bytes, float]:
    """The weight of each shape of error in a short text. A line of settings counts as a weak error does."""
    lines = text.split("\n")
    landmarks = Landmarks(lines, text)
    setups = {shape: _SURVIVOR_WEIGHT + 1 for _, shape in landmarks.setups()}
    return setups | {shape: error_weight(lines[index][:2000]) for index, shape in landmarks.errors()}


def _states_setup(line: str) -> bool:
    line = line.strip()[:2000]
    is_stated = _STATES_SETUP.search(line) and not line.startswith("File ") and not is_progress(line)
    return bool(is_stated) or is_command(line) or is_banner(line)


def _lines_with(word: bytes, lines: bytes) -> Iterator[bytes]:
    position = 0
    while (found := lines.find(word, position)) >= 0:
        position = lines.find(b"\n", found) % (len(lines) + 1)
        yield lines[lines.rfind(b"\n", 0, found) + 1 : position]
