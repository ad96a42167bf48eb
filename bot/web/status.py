"""GET /healthz and GET /metrics. Both are public, so they name no repository and quote no report."""

import time
from collections.abc import Iterator, Mapping

import sqlalchemy as sa
from flask import Blueprint
from flask.typing import ResponseReturnValue
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.jobs.health import JobHealth, job_health
from bot.settings import Settings
from bot.storage.deliveries import count_deliveries, longest_wait
from bot.storage.heartbeats import seconds_since_beat
from bot.storage.paces import count_limited
from bot.storage.periodic_jobs import latest_runs
from bot.web.deadline import Deadline


class _StoredFigures(Collector):
    """Read from the database at each scrape, so every server on it gives the same."""

    def __init__(self, engine: sa.Engine, deadline: Deadline) -> None:
        self._engine, self._deadline = engine, deadline

    def collect(self) -> Iterator[Metric]:
        try:
            figures = self._deadline.run(lambda: list(self._read()))
        except sa.exc.SQLAlchemyError:
            figures = []
        yield _gauge("database_up", "Whether the database can be read", bool(figures))
        yield from figures

    def _read(self) -> Iterator[Metric]:
        with self._engine.connect() as connection:
            counts = {str(status): count for status, count in count_deliveries(connection).items()}
            yield _gauges("deliveries", "Stored deliveries", "status", counts)
            yield _gauge(
                "longest_wait_seconds", "Age of the oldest queued delivery", longest_wait(connection)
            )
            if (silence := seconds_since_beat(connection)) is not None:
                yield _gauge("heartbeat_age_seconds", "Time since a job process last reported", silence)
            health, runs = job_health(connection), latest_runs(connection)
            yield _gauge("job_processes", "Job processes that report", health.processes)
            yield _gauge("jobs_stalled", "Whether they report but do not work", health.state == "stalled")
            limited = count_limited(connection)
            yield _gauge("rate_limited_installations", "Installations that wait for a rate limit", limited)
        ages = {run.name: time.time() - run.ended_at for run in runs}
        yield _gauges("chore_age_seconds", "Time since a periodic job last ended", "chore", ages)
        yield _gauges(
            "chore_failures",
            "A periodic job's failures in a row",
            "chore",
            {c.name: c.failures for c in runs},
        )


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"trainmedic_{name}", meaning, float(value))


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"trainmedic_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


def status_routes(settings: Settings, engine: sa.Engine, registry: CollectorRegistry) -> Blueprint:
    routes, deadline = Blueprint("status", __name__), Deadline(threads=2)
    registry.register(_StoredFigures(engine, deadline))

    without_secret = "off: polling" if settings.poll_seconds else "no secret"
    webhook = "ready" if settings.webhook_secret else without_secret

    def read_health() -> JobHealth:
        with engine.connect() as connection:
            return job_health(connection)

    @routes.get("/healthz")
    def health() -> ResponseReturnValue:
        jobs = deadline.run(read_health)
        return {
            "jobs": jobs.state,
            **({"reason": jobs.reason} if jobs.reason else {}),
            "mode": "preview" if settings.preview_reason else "posting",
            "webhook": webhook,
        }, 200 if jobs.state == "running" else 503

    @routes.get("/metrics")
    def metrics() -> ResponseReturnValue:
        return generate_latest(registry), {"Content-Type": CONTENT_TYPE_LATEST}

    return routes
