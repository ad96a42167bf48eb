"""Giving each of the processes that wrote to one log its own lines back."""

from collections.abc import Mapping, Sequence, Set
from itertools import pairwise

from classifier.lazy_regex import lazy_regex
from classifier.wrappers.fields import LEVEL, TIME
from classifier.wrappers.rows import BLANK, Row

# A writer of so few lines is a remark on the log, and no log of its own.
_STRAY_LINES = 3
_FRAME = lazy_regex(r'\s*File "')
_EXCEPTION = lazy_regex(r"[\w.]{1,120}(?:Error|Exception)\b")
_RANK = lazy_regex(r"\[rank\d+\]: ?")
# Hosts, pods, ranks and processes are numbered. Loggers are not, though a place is: "train.py:12".
_NUMBERED = lazy_regex(r"(?!.*\.(?:py|cc|cpp|go)\b).*\d")


def by_writer(
    rows: list[Row], names: Sequence[Mapping[int, str]], partial: Set[int] = frozenset()
) -> list[Row]:
    """The rows, with each writer's together, in the order in which the writers fell silent.

    `names` holds the values, by row, of each field that may say who wrote a line. A field is believed unless
    it tears tracebacks apart. A row in `partial` goes on in its writer's next one.
    """
    columns = [column for column in map(_without_times, names) if 1 < len(set(column.values())) < len(column)]
    best = [list(range(len(rows)))]
    if not columns:
        return _joined(rows, best[0], partial)
    first, last = min(map(min, columns)), max(map(max, columns))
    span = range(first, last + 1)
    best, most = [list(span)], _coherence(rows, span)
    # Of the choices that do equally well, the last is taken: every field together.
    for choice in [[column] for column in columns] + [columns] * (len(columns) > 1):
        groups = _groups(choice, span)
        coherence = sum(_coherence(rows, group) for group in groups)
        is_numbered = all(any(map(_NUMBERED.match, set(column.values()))) for column in choice)
        if coherence > most or (coherence == most and is_numbered and len(groups) <= len(span) * 2 / 3):
            best, most = groups, coherence
    ordered = rows[:first]
    for number, group in enumerate(best):
        if number:
            # A banner with a number says that this is no later run, as the two wrote at the same time.
            name = f"process {number + 1}" if group[0] < best[number - 1][-1] else "another process"
            ordered += [BLANK, (0, f"==> {name} <==")] if len(group) > _STRAY_LINES else [BLANK]
        ordered += _joined(rows, group, partial)
    return ordered + rows[last + 1 :]


def _without_times(column: Mapping[int, str]) -> dict[int, str]:
    names = {value: LEVEL.sub("", TIME.sub("", value)).replace(" ", "") for value in set(column.values())}
    return {index: names[value] for index, value in column.items()}


def _groups(columns: Sequence[Mapping[int, str]], span: range) -> list[list[int]]:
    groups: dict[tuple[str | None, ...], list[int]] = {}
    writer: tuple[str | None, ...] = ()
    for index in span:
        # A line with no prefix is the rest of the line before it, or a launcher's remark on it.
        if index in columns[0]:
            writer = tuple([column.get(index) for column in columns])
        groups.setdefault(writer, []).append(index)
    return sorted(groups.values(), key=lambda group: group[-1])


def _coherence(rows: Sequence[Row], order: Sequence[int]) -> int:
    """How many lines follow the line before them as they do in a traceback or a nested config."""
    lines = [_RANK.sub("", text, 1) if text[:1] == "[" else text for text in (rows[i][1] for i in order)]
    return sum(_follows(one, other) for one, other in pairwise(lines) if one[:1] == " " or other[:1] == " ")


def _follows(one: str, other: str) -> bool:
    deeper = len(other) - len(other.lstrip()) - len(one) + len(one.lstrip())
    if deeper > 0:
        return one.endswith(":") or bool(_FRAME.match(one))
    return deeper < 0 and bool(_FRAME.match(other) or _EXCEPTION.match(other))


def _joined(rows: Sequence[Row], order: Sequence[int], partial: Set[int]) -> list[Row]:
    if not partial:
        return [rows[index] for index in order]
    whole: list[Row] = []
    parts: list[Row] = []
    for index in order:
        parts.append(rows[index])
        if index not in partial or index == order[-1]:
            whole.append((parts[0][0], "".join(text for _, text in parts)))
            parts = []
    return whole
