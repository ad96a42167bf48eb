import pytest

from bot.github.retries import MOST_FAILURES
from tests.rigs.fake_github.faults import Fault


@pytest.mark.parametrize(
    ("fault", "wait"),
    [
        (Fault("GET .*/issues/1"), 1),
        (Fault("GET .*/issues/1", 200, "a proxy's own page"), 1),
        (Fault("POST .*", 429, "Too Many Requests"), 60),
        (Fault("POST .*", 403, "You have exceeded a secondary rate limit", {"Retry-After": "90"}), 90),
    ],
)
def test_a_passing_failure_is_tried_again_after_the_right_wait(bot, github, crash, fault, wait):
    github.faults.add(fault)
    bot.announce(crash)
    progress = bot.run_attempt()
    assert (progress.outcome.status, progress.again_in) == ("queued", pytest.approx(wait))
    assert (bot.run_attempt().outcome.status, len(crash.comments)) == ("posted", 1)


def test_the_next_attempt_is_queued_for_later(bot, github, crash):
    github.faults.add(Fault("GET .*/issues/1"))
    bot.announce(crash)
    bot.run_attempt()
    with bot.engine.connect() as connection:
        jobs = dict(connection.exec_driver_sql(f"SELECT workflow_uuid, status FROM {bot.jobs_table}").all())
    assert jobs["delivery-1-2"] == "DELAYED"


def test_a_lasting_failure_is_given_up_and_a_redelivery_starts_afresh(github, crash, outcome_of):
    github.faults.add(Fault("GET .*/issues/1/comments", times=MOST_FAILURES))
    outcome = outcome_of(crash)
    assert outcome.status == "failed"
    assert outcome.reason == "GET /repos/example/trainer/issues/1/comments: GitHub answered 502 Server Error"
    assert (outcome_of(crash).status, len(crash.comments)) == ("posted", 1)


def test_a_missing_permission_fails_at_once_with_githubs_words(bot, github, crash, outcome_of):
    github.faults.add(Fault("POST .*", 403, "Resource not accessible by integration"))
    outcome = outcome_of(crash)
    assert (outcome.status, bot.attempts) == ("failed", 1)
    assert outcome.reason.endswith("403 Resource not accessible by integration")


def test_an_internal_error_is_logged_and_is_no_comment(crash, outcome_of, monkeypatch, caplog):
    monkeypatch.setattr("bot.issues.context.IssueContext.answer", lambda *_: 1 / 0)
    outcome = outcome_of(crash)
    assert (outcome.status, crash.comments) == ("failed", [])
    assert outcome.reason.startswith("internal error: ZeroDivisionError")
    assert "Traceback" in caplog.text
