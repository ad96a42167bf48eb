import pytest

from bot.demo.fake_github.tracker import User
from tests.rigs.fake_github.faults import Fault

MARKER = "<!-- trainmedic:diagnosis -->"
WRITE = "POST .*/comments"


def writes(github):
    return sum(request.startswith("POST") for request in github.requests)


def test_a_redelivery_posts_nothing_more(bot, github, crash, clock):
    webhook = github.opened(crash)
    for _ in range(3):
        bot.receive(webhook)
        bot.finish(clock)
    assert [d.outcome.status for d in bot.deliveries()] == ["posted", "skipped", "skipped"]
    assert (len(crash.comments), writes(github)) == (1, 1)


def test_a_502_after_the_write_was_taken_is_not_written_again(github, crash, outcome_of):
    github.faults.add(Fault(WRITE, lands="at once"))
    outcome = outcome_of(crash)
    assert (outcome.status, outcome.kind, outcome.reason) == ("posted", "gpu-oom", None)
    assert (len(crash.comments), writes(github)) == (1, 1)


def test_a_time_out_after_the_write_was_taken_is_not_written_again(start_bot, github, crash, clock):
    github.faults.add(Fault(WRITE, lands="at once", hangs=True))
    bot = start_bot(TRAINMEDIC_GITHUB_TIMEOUT="1")
    bot.announce(crash)
    assert "did not answer in time" in bot.run_attempt().outcome.reason
    assert bot.finish(clock).status == "posted"
    assert (len(crash.comments), writes(github)) == (1, 1)


def test_a_write_that_was_lost_is_sent_again(github, crash, outcome_of):
    github.faults.add(Fault(WRITE, times=2))
    assert outcome_of(crash).status == "posted"
    assert (len(crash.comments), writes(github)) == (1, 3)


def test_an_unconfirmed_write_is_given_time_to_show_up_even_by_a_redelivery(bot, github, crash, clock):
    github.faults.add(Fault(WRITE, lands="late"))
    bot.announce(crash)
    bot.run_attempt()
    bot.announce(crash)
    assert bot.run_attempt().again_in == 10
    github.faults.land()
    bot.finish(clock)
    assert (len(crash.comments), writes(github)) == (1, 1)


@pytest.mark.parametrize("state", ["open", "closed"])
def test_a_write_that_shows_up_after_its_replacement_is_deleted(bot, github, crash, clock, state):
    github.faults.add(Fault(WRITE, lands="late"))
    bot.announce(crash)
    while not crash.comments:
        clock.skipped += bot.run_attempt().again_in
    clock.skipped += bot.run_attempt().again_in
    github.faults.land()
    first, _second = crash.comments
    crash.state = state
    assert bot.finish(clock).status == "posted"
    assert crash.comments == [first]


def test_a_307_is_not_taken_for_a_posted_comment(github, crash, outcome_of):
    github.faults.add(Fault(WRITE, 307, "Moved Permanently"))
    assert outcome_of(crash).status == "posted"
    assert len(crash.comments) == 1


@pytest.mark.parametrize("author", [User("stranger"), User("trainmedic"), None])
def test_a_marker_under_another_id_counts_for_nothing(github, crash, outcome_of, author):
    forged = crash.add_comment(author, f"Answered.\n\n{MARKER}")
    assert outcome_of(crash).status == "posted"
    assert [comment.user for comment in crash.comments] == [forged.user, github.token_user]


def test_a_person_who_shares_the_account_can_quote_the_reply(github, crash, outcome_of):
    outcome_of(crash)
    crash.add_comment(github.token_user, f"I agree with this:\n> Likely cause\n> {MARKER}")
    outcome_of(crash)
    assert len(crash.comments) == 2


def test_the_comment_is_found_on_a_later_page_after_the_database_is_lost(start_bot, github, crash, clock):
    for _ in range(120):
        crash.add_comment(User("bystander"), "Same here.")
    for bot in (start_bot(), start_bot()):
        bot.announce(crash)
        outcome = bot.finish(clock)
    assert (outcome.reason, writes(github)) == ("the issue has been answered before", 1)


def test_a_deleted_comment_is_not_posted_again(crash, outcome_of):
    outcome_of(crash)
    crash.comments.clear()
    assert (outcome_of(crash).reason, crash.comments) == ("the issue has been answered before", [])


def test_of_two_comments_the_one_on_record_stays_though_it_is_the_younger(bot, github, crash, clock):
    github.faults.add(Fault(WRITE, lands="at once"))
    bot.announce(crash)
    bot.run_attempt()
    unlisted = crash.comments.pop()
    while not crash.comments:
        clock.skipped += bot.run_attempt().again_in
    [on_record] = crash.comments
    crash.comments.insert(0, unlisted)
    bot.finish(clock)
    assert crash.comments == [on_record]
