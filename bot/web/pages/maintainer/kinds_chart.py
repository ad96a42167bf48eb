"""Laying out stacked bars of kinds over time. Places are percentages, so the text keeps its size."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from classifier.kinds import NONE, UNKNOWN

OTHER = "other"
# More colours cannot be told apart.
_COLOURED = 6
_MOST_BARS = 36
_MOST_LABELS = 4
_MOST_TICKS = 5
_MONTHS = {"month": 1, "quarter": 3, "year": 12}


@dataclass(frozen=True)
class Bar:
    period: str
    # One for each of the chart's series.
    counts: Sequence[int]
    is_labelled: bool


@dataclass(frozen=True)
class KindsChart:
    unit: str
    # The most frequent kinds, and then OTHER if there are more.
    series: Sequence[str]
    bars: Sequence[Bar]
    # From 0 to the top of the chart.
    ticks: Sequence[int]
    # Every kind in the bars, the most frequent first.
    totals: Sequence[tuple[str, int]]
    # Crashes that are undated, or older than the first bar.
    left_out: int


def kinds_chart(counts: Mapping[tuple[str, str], int]) -> KindsChart | None:
    """`counts` are by "2024-05" and kind. None where no crash has a date."""
    crashes = {key: number for key, number in counts.items() if key[1] != NONE}
    dated = [(int(m[:4]) * 12 + int(m[5:]) - 1, kind, number) for (m, kind), number in crashes.items() if m]
    if not dated:
        return None
    first, last = min(dated)[0], max(dated)[0]
    unit = next((name for name, n in _MONTHS.items() if last // n - first // n < _MOST_BARS), "year")
    length = _MONTHS[unit]
    periods = range(first // length, last // length + 1)[-_MOST_BARS:]
    by_period: dict[int, Counter[str]] = {period: Counter() for period in periods}
    for month, kind, number in dated:
        if month // length in periods:
            by_period[month // length][kind] += number
    totals = sum(by_period.values(), Counter[str]())
    ranked = sorted(totals.items(), key=lambda item: (-item[1], item[0]))
    coloured = [kind for kind, _ in ranked if kind != UNKNOWN][:_COLOURED]
    series = [*coloured, OTHER] if len(totals) > len(coloured) else coloured
    every = math.ceil(len(periods) / _MOST_LABELS)
    bars = []
    for place, (period, kinds) in enumerate(by_period.items()):
        own = [kinds[kind] for kind in coloured]
        stack = [*own, kinds.total() - sum(own)][: len(series)]
        bars.append(Bar(_name(unit, period), stack, place % every == every // 2))
    ticks = _ticks(max(kinds.total() for kinds in by_period.values()))
    return KindsChart(unit, series, bars, ticks, ranked, sum(crashes.values()) - totals.total())


def _name(unit: str, period: int) -> str:
    year, part = divmod(period, 12 // _MONTHS[unit])
    return {"month": f"{year}-{part + 1:02}", "quarter": f"{year} Q{part + 1}", "year": str(year)}[unit]


def _ticks(highest: int) -> range:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_TICKS >= highest)
    return range(0, highest + step, step)
