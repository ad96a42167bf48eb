"""The stretches of a text that each come from one process, and what each shows of its run."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from classifier.logs.excerpt import GAP
from classifier.logs.exits import read_exit
from classifier.logs.harmless import is_warning
from classifier.logs.lines import Line
from classifier.logs.messengers import discount
from classifier.logs.progress import last_step
from classifier.logs.progress_lines import is_progress
from classifier.logs.scanning import Scan, Sighting
from classifier.logs.starts import is_banner, opening_of, wording
from classifier.logs.survivors import is_passed_on, is_survivor
from classifier.runs.cuts import PROGRESS_LINES, find_cuts

_REMARK_LINES = 60
_RANK = re.compile(r"\[rank ?(\d{1,6})\]", re.IGNORECASE)


@dataclass
class Segment:
    """The lines from `start` to `end` of a text, which one process may have printed."""

    text: str
    lines: Sequence[Line]
    start: int
    # Of the file, or from the banner.
    name: str = ""
    # It shows that the program began again, or went on after it had failed.
    is_restart: bool = False
    # The reporter speaks before it, so how it relates to the last one is theirs to explain.
    follows_remark: bool = False
    end: int = 0
    progress: list[int] = field(default_factory=list)
    failures: list[Sighting] = field(default_factory=list)
    # The last line of its progress, its tracebacks and its errors.
    last_event: int = -1

    @property
    def first_event(self) -> int:
        return min([*self.progress[:1], *(failure.index for failure in self.failures[:1]), self.end])

    @property
    def has_run(self) -> bool:
        return bool(self.progress or self.failures)

    @cached_property
    def opening(self) -> set[str]:
        return opening_of(line.text for line in self.lines[self.start : self.first_event])

    @cached_property
    def is_survivor(self) -> bool:
        """It failed only because another process did."""
        texts = [
            self.lines[f.index].text for f in self.failures if f.traits.isdisjoint({"caused", "handling"})
        ]
        return any(map(is_survivor, texts)) and all(map(is_passed_on, set(texts)))

    @cached_property
    def ranks(self) -> set[str]:
        """Those that its failures name as their own."""
        starts = (self.lines[failure.index] for failure in self.failures)
        before = (
            self.text[max(0, line.start - 16) : line.start].rpartition("\n")[2] + line.text for line in starts
        )
        return {rank[1] for text in before if (rank := _RANK.search(text, 0, 200))}

    @cached_property
    def step(self) -> int | None:
        """The step that it failed at, unless the lines that would tell were left out."""
        end = self.failures[0].index if self.failures else self.end
        last = next((index for index in reversed(self.progress) if index < end), None)
        if last is None or any(line.text == GAP for line in self.lines[last:end]):
            return None
        return last_step(self.lines[max(self.start, last - 20) : last + 1])[0]

    @property
    def statements(self) -> str:
        """What it printed before it failed, apart from its progress."""
        indexes = range(self.start, self.failures[0].index if self.failures else self.end)
        steps = set(self.progress)
        return "\n".join(" " * self.lines[i].indent + self.lines[i].text for i in indexes if i not in steps)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where in the text the lines from `start` to `end` stand."""
        return self._offset(start), self._offset(end)

    def _offset(self, index: int) -> int:
        if index >= len(self.lines):
            return len(self.text)
        start = self.lines[index].start
        return max(start - 200, self.text.rfind("\n", max(start - 200, 0), start) + 1) if index else 0


def find_segments(text: str, lines: Sequence[Line], scan: Scan, name: str, most: int) -> list[Segment]:
    """They cover every line, with the last `most` cuts. One too many does no harm: grouping undoes it."""
    sightings = {sighting.index: sighting for sighting in scan.sightings}
    failures = {index for index, sighting in sightings.items() if _is_failure(lines[index], sighting)}
    errors = scan.traceback | failures | {i for i, s in sightings.items() if s.reading.sign.weight >= 5}
    progress = {i for i, line in enumerate(lines) if i not in errors and is_progress(line.text)}
    starts = dict(list(find_cuts(lines, failures, errors, progress))[-most:]) if len(lines) > 1 else {}
    segments = [Segment(text, lines, 0, name)]
    for index, line in enumerate(lines):
        if index in starts and index:
            segments[-1].end = index
            segments.append(Segment(text, lines, index, name, is_restart=starts[index]))
        segment = segments[-1]
        if index in progress:
            segment.progress.append(index)
        elif index in failures:
            segment.failures.append(sightings[index])
        elif index in starts or not index:
            segment.name = line.text if is_banner(line.text) else name
        if index in progress or index in errors:
            segment.last_event = index
    segments[-1].end = len(lines)
    for before, segment in pairwise(segments):
        segment.follows_remark = _reporter_speaks(before, segment, errors)
    return segments


def _is_failure(line: Line, sighting: Sighting) -> bool:
    return (
        (sighting.reading.sign.weight >= 7 or _died(line, sighting))
        and "shutdown" not in sighting.traits
        and line.zone != "prose"
        and _is_final(line.text[max(sighting.reading.start - 300, 0) :][:600])
    )


def _died(line: Line, sighting: Sighting) -> bool:
    """A launcher's exit code may be all that is left of a rank that was killed."""
    ending = read_exit([line.text[:600]]) if sighting.reading.sign.name == "exit" else None
    return bool(ending and ending.signal in ("SIGKILL", "SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE"))


@lru_cache(maxsize=256)
def _is_final(text: str) -> bool:
    return discount(text) < 7 and not is_warning(text)


def _reporter_speaks(before: Segment, segment: Segment, errors: Set[int]) -> bool:
    last = before.failures[-1].index if before.failures else max(before.last_event, before.start)
    end = segment.failures[0].index if segment.failures else segment.first_event
    between = [
        line
        for index, line in enumerate(segment.lines[last + 1 : end + 1], last + 1)
        if line.fenced != segment.lines[last].fenced or not (index in errors or is_banner(line.text))
    ]
    if any(line.fenced != segment.lines[last].fenced or line.zone == "template" for line in between):
        return True
    return (
        len(segment.progress) < PROGRESS_LINES
        and len(between) < _REMARK_LINES
        and any(
            x.zone == "prose" and x.after_break and wording(x.text) not in before.opening for x in between
        )
    )
