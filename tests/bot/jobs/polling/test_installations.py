import pytest

from bot.jobs.installations import note_event
from bot.storage.deliveries import Status


@pytest.fixture
def bot(start_bot, as_app, crash, poll):
    bot = start_bot(**as_app)
    poll(bot)
    return bot


@pytest.mark.parametrize("leave", ["uninstall", "suspend"])
def test_polling_stops_and_a_return_answers_nothing_from_between(bot, github, report, poll, leave):
    getattr(github.installations, leave)("example")
    assert poll(bot) == ["installation_repositories.removed"]
    report()
    github.requests.clear()
    assert poll(bot) == []
    assert github.requests == ["GET /app/installations"]
    github.installations.install("example")
    assert poll(bot) == []
    report()
    assert poll(bot) == ["issues.opened 3"]


def test_a_reinstall_during_downtime_answers_nothing_from_between(bot, github, report, poll):
    github.installations.uninstall("example")
    report()
    github.installations.install("example")
    assert poll(bot) == poll(bot) == []


@pytest.mark.parametrize(
    ("event", "action"),
    [("installation", "suspend"), ("installation", "unsuspend"), ("installation_repositories", "added")],
)
def test_a_webhook_tells_of_a_gap_that_no_poll_saw(bot, github, repository, report, poll, event, action):
    report()
    bot.receive(github.webhook(event, github.shapes.installation_event(action, [repository])))
    assert poll(bot) == poll(bot) == []


@pytest.mark.parametrize("leave", ["uninstall", "suspend"])
def test_a_queued_job_is_not_tried_again(bot, github, report, leave):
    issue = report()
    bot.announce(issue)
    getattr(github.installations, leave)("example")
    progress = bot.run_attempt()
    assert progress.again_in is None
    assert progress.outcome.status in (Status.SKIPPED, Status.FAILED)
    assert issue.comments == []


def test_a_payload_of_the_wrong_shape_ends_nothing(bot, report, poll):
    with bot.engine.begin() as connection:
        note_event(connection, "installation.deleted", {"installation": {"id": "all"}})
        note_event(connection, "issues.opened", {"issue": [], "repository": None})
    report()
    assert poll(bot) == ["issues.opened 2"]
