"""The lines of a text at which one process's output may end and another's begin."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field

from classifier.logs.lines import Line
from classifier.logs.progress import last_step
from classifier.logs.starts import is_banner, is_command, is_dump, opening_of, wording
from classifier.logs.survivors import is_passed_on, is_survivor

# So many steps after a failure are training that goes on.
PROGRESS_LINES = 8
_AFTERMATH_LINES = 30


def find_cuts(
    lines: Sequence[Line], failures: Set[int], errors: Set[int], progress: Set[int]
) -> Iterator[tuple[int, bool]]:
    """Each index at which a segment starts, and whether it is a restart."""
    first = min(failures | progress | {i for i in errors if "Traceback" in lines[i].text}, default=len(lines))
    opening = opening_of(line.text for line in lines[:first])
    # What the present segment has shown, and the other lines since its last progress or error.
    seen = _Seen()
    quiet: list[int] = []
    last_failure = 0
    # A stream of errors alone has nothing else that would show where the next rank's begins.
    is_bare = not progress and not opening
    for index, line in enumerate([*lines, *lines[-1:]]):
        if index < len(lines) and index not in progress and index not in errors:
            quiet.append(index)
            continue
        if quiet:
            yield from _starts_among(lines, quiet, seen, opening)
            quiet = []
        if index in failures:
            if is_bare and seen.failure and (seam := _other_rank(lines, last_failure, index, errors)):
                yield seam, False
            seen.failure, seen.steps, last_failure = line, [], index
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
    repeated = (
        [index for index in quiet if wording(lines[index].text) in opening]
        if seen.has_run and opening
        else []
    )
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
        is_stated = is_dump(line.text)
        is_restated = is_stated and wording(line.text) in seen.stated
        is_restart = is_again or (seen.has_run and (is_started or is_restated or index == reopens))
        if is_named or is_restart or (seen.failure and line.fenced != seen.failure.fenced):
            yield index, is_restart
            seen.has_run, seen.last_progress, seen.failure, commands = False, None, None, {}
        if is_started:
            commands[wording(line.text)] = index
        if not seen.has_run and is_stated:
            seen.stated.add(wording(line.text))


def _other_rank(lines: Sequence[Line], last: int, index: int, errors: Set[int]) -> int | None:
    """Where a survivor's error and another meet with nothing in between: the later one's start."""
    one, other = lines[last].text, lines[index].text
    if is_passed_on(one) == is_passed_on(other) or not any(
        is_survivor(line.text) for line in [*lines[max(last - _AFTERMATH_LINES, 0) : last + 1], lines[index]]
    ):
        return None
    between = range(index, last, -1)
    if any(lines[i].text.startswith(("During handling", "The above exception")) for i in between):
        return None
    return next((i for i in between if i in errors and "most recent call last" in lines[i].text), index)


def _goes_on(lines: Sequence[Line], seen: _Seen) -> bool:
    """Whether the steps since a failure are more than a bar's last flicker or a slower rank's last step."""
    if len(seen.steps) >= PROGRESS_LINES:
        return True
    if len(seen.steps) > 1 or not seen.last_progress:
        return False
    before, now = last_step([seen.last_progress])[0], last_step([lines[seen.steps[0]]])[0]
    return before is not None and now is not None and now < before - 1
