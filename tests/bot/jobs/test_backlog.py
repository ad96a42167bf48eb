import pytest

from bot.storage.tables import deliveries
from tests.rigs.fake_github.faults import Fault

CONFIG = ".github/trainmedic.toml"


def work_off(bot):
    queued = [delivery for delivery in bot.deliveries() if delivery.outcome.status == "queued"]
    return [bot.worker.run_attempt(delivery.id, 1).outcome for delivery in queued]


def let_a_minute_pass(bot):
    with bot.engine.begin() as connection:
        connection.execute(deliveries.update().values(received_at=deliveries.c.received_at - 60))


@pytest.fixture
def edit(bot, github, crash):
    def edit(error):
        crash.edit(
            f'```\nTraceback (most recent call last):\n  File "a.py", line 1, in <module>\n{error}\n```'
        )
        bot.receive(github.webhook("issues", github.shapes.issue_event(crash, "edited")))

    return edit


def test_waiting_jobs_share_the_settings_and_a_later_one_reads_them_anew(
    bot, github, repository, crash, monkeypatch
):
    monkeypatch.setattr("bot.github.recent_reads.KEPT_SECONDS", 600)
    for _ in range(3):
        bot.announce(repository.open_issue(crash.title, crash.body, crash.user))
    assert [outcome.status for outcome in work_off(bot)] == ["posted"] * 3
    assert sum(request.endswith(CONFIG) for request in github.requests) == 1
    repository.files[CONFIG] = b'mode = "preview"'
    bot.announce(crash)
    assert [outcome.status for outcome in work_off(bot)] == ["previewed"]


def test_an_edit_that_was_read_with_the_issue_costs_no_attempt_and_a_later_one_does(bot, github, crash, edit):
    bot.announce(crash)
    edit("ModuleNotFoundError: No module named 'einops'")
    let_a_minute_pass(bot)
    first, second = work_off(bot)
    assert (first.status, second.reason) == (
        "posted",
        "the report has been diagnosed since, with this change",
    )
    assert "einops" in crash.comments[0].body
    assert github.requests.count("GET /repos/example/trainer/issues/1") == 1
    edit("OSError: [Errno 28] No space left on device")
    assert [outcome.reason for outcome in work_off(bot)] == ["the comment was edited"]


def test_an_edit_that_the_api_may_not_have_shown_yet_is_read(start_bot, bot, github, crash, edit):
    bot.announce(crash)
    edit("ModuleNotFoundError: No module named 'einops'")
    patient = start_bot(TRAINMEDIC_HOME=str(bot.settings.home), TRAINMEDIC_SETTLE_SECONDS="600")
    let_a_minute_pass(bot)
    assert work_off(patient)[1].reason == "the diagnosis has not changed"


def test_an_attempt_that_failed_stands_for_no_other(bot, github, crash, edit):
    github.faults.add(Fault("POST .*/comments", 403, "Resource not accessible by integration"))
    bot.announce(crash)
    edit("ModuleNotFoundError: No module named 'einops'")
    let_a_minute_pass(bot)
    assert [outcome.status for outcome in work_off(bot)] == ["failed", "posted"]
