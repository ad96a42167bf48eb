"""Cutting a text where one process's output ends and another's begins."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from classifier.logs.excerpt import GAP
from classifier.logs.harmless import is_warning
from classifier.logs.lines import Line
from classifier.logs.messengers import discount
from classifier.logs.progress import last_step
from classifier.logs.progress_lines import is_progress
from classifier.logs.scanning import Scan, Sighting
from classifier.runs.starts import is_banner, is_command, is_dump, wording
from classifier.runs.survivors import is_aftermath, is_survivor

_OPENING_LINES = 12
_PROGRESS_LINES = 8
_REMARK_LINES = 60
_MAX_SEGMENTS = 300
_RANK = re.compile(r"\[rank ?(\d{1,6})\]", re.IGNORECASE)


@dataclass
class Segment:
    """The lines from `start` to `end` of a text, which one process may have printed."""

    text: str
    lines: Sequence[Line]
    start: int
    # Of the file, or from the banner.
    name: str = ""
    # It shows that the program began again, or went on after it had failed. Under a name, its opening tells.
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
        """The wordings of its first lines."""
        lines = self.lines[self.start : min(self.first_event, self.start + _OPENING_LINES)]
        return {wording(line.text) for line in lines if len(line.text) > 12 and not is_banner(line.text)} - {
            ""
        }

    @cached_property
    def is_survivor(self) -> bool:
        """It failed only because another process did."""
        texts = [
            self.lines[f.index].text for f in self.failures if f.traits.isdisjoint({"caused", "handling"})
        ]
        own = (text for text in set(texts) if not (is_survivor(text) or is_aftermath(text) or discount(text)))
        return any(map(is_survivor, texts)) and not any(own)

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


def find_segments(text: str, lines: Sequence[Line], scan: Scan, name: str = "") -> list[Segment]:
    """They cover every line. A cut too many does no harm: `group_runs` joins what nothing tells apart."""
    sightings = {sighting.index: sighting for sighting in scan.sightings}
    failures = {index for index, sighting in sightings.items() if _is_failure(lines[index], sighting)}
    errors = scan.traceback | failures | {i for i, s in sightings.items() if s.reading.sign.weight >= 5}
    progress = {i for i, line in enumerate(lines) if i not in errors and is_progress(line.text)}
    starts = dict(list(_starts(lines, failures, errors, progress))[-_MAX_SEGMENTS:])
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
    for before, segment in zip(segments, segments[1:], strict=False):
        segment.follows_remark = _reporter_speaks(before, segment, errors)
    return segments


def _is_failure(line: Line, sighting: Sighting) -> bool:
    return (
        sighting.reading.sign.weight >= 7
        and "shutdown" not in sighting.traits
        and line.zone != "prose"
        and _is_final(line.text[max(sighting.reading.start - 300, 0) :][:600])
    )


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
        len(segment.progress) < _PROGRESS_LINES
        and len(between) < _REMARK_LINES
        and any(
            x.zone == "prose" and x.after_break and wording(x.text) not in before.opening for x in between
        )
    )


def _starts(
    lines: Sequence[Line], failures: Set[int], errors: Set[int], progress: Set[int]
) -> Iterator[tuple[int, bool]]:
    """Each index at which a segment starts, and whether it is a restart."""
    first = min(failures | progress | {i for i in errors if "Traceback" in lines[i].text}, default=len(lines))
    opening = Segment("", lines, 0, end=first).opening
    # What the present segment has shown, and the other lines since its last progress or error.
    seen = _Seen()
    quiet: list[int] = []
    for index, line in enumerate([*lines, *lines[-1:]]):
        if index < len(lines) and index not in progress and index not in errors:
            quiet.append(index)
            continue
        for start, is_restart in _starts_among(lines, quiet, seen, opening):
            yield start, is_restart
        quiet = []
        if index in failures:
            seen.failure, seen.steps = line, []
        elif index in progress and seen.failure:
            seen.steps.append(index)
            if _goes_on(lines, seen):
                yield seen.steps[0], True
                seen = _Seen(stated=seen.stated)
        elif index in progress:
            seen.last_progress = line
        seen.has_run |= index in progress or index in failures


@dataclass
class _Seen:
    has_run: bool = False
    last_progress: Line | None = None
    failure: Line | None = None
    # The progress lines since the failure.
    steps: list[int] = field(default_factory=list)
    # The wordings of the printouts of settings that a run began with.
    stated: set[str] = field(default_factory=set)


def _starts_among(
    lines: Sequence[Line], quiet: Sequence[int], seen: _Seen, opening: Set[str]
) -> Iterator[tuple[int, bool]]:
    """The starts among lines that are neither progress nor errors."""
    repeated = [index for index in quiet if wording(lines[index].text) in opening] if seen.has_run else []
    enough = min(3, len(opening)) if seen.failure else len(opening) // 2 + 1
    reopens = (
        repeated[0] if len({wording(lines[index].text) for index in repeated}) >= max(enough, 1) else None
    )
    commands: dict[str, int] = {}
    for index in quiet:
        line = lines[index]
        is_named, is_started = is_banner(line.text), is_command(line.text)
        # With nothing in between, two commands are a script, and either may have failed.
        is_again = is_started and any(
            not (is_command(x.text) or x.text.startswith(("-", "#")))
            for x in lines[commands.get(wording(line.text), index) + 1 : index][:20]
        )
        is_restated = is_dump(line.text) and wording(line.text) in seen.stated
        is_restart = is_again or (seen.has_run and (is_started or is_restated or index == reopens))
        if is_named or is_restart or (seen.failure and line.fenced != seen.failure.fenced):
            yield index, is_restart
            seen.has_run, seen.last_progress, seen.failure, commands = False, None, None, {}
        if is_started:
            commands[wording(line.text)] = index
        if not seen.has_run and is_dump(line.text):
            seen.stated.add(wording(line.text))


def _goes_on(lines: Sequence[Line], seen: _Seen) -> bool:
    """Whether the steps since a failure are more than a bar's last flicker or a slower rank's last step."""
    if len(seen.steps) >= _PROGRESS_LINES:
        return True
    if len(seen.steps) > 1 or not seen.last_progress:
        return False
    before, now = last_step([seen.last_progress])[0], last_step([lines[seen.steps[0]]])[0]
    return before is not None and now is not None and now < before - 1
