"""The frames that led to a report's root error, across the tracebacks that passed it on."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from classifier.logs.excerpt import Excerpt
from classifier.logs.lines import split_lines
from classifier.logs.scanning import scan
from classifier.logs.types import Frame, LoggedError
from classifier.report import Report

# Lines on either side of the root error.
_WINDOW = 300
_MAX_CHARACTERS = 100_000
_CHAINED = ("During handling of the", "The above exception was")
_FROM_WORKER = re.compile(r"Caught \w+ in |Original Traceback")


def frames_of_root(report: Report) -> tuple[Sequence[Frame], Sequence[Frame]]:
    """The root error's own frames, and those of its callers that other tracebacks show. Outermost first."""
    if not (root := report.root):
        return (), ()
    # A title or a sentence may repeat the error of a traceback.
    root = next((error for error in report.errors if error.frames and root.message in error.message), root)
    if root.frames:
        return root.frames, _callers(report, root)
    return (), [report.project_frame] if report.project_frame else []


def _callers(report: Report, root: LoggedError) -> list[Frame]:
    # The report keeps one of the errors that read alike, as those of a chain often do. So read again.
    window = _around(report, root)
    if not any(mark in window.text for mark in _CHAINED) and not _FROM_WORKER.search(window.text):
        return []
    lines = split_lines(window)
    traced = [sighting for sighting in scan(lines).sightings if sighting.frames]
    own = next((index for index, sighting in enumerate(traced) if sighting.frames == root.frames), None)
    if own is None:
        return []

    def opening(index: int) -> list[str]:
        """The lines from the end of the traceback before this one."""
        return [line.text for line in lines[traced[index - 1].index : traced[index].index]]

    callers: list[Frame] = []
    # A worker's traceback follows the main process's.
    if own and any(map(_FROM_WORKER.search, opening(own)[:4])):
        callers += traced[own - 1].frames
    for index in range(own + 1, len(traced)):
        if not any(text.startswith(_CHAINED) for text in opening(index)):
            break
        callers[:0] = traced[index].frames
    return callers


def _around(report: Report, root: LoggedError) -> Excerpt:
    for source, text, numbers in report.origins:
        if source == root.source:
            middle = bisect_left(numbers, root.line)
            start, end = max(middle - _WINDOW, 0), middle + _WINDOW
            return Excerpt("\n".join(text.split("\n")[start:end])[:_MAX_CHARACTERS], numbers[start:end])
    return Excerpt("", ())
