"""Telling the ranks of one run from the runs that came before it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

from classifier.lazy_regex import lazy_regex
from classifier.logs.lines import Line
from classifier.logs.starts import is_same_process, process_in, wording
from classifier.runs.segments import Segment
from classifier.setup.reading import read_setup
from classifier.setup.types import Setting, Setup, Source, Value

_SETTINGS_CHARACTERS = 40_000
_CLOCK_SKEW = timedelta(minutes=2)
# A rank that has lost its peer gets no further than the next collective, but ranks need not log alike.
_STEPS_AHEAD = 10
_TIME = lazy_regex(r"(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d):(\d\d):(\d\d)")
_PER_RANK = lazy_regex(
    r"rank|seed|device|gpu|node|host|addr|port|log|dir|out|id$|index|shard|name|job|role", re.I
)
_STREAM = lazy_regex(r"(?:[._-]?(?:std)?(?:out|err))?(?:\.(?:log|txt))?$")


@dataclass
class Process:
    """The output of one process: a segment, or one in each of the files of its two streams."""

    segments: list[Segment]

    @cached_property
    def _setup(self) -> Setup:
        return read_setup("\n".join(segment.statements for segment in self.segments)[:_SETTINGS_CHARACTERS])

    @property
    def roles(self) -> Mapping[str, Setting]:
        return self._setup.roles

    @cached_property
    def flags(self) -> Mapping[str, Value]:
        given = (s for s in self._setup.settings if s.source is Source.COMMAND and not s.name.isupper())
        return {setting.name: setting.value for setting in given if not _PER_RANK.search(setting.name)}

    @cached_property
    def name(self) -> str:
        return process_in(self.segments[0].name)

    @cached_property
    def opening(self) -> set[str]:
        return {words for segment in self.segments for words in segment.opening}

    @cached_property
    def began(self) -> tuple[datetime, str] | None:
        """The first time that it logged while starting, and that line's wording."""
        lines = (
            line for s in self.segments for line in s.lines[s.start : s.first_event + bool(s.progress)][:40]
        )
        return next(((time, wording(line.text)) for line in lines if (time := _time_of(line))), None)

    @cached_property
    def ended(self) -> datetime | None:
        lines = (line for s in self.segments for line in s.lines[max(s.start, s.end - 200) : s.end])
        return max(filter(None, map(_time_of, lines)), default=None)

    @property
    def failed(self) -> list[Segment]:
        return [segment for segment in self.segments if segment.failures]

    @property
    def has_run(self) -> bool:
        return any(segment.has_run for segment in self.segments)

    def is_set_unlike(self, other: "Process") -> bool:
        """Whether the two state settings that one run cannot both have."""
        if self.flags and other.flags and self.flags != other.flags:
            return True
        pairs = ((setting, other.roles[role]) for role, setting in self.roles.items() if role in other.roles)
        return any(
            one.value != two.value
            and (
                max(one.source, two.source) <= Source.COMMAND
                or (one.name, one.source) == (two.name, two.source)
            )
            for one, two in pairs
        )


@dataclass
class Run:
    processes: list[Process] = field(default_factory=list)

    @property
    def segments(self) -> list[Segment]:
        return [segment for process in self.processes for segment in process.segments]

    @property
    def failed(self) -> list[Segment]:
        return [segment for process in self.processes for segment in process.failed]

    def is_set_unlike(self, other: Process) -> bool:
        stating = next(
            (process for process in reversed(self.processes) if process.roles or process.flags), None
        )
        return bool(stating and stating.is_set_unlike(other))


def runs_in_text(segments: Sequence[Segment]) -> list[Run]:
    """The runs of one text, the earliest first."""
    return _grouped([Process([segment]) for segment in segments])


def runs_in_files(files: Sequence[Sequence[Segment]]) -> list[Run]:
    """The runs of several files. One that shows neither progress nor a failure, as a config does, is in none.

    They are taken to come in the order of time, unless each says when it began.
    """
    by_stem: dict[str, list[Sequence[Segment]]] = {}
    for segments in files:
        by_stem.setdefault(_STREAM.sub("", segments[0].name), []).append(segments)
    logs: list[list[Process]] = []
    for streams in by_stem.values():
        names = {segments[0].name for segments in streams}
        if len(names) == len(streams) and all(len(segments) == 1 for segments in streams):
            processes = [Process([segments[0] for segments in streams])]
        else:
            processes = [Process([segment]) for segments in streams for segment in segments]
        if any(process.has_run for process in processes):
            logs.append(processes)
    if all(log[0].began for log in logs):
        logs.sort(key=lambda log: log[0].began or ())
    # Where every rank appends to its own file, the last parts of the files belong together.
    is_ranks = all(log[0].name for log in logs) and len({log[0].name for log in logs}) == len(logs)
    places = [(place - len(log) if is_ranks else 0, p) for log in logs for place, p in enumerate(log)]
    return _grouped([process for _, process in sorted(places, key=lambda pair: pair[0])])


def _grouped(processes: Sequence[Process]) -> list[Run]:
    runs = [Run()]
    for process in processes:
        if runs[-1].processes and _is_later_run(process, runs[-1]):
            runs.append(Run())
        runs[-1].processes.append(process)
    return runs


def _is_later_run(process: Process, run: Run) -> bool:
    """Otherwise it is one more rank of `run`, or the same process going on."""
    first = process.segments[0]
    if first.follows_remark:
        return False
    if run.is_set_unlike(process) or _begins_after(process, run.processes[-1]):
        return True
    failed = [other for other in run.processes if other.failed]
    if not failed or not process.failed:
        return False
    if process.name and all(other.name and other.name != process.name for other in failed):
        return False
    opening = failed[-1].opening
    is_same_program = bool(opening) and len(process.opening & opening) >= min(3, len(opening))
    if any(is_same_process(first.name, other.segments[0].name) for other in failed):
        return True
    if not (first.is_restart or is_same_program):
        return False
    ranks, earlier_ranks = ({r for s in group.failed for r in s.ranks} for group in (process, run))
    if ranks & earlier_ranks or _gets_further(process, run):
        return True
    if ranks and earlier_ranks:
        return False
    return not any(all(segment.is_survivor for segment in group.failed) for group in (process, run))


def _begins_after(process: Process, other: Process) -> bool:
    """Only a line that both print counts, since a survivor's log may begin with its wait."""
    if not (process.began and other.began and other.ended) or process.began[1] != other.began[1]:
        return False
    return process.began[0] > other.ended + _CLOCK_SKEW


def _gets_further(process: Process, run: Run) -> bool:
    step = process.failed[0].step
    deaths = [segment.step for segment in run.failed if not segment.is_survivor and segment.step is not None]
    return step is not None and bool(deaths) and step > max(deaths) * 1.05 + _STEPS_AHEAD


def _time_of(line: Line) -> datetime | None:
    if found := _TIME.search(line.text, 0, 80):
        with suppress(ValueError):
            return datetime.fromisoformat("{}-{}-{} {}:{}:{}".format(*found.groups()))
    return None
