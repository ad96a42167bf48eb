"""What each part of a report's texts is to the crash: its own run, an earlier one, or a surviving rank."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from classifier.logs.candidates import Place
from classifier.logs.starts import is_command
from classifier.runs.grouping import Run, runs_in_files, runs_in_text
from classifier.runs.segments import Segment

Span = tuple[int, int]


@dataclass
class Parts:
    """Of one text."""

    # One for each line.
    places: list[Place] = field(default_factory=list)
    # Where there are several runs: the one that crashed, and those that were set up otherwise.
    crashed: list[Span] = field(default_factory=list)
    foreign: list[Span] = field(default_factory=list)


def find_parts(texts: Sequence[Sequence[Segment]], files: Sequence[Sequence[Segment]]) -> list[Parts]:
    """For each of the reporter's own texts, and then for each file. The files are read as one history."""
    file_runs = runs_in_files(files)
    histories = [*map(runs_in_text, texts), file_runs]
    crashes = [next((run for run in reversed(runs) if run.failed), runs[-1]) for runs in histories]
    has_root = [any(not segment.is_survivor for segment in run.failed) for run in crashes]
    places: dict[int, Place] = {}
    crashed: set[int] = set()
    foreign: set[int] = set()
    for runs, crash, is_explained in zip(histories, crashes, has_root, strict=True):
        # A reporter pastes one rank's log, and attaches the others'.
        is_explained |= any(has_root) if runs is file_runs else has_root[-1]
        last = next(number for number, run in enumerate(runs) if run is crash) if crash.failed else 0
        for number, run in enumerate(runs):
            for segment in run.segments:
                places[id(segment)] = Place(number, number < last, is_explained and segment.is_survivor)
            if run is crash and len(runs) > 1:
                crashed |= set(map(id, run.segments))
            elif run is not crash and _is_foreign(run, crash):
                foreign |= set(map(id, run.segments))
    return [
        Parts(
            [place for s in segments for place in [places.get(id(s), Place())] * (s.end - s.start)],
            [s.span(s.start, s.end) for s in segments if id(s) in crashed],
            [_printed(s, is_whole=bool(s.name)) for s in segments if id(s) in foreign],
        )
        for segments in [*texts, *files]
    ]


def _is_foreign(run: Run, crash: Run) -> bool:
    return any(crash.is_set_unlike(process) for process in run.processes)


def _printed(segment: Segment, *, is_whole: bool) -> Span:
    """Without what may hold for every run: a config before the first command, and the reporter's words."""
    lines, start, end = segment.lines, segment.start, segment.end
    event = min(segment.first_event, end - 1)
    if not start and not is_whole:
        block = next((i + 1 for i in range(event, -1, -1) if lines[i].fenced != lines[event].fenced), 0)
        start = next((i for i in range(block, event + 1) if is_command(lines[i].text)), block)
    end = next((i for i in range(event, end) if lines[i].fenced != lines[event].fenced), end)
    return segment.span(start, end)
