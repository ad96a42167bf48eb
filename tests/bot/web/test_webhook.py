import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.demo.fake_github.github import Webhook
from bot.web.payload import MOST_BYTES, verify_signature


def jobs(bot):
    with bot.engine.connect() as connection:
        return connection.exec_driver_sql(f"SELECT workflow_uuid FROM {bot.jobs_table}").scalars().all()


def test_githubs_documented_signature_is_accepted():
    signature = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    verify_signature("It's a Secret to Everybody", b"Hello, World!", signature)


@pytest.mark.parametrize("form", [False, True])
def test_a_delivery_is_stored_and_queued_without_a_request_to_github(bot, github, crash, form):
    crash.title = "显存不足 & 100% = a+b"
    response = bot.receive(github.webhook("issues", github.shapes.issue_opened(crash), form=form))
    [delivery] = bot.deliveries()
    assert (response.status_code, response.json["status"]) == (202, "queued")
    assert delivery.arrival.payload["issue"]["title"] == "显存不足 & 100% = a+b"
    task, attempt = sorted(jobs(bot))
    assert (task.startswith("archive-thread-"), attempt, github.requests) == (True, "delivery-1-1", [])


def test_the_changes_of_a_thread_in_one_period_share_a_sync_task(bot, start_bot, github, crash, monkeypatch):
    clock = SimpleNamespace(now=4e9, time=lambda: clock.now)
    monkeypatch.setattr("bot.jobs.intake.time", clock)

    def tasks_after(webhook, to=bot):
        to.receive(webhook)
        return sum(job.startswith("archive-") for job in jobs(bot))

    remark = crash.add_comment(crash.user, "Thanks")
    other_worker = start_bot(TRAINMEDIC_HOME=str(bot.settings.home))
    assert tasks_after(github.opened(crash)) == 1
    assert tasks_after(github.commented(crash, remark)) == 1
    assert tasks_after(github.commented(crash, remark), to=other_worker) == 1
    assert tasks_after(github.commented(crash, remark, "deleted")) == 2
    clock.now += bot.settings.settle_seconds
    assert tasks_after(github.commented(crash, remark)) == 3


@pytest.mark.parametrize("signature", [None, "", "sha256=" + "0" * 64, "sha256=é"])
def test_a_wrong_signature_is_401(bot, github, crash, signature):
    webhook = github.opened(crash)
    del webhook.headers["X-Hub-Signature-256"]
    if signature is not None:
        webhook.headers["X-Hub-Signature-256"] = signature
    assert (bot.receive(webhook).status_code, bot.deliveries()) == (401, [])


def test_the_signature_covers_the_raw_bytes(bot, github, crash):
    webhook = github.opened(crash)
    assert bot.receive(replace(webhook, body=webhook.body + b" ")).status_code == 401


def test_without_a_secret_deliveries_are_refused_with_the_reason(start_bot, github, crash):
    github.webhook_secret = ""
    response = start_bot().receive(github.opened(crash))
    assert response.status_code == 503
    assert "TRAINMEDIC_WEBHOOK_SECRET is not set" in response.json["error"]


@pytest.mark.parametrize("form", [False, True])
@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\xfd",
        b"[" * 10**4,
        b'{"action": "opened"}',
        b'{"action": "opened", "issue": 1}',
    ],
    ids=lambda body: repr(body[:24]),
)
def test_a_malformed_payload_is_400(bot, github, body, form):
    assert (bot.receive(github.webhook("issues", body, form=form)).status_code, bot.deliveries()) == (400, [])


@pytest.mark.parametrize(
    ("part", "key", "value"), [("issue", "number", 2**70), ("repository", "full_name", "a/b/../../user")]
)
def test_an_impossible_value_is_400_and_named(bot, github, crash, part, key, value):
    payload = github.shapes.issue_opened(crash)
    payload[part][key] = value
    response = bot.receive(github.webhook("issues", payload))
    assert response.status_code == 400
    assert f"{part}.{key}" in response.json["error"]


def test_a_kept_field_that_is_nested_too_deeply_is_400(bot, github, crash):
    payload = github.shapes.issue_opened(crash)
    payload["changes"] = {"old_issue": {"deep": json.loads("[" * 60 + "]" * 60)}}
    response = bot.receive(github.webhook("issues", payload))
    assert (response.status_code, response.json["error"]) == (400, "the payload is nested too deeply")


def test_an_oversize_body_is_413(bot):
    assert bot.receive(Webhook(b" " * (MOST_BYTES + 1), {})).status_code == 413


@pytest.mark.parametrize(
    ("event", "payload", "name"),
    [
        ("ping", {"zen": "Keep it simple."}, "ping"),
        ("novelty", {"action": ["odd"]}, "novelty"),
        ("issues", {"action": "pinned"}, "issues.pinned"),
        ("issue_comment", {"action": "created"}, "issue_comment.created"),
    ],
)
def test_other_events_are_acknowledged_and_get_no_job(bot, github, event, payload, name):
    assert bot.receive(github.webhook(event, payload)).status_code == 202
    [delivery] = bot.deliveries()
    assert (delivery.arrival.event, delivery.outcome.reason) == (name, "the bot does not act on this event")
    assert jobs(bot) == []


def test_the_text_of_a_repository_that_is_not_served_is_not_kept(start_bot, github, crash):
    bot = start_bot(TRAINMEDIC_REPOS="elsewhere")
    assert bot.receive(github.opened(crash)).json["reason"] == "the repository is not in TRAINMEDIC_REPOS"
    assert (bot.deliveries()[0].arrival.payload, jobs(bot)) == (None, [])


def test_credentials_never_reach_the_database(bot, crash):
    token = "ghp_" + "a1B2c3" * 6
    crash.title, crash.body = f"with {token}", f"git clone https://{token}@example.com/x failed"
    bot.announce(crash)
    assert "git clone" in json.dumps(bot.deliveries()[0].arrival.payload)
    assert not any(token.encode() in path.read_bytes() for path in bot.settings.home.iterdir())


def test_characters_that_a_database_cannot_hold_are_dropped(bot, crash):
    crash.body = "a\0b\ud800"
    bot.announce(crash)
    assert bot.deliveries()[0].arrival.payload["issue"]["body"] == "ab?"


def test_a_delivery_whose_job_cannot_be_stored_is_503_and_leaves_nothing(bot, github, crash):
    with bot.engine.begin() as connection:
        connection.exec_driver_sql(f"ALTER TABLE {bot.jobs_table} RENAME TO elsewhere")
    assert (bot.receive(github.opened(crash)).status_code, bot.deliveries()) == (503, [])
