"""The webhook's metrics, summed over the web workers of one server."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, Counter, Histogram, values
from prometheus_client.multiprocess import MultiProcessCollector

_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_REFUSALS = (400, 401, 413, 503)
_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


@contextmanager
def shared_by_workers(parent: str | None) -> Iterator[None]:
    """Figures that are made inside the block count across forks, in files of a new folder in `parent`."""
    folder, owner = tempfile.mkdtemp(prefix="trainmedic-metrics-", dir=parent), os.getpid()
    os.environ[_FOLDER_VARIABLE] = folder
    # The library has looked for the variable when it was imported.
    values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]
    try:
        yield
    finally:
        # A worker that ends leaves the block too.
        if os.getpid() == owner:
            shutil.rmtree(folder, ignore_errors=True)


class WebhookFigures:
    def __init__(self, registry: CollectorRegistry) -> None:
        is_shared = _FOLDER_VARIABLE in os.environ
        if is_shared:
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        own = None if is_shared else registry
        self.refusals = Counter(
            "trainmedic_refused_deliveries", "Deliveries refused, by HTTP status", ["code"], registry=own
        )
        self.seconds = Histogram(
            "trainmedic_webhook_seconds", "Time to acknowledge a delivery", buckets=_BUCKETS, registry=own
        )
        # From zero, so that an alert sees the first refusal as a rise.
        for code in _REFUSALS:
            self.refusals.labels(code)
