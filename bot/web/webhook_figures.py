"""The webhook's metrics, summed over the web workers of one server.

They are kept in memory that the workers inherit. prometheus-client's own way is a mapped file, and writing to
one on a full disk kills the process, just when the refusals are to be counted.
"""

import mmap
import os
import threading
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

_REFUSALS = (400, 401, 413, 503)
_BOUNDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_BUCKETS_AT = len(_REFUSALS)
_SUM_AT = _BUCKETS_AT + len(_BOUNDS) + 1
_COLUMNS = _SUM_AT + 1
# A row for each process id, near enough. A lock between processes would be lost with one that is killed.
_ROWS = 1021


class WebhookFigures(Collector):
    """Make it before the workers are forked."""

    def __init__(self) -> None:
        self._cells = memoryview(mmap.mmap(-1, _ROWS * _COLUMNS * 8)).cast("d")
        self._lock = threading.Lock()

    def count_refusal(self, code: int | None) -> None:
        if code in _REFUSALS:
            self._add(_REFUSALS.index(code), 1)

    def count_acknowledgement(self, seconds: float) -> None:
        self._add(_BUCKETS_AT + bisect_left(_BOUNDS, seconds), 1)
        self._add(_SUM_AT, seconds)

    def collect(self) -> Iterator[Metric]:
        sums = [sum(self._cells[column::_COLUMNS]) for column in range(_COLUMNS)]
        refusals = CounterMetricFamily(
            "trainmedic_refused_deliveries", "Deliveries refused, by HTTP status", labels=["code"]
        )
        for code, count in zip(_REFUSALS, sums, strict=False):
            refusals.add_metric([str(code)], count)
        yield refusals
        buckets = zip([*map(str, _BOUNDS), "+Inf"], accumulate(sums[_BUCKETS_AT:_SUM_AT]), strict=True)
        yield HistogramMetricFamily(
            "trainmedic_webhook_seconds", "Time to acknowledge a delivery", list(buckets), sums[_SUM_AT]
        )

    def _add(self, column: int, amount: float) -> None:
        with self._lock:
            self._cells[os.getpid() % _ROWS * _COLUMNS + column] += amount
