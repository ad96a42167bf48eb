"""Reading what the probe left. The job can write there too, so every file is treated as hostile."""

import ast
import itertools
import os
import signal
import stat
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from bot.runner.instruments.output import masked
from bot.runner.protocol import Bytes, Exit, FailedAllocation, Rank, Reading, Stack, TorchPeak

PROBE = Path(__file__).parent.parent / "probe" / "sitecustomize.py"
_MAX_FILES = 20_000
_MAX_FILE_BYTES = 64 * 1024
# Of the notes, and again of the stacks. Reading them is slow, and a job's time limit does not cover it.
_MAX_TOTAL_CHARS = 1024 * 1024
_MAX_STACK_CHARS = 16_000
_CRASH = "Fatal Python error"
_Version = Annotated[str, Field(pattern=r"^[\w.+-]{1,60}$")]
_Small = Annotated[int, Field(ge=0, lt=100_000)]


class _Note(Reading):
    rank: _Small | None = None
    python: _Version | None = None
    torch: _Version | None = None
    tensorflow: _Version | None = None
    cuda: _Version | None = None
    path: tuple[str, ...] = ()
    host_peak: Bytes = 0
    cap: Bytes | None = None
    # Allocated and reserved, by device.
    peaks: dict[_Small, tuple[Bytes, Bytes]] = Field(default_factory=dict)
    # Device, requested, total and free.
    failed: tuple[_Small, Bytes, Bytes, Bytes] | None = None
    ranks: dict[_Small, Annotated[int, Field(ge=-64, le=255)] | None] = Field(default_factory=dict)


@dataclass(frozen=True)
class Notes:
    versions: dict[str, str]
    # The folders that its interpreters import from.
    python_path: tuple[str, ...]
    host_peak_bytes: int
    cap_bytes: int | None
    ranks: tuple[Rank, ...]
    torch_peaks: tuple[TorchPeak, ...]
    failed_allocation: FailedAllocation | None
    stacks: tuple[Stack, ...]


def read_notes(folder: Path, secrets: Collection[str] = ()) -> Notes:
    try:
        paths = sorted(itertools.islice(folder.iterdir(), _MAX_FILES))
    except OSError:
        paths = []
    by_process = {process: _parse(text) for process, text in _texts(paths, ".notes")}
    # The interpreter that loaded a framework is the one whose versions matter.
    notes = sorted(
        by_process.values(), key=lambda note: (bool(note.torch or note.tensorflow), -(note.rank or 0))
    )
    ranks = {note.rank: None for note in notes if note.rank is not None} | {
        rank: status for note in notes for rank, status in note.ranks.items()
    }
    peaks = [
        TorchPeak(rank=note.rank, device=device, allocated_bytes=allocated, reserved_bytes=reserved)
        for note in reversed(notes)
        for device, (allocated, reserved) in note.peaks.items()
    ]
    stacks = (
        stack
        for process, text in _texts(paths, ".stacks")
        for stack in _stacks(masked(text, secrets), by_process.get(process, _Note()).rank)
    )
    names = {"python", "torch", "tensorflow", "cuda"}
    return Notes(
        versions=notes[-1].model_dump(include=names, exclude_none=True) if notes else {},
        python_path=tuple(dict.fromkeys(folder for note in reversed(notes) for folder in note.path)),
        host_peak_bytes=max((note.host_peak for note in notes), default=0),
        cap_bytes=next((note.cap for note in notes if note.cap), None),
        ranks=tuple(Rank(rank=rank, exit=exit_of(ranks[rank])) for rank in sorted(ranks)[:256]),
        torch_peaks=tuple(peaks[:256]),
        failed_allocation=next(filter(None, map(_failed_allocation, reversed(notes))), None),
        stacks=tuple(itertools.islice(stacks, 16)),
    )


def exit_of(returncode: int | None) -> Exit:
    """From Python's form, in which a signal is a negative number."""
    if returncode is None or returncode >= 0:
        return Exit(code=returncode)
    name = next((known.name for known in signal.Signals if known == -returncode), f"SIG{-returncode}")
    return Exit(code=128 - returncode, signal=name)


def read_untrusted(path: Path) -> str:
    """The start of a plain file. A link or a pipe in its place reads as empty."""
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    except OSError:
        return ""
    try:
        is_plain = stat.S_ISREG(os.fstat(descriptor).st_mode)
        return os.read(descriptor, _MAX_FILE_BYTES).decode(errors="replace") if is_plain else ""
    finally:
        os.close(descriptor)


def _texts(paths: Iterable[Path], suffix: str) -> Iterator[tuple[str, str]]:
    room = _MAX_TOTAL_CHARS
    for path in paths:
        if room > 0 and path.suffix == suffix and (text := read_untrusted(path)):
            room -= len(text)
            yield path.stem, text


def _parse(text: str) -> _Note:
    try:
        return _Note.model_validate(ast.literal_eval(text))
    except (ValueError, TypeError, SyntaxError, OverflowError, MemoryError, RecursionError):
        return _Note()


def _failed_allocation(note: _Note) -> FailedAllocation | None:
    if note.failed is None:
        return None
    device, requested, total, free = note.failed
    return FailedAllocation(
        rank=note.rank, device=device, requested_bytes=requested, total_bytes=total, free_bytes=free
    )


def _stacks(text: str, rank: int | None) -> Iterator[Stack]:
    hang, mark, crash = text.partition(_CRASH)
    if mark:
        yield Stack(at="crash", rank=rank, text=(mark + crash).strip()[:_MAX_STACK_CHARS])
    if hang.strip():
        yield Stack(at="hang", rank=rank, text=hang.strip()[:_MAX_STACK_CHARS])
