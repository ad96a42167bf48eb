"""Laying out one memory of one job over time. Places are percentages of the plot, from its top left."""

from dataclasses import dataclass

from bot.repository.config.amounts import duration
from bot.repro.figures import MEMORY_NAMES, growth
from bot.repro.verdict import Judged, Memory
from knowledge.quantities import size

Place = tuple[float, float]

# Under this share of the capacity a curve would be a flat line, so the scale follows the curve.
_VISIBLE_SHARE = 0.1
_HEADROOM = 1.12
_LONGEST_SECONDS = 10**8


@dataclass(frozen=True)
class Chart:
    name: str
    # Also what a screen reader is told.
    summary: str
    curve: list[Place]
    # Each with its label.
    levels: list[tuple[float, str]]
    times: list[tuple[float, str]]
    capacity: float | None
    death: float | None
    trend: tuple[Place, Place] | None


def memory_chart(judged: Judged, memory: Memory) -> Chart | None:
    """None when fewer than two samples were taken."""
    points = judged.points(memory)
    if len(points) < 2:
        return None
    peak, capacity = max(used for _, used in points), _capacity(judged, memory)
    shown = capacity if capacity and peak >= _VISIBLE_SHARE * capacity else None
    top, end = max(peak, shown or 0, 1), max(points[-1][0], min(judged.result.seconds or 0, _LONGEST_SECONDS))

    def place(seconds: float, used: float) -> Place:
        return round(100 * seconds / end, 2), round(100 - 100 * used / (top * _HEADROOM), 2)

    summary = f"Highest sample {size(peak)}" + (f" of {size(capacity)}" if capacity else "")
    summary += ", which is off the scale." if capacity and not shown else "."
    line = None
    if (trend := judged.growing.get(memory)) and trend.bytes_per_second > 0:
        seconds, used = trend.last
        start = max(0, seconds - used / trend.bytes_per_second)
        line = place(start, used - (seconds - start) * trend.bytes_per_second), place(seconds, used)
        summary += f" {growth(memory, trend)}."
    return Chart(
        name=MEMORY_NAMES[memory],
        summary=summary,
        curve=[place(*point) for point in points],
        levels=[(place(0, top * share)[1], size(top * share)) for share in (0.5, 1)],
        times=[(100 * share, duration(end * share) if share else "0") for share in (0, 0.5, 1)],
        capacity=place(0, shown)[1] if shown else None,
        death=place(end, 0)[0] if judged.survived is False else None,
        trend=line,
    )


def _capacity(judged: Judged, memory: Memory) -> int | None:
    result = judged.result
    if memory == "host":
        return result.host.limit_bytes or result.host.total_bytes
    fullest = max(result.gpus, key=lambda gpu: gpu.peak_bytes or 0, default=None)
    return result.gpu_memory_cap_bytes or (fullest.total_bytes if fullest else None)
