import threading
import time

import pytest
import sqlalchemy as sa
from prometheus_client.parser import text_string_to_metric_families

from bot.demo.fake_github.github import Webhook
from bot.storage.heartbeats import beat
from bot.storage.tables import deliveries, heartbeats


def test_health_follows_the_job_process(bot):
    assert bot.web.get("/healthz").status_code == 503
    beat(bot.engine, "jobs")
    response = bot.web.get("/healthz")
    assert (response.status_code, response.json) == (
        200,
        {"jobs": "running", "mode": "posting", "webhook": "ready"},
    )
    with bot.engine.begin() as connection:
        connection.execute(heartbeats.update().values(beat_at=heartbeats.c.beat_at - 60))
    assert bot.web.get("/healthz").json["jobs"] == "not running"


def test_a_database_that_cannot_be_read_is_unhealthy(bot):
    heartbeats.drop(bot.engine)
    response = bot.web.get("/healthz")
    assert (response.status_code, response.json) == (503, {"error": "the database cannot be used"})


def test_metrics_count_deliveries_and_refusals(bot, github, crash, outcome_of):
    outcome_of(crash)
    bot.announce(crash)
    bot.receive(Webhook(b"{}", {}))
    families = text_string_to_metric_families(bot.web.get("/metrics").text)
    values = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert values["trainmedic_deliveries", "posted"] == 1
    assert values["trainmedic_deliveries", "queued"] == 1
    assert values["trainmedic_deliveries", "failed"] == 0
    assert values["trainmedic_refused_deliveries_total", "401"] == 1


@pytest.mark.parametrize(
    ("idle", "busy", "overdue", "state"),
    [
        (0, 900, 0, "stalled"),
        (300, None, 300, "stalled"),
        # A backlog that is being worked on, a quiet day, and a wait for a rate limit.
        (0, 1, 3000, "running"),
        (300, None, 0, "running"),
        (300, None, -3000, "running"),
    ],
)
def test_health_notices_a_process_that_lives_and_does_not_work(bot, crash, idle, busy, overdue, state):
    bot.announce(crash)
    now = time.time()
    with bot.engine.begin() as connection:
        connection.execute(deliveries.update().values(due_at=now - overdue))
    beat(bot.engine, "jobs", now - idle, busy and now - busy)
    response = bot.web.get("/healthz")
    assert (response.status_code, response.json["jobs"]) == (200 if state == "running" else 503, state)
    assert f"trainmedic_jobs_stalled {float(state == 'stalled')}" in bot.web.get("/metrics").text


def test_metrics_outlast_the_database(bot):
    heartbeats.drop(bot.engine)
    bot.receive(Webhook(b"{}", {}))
    text = bot.web.get("/metrics").text
    assert "trainmedic_database_up 0.0" in text
    assert 'trainmedic_refused_deliveries_total{code="401"} 1.0' in text


def test_a_database_that_hangs_is_503_in_time(bot, github, crash, monkeypatch):
    monkeypatch.setattr("bot.web.deadline.SECONDS", 0.1)
    released = threading.Event()

    def hang(*_arguments):
        released.wait()
        raise sa.exc.TimeoutError

    sa.event.listen(bot.engine, "engine_connect", hang)
    try:
        assert (bot.receive(github.opened(crash)).status_code, bot.web.get("/healthz").status_code) == (
            503,
            503,
        )
    finally:
        released.set()


@pytest.mark.parametrize(("poll", "webhook"), [("", "no secret"), ("60", "off: polling")])
def test_a_server_that_polls_does_not_miss_the_secret(start_bot, poll, webhook):
    bot = start_bot(TRAINMEDIC_WEBHOOK_SECRET="", TRAINMEDIC_POLL_SECONDS=poll)
    assert bot.web.get("/healthz").json["webhook"] == webhook
