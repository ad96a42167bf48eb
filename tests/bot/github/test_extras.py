"""A new issue is answered on a GitHub that offers little more than the write."""

import pytest

from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH
from tests.rigs.fake_github.faults import Fault

WRITE = "POST .*/comments"
ALWAYS = 10**6


@pytest.fixture
def nameless(github):
    """The token may not ask who it is, like that of an Actions job."""
    github.faults.add(Fault("GET /user", 403, "Resource not accessible by integration", times=ALWAYS))


def test_the_write_alone_is_enough_and_is_made_once(github, crash, outcome_of):
    github.faults.add(Fault("GET .*", 404, "Not Found", times=ALWAYS))
    assert [outcome_of(crash).status for _ in range(2)] == ["posted", "skipped"]
    assert ["Tried to allocate 2.00 GiB" in comment.body for comment in crash.comments] == [True]


def test_a_write_that_cannot_be_looked_for_is_not_repeated(github, crash, outcome_of):
    github.faults.add(Fault("GET .*", 404, "Not Found", times=ALWAYS))
    github.faults.add(Fault(WRITE, lands="at once"))
    outcome_of(crash)
    assert len(crash.comments) == 1


def test_an_issue_that_is_really_out_of_sight_is_skipped(github, crash, outcome_of):
    github.faults.add(Fault(".*/issues/.*", 404, "Not Found", times=ALWAYS))
    assert outcome_of(crash).reason.startswith("the issue was deleted, or the bot cannot see it")


@pytest.mark.parametrize("route", ["issues/1", "trainmedic", "trainmedic.toml"])
def test_what_may_forbid_the_reply_is_waited_for(bot, github, crash, outcome_of, route):
    github.faults.add(Fault(f"GET .*/{route}", times=6))
    outcome = outcome_of(crash)
    assert (outcome.status, outcome.warnings, bot.attempts) == ("posted", (), 7)


@pytest.mark.parametrize(("failures", "status"), [(5, "previewed"), (ALWAYS, "failed")])
def test_an_unreadable_config_never_ends_a_preview(github, repository, crash, outcome_of, failures, status):
    assert outcome_of(repository.open_issue(crash.title, crash.body, User("earlier"))).status == "posted"
    repository.files[PATH] = b'mode = "preview"'
    github.faults.add(Fault("GET .*/trainmedic.toml", times=failures))
    assert (outcome_of(crash).status, crash.comments) == (status, [])


@pytest.mark.parametrize(("was_read", "status"), [(False, "previewed"), (True, "posted")])
def test_a_forbidden_config_holds_the_reply_unless_it_was_read_before(
    github, repository, crash, outcome_of, was_read, status
):
    if was_read:
        outcome_of(repository.open_issue(crash.title, crash.body, User("earlier")))
    github.faults.add(
        Fault("GET .*/contents/.*", 403, "Resource not accessible by integration", times=ALWAYS)
    )
    outcome = outcome_of(crash)
    assert (outcome.status, len(crash.comments)) == (status, was_read)
    assert any("needs read access to Contents" in warning for warning in outcome.warnings)


def test_an_extra_that_keeps_failing_is_done_without_at_the_third_try(bot, github, crash, outcome_of):
    github.faults.add(Fault("GET .*/permission", times=ALWAYS))
    outcome = outcome_of(crash)
    assert (outcome.status, bot.attempts, len(crash.comments)) == ("posted", 3, 1)
    [warning] = outcome.warnings
    assert warning.startswith("did without") and "permission: GitHub answered 502" in warning


@pytest.mark.usefixtures("nameless")
@pytest.mark.parametrize("lands", ["at once", "never"])
def test_without_its_own_id_the_bot_knows_its_text_from_a_forged_marker(github, crash, outcome_of, lands):
    forged = crash.add_comment(User("stranger"), "Answered.\n\n<!-- trainmedic:diagnosis -->")
    github.faults.add(Fault(WRITE, lands=lands))
    assert outcome_of(crash).status == "posted"
    assert [comment.user for comment in crash.comments] == [forged.user, github.token_user]


@pytest.mark.usefixtures("nameless")
def test_without_its_own_id_the_bot_still_deletes_a_late_duplicate(bot, github, crash, clock):
    github.faults.add(Fault(WRITE, lands="late"))
    bot.announce(crash)
    while not crash.comments:
        clock.skipped += bot.run_attempt().again_in
    github.faults.land()
    bot.announce(crash)
    bot.finish(clock)
    assert len(crash.comments) == 1


@pytest.mark.usefixtures("nameless")
def test_without_its_own_id_the_bot_takes_no_command_from_its_own_comment(github, crash, say):
    outcome = say(crash, github.token_user, "/medic help\n\n<!-- trainmedic:diagnosis -->")
    assert (outcome.status, len(crash.comments)) == ("skipped", 1)
