from itertools import chain

import pytest

from bot.demo.fake_github.tracker import User, tick
from bot.jobs.intake import Intake
from bot.jobs.parking import retry_deliveries
from bot.jobs.polling.rounds import _watcher
from bot.storage.deliveries import Outcome, Status
from tests.rigs.fake_github.tracker import LabelEvent

SOMEONE = User("someone")


@pytest.fixture
def bot(start_bot, crash, poll):
    """It has seen the repository, in which issue 1 is the backlog."""
    bot = start_bot()
    assert poll(bot) == []
    return bot


def test_a_missed_issue_is_answered_once_and_the_backlog_never(bot, crash, report, poll, work, restart):
    missed = report()
    again = restart(bot)
    assert poll(again) == ["issues.opened 2"]
    work(again)
    assert "GPU" in missed.comments[0].body
    assert again.deliveries()[0].arrival.guid == f"poll-{crash.repository.id}-opened-2"
    assert poll(again) == ["issue_comment.created 2"]
    assert poll(restart(bot)) == []
    assert (len(crash.comments), len(missed.comments)) == (0, 1)


def test_the_backlog_is_not_answered_when_it_stirs(bot, crash, poll, work, write):
    crash.label("bug", SOMEONE)
    crash.edit(crash.body + "\nStill happens.")
    write(crash, crash.user, crash.body)
    assert poll(bot) == ["issues.changed 1"]
    work(bot)
    assert len(crash.comments) == 1


def test_what_webhooks_brought_is_not_brought_again(bot, github, report, poll, write):
    issue = report()
    bot.announce(issue)
    bot.receive(github.commented(issue, write(issue, SOMEONE, "/medic help")))
    assert poll(bot) == []


def test_a_later_webhook_does_not_hide_the_missed_opening(bot, github, report, poll, write):
    issue = report()
    bot.receive(github.commented(issue, write(issue, SOMEONE, "Which GPU?")))
    assert poll(bot) == ["issues.opened 2"]


def test_an_issue_older_than_three_days_is_parked_for_the_operator(bot, report, poll, work, let_pass):
    missed = report()
    report().close()
    let_pass(days=3, minutes=1)
    assert "issues.opened 3" not in poll(bot)
    work(bot)
    [parked] = [delivery for delivery in bot.deliveries() if delivery.outcome.status == "failed"]
    assert ("expired unanswered" in parked.outcome.reason, missed.comments, poll(bot)) == (True, [], [])
    retry_deliveries(bot.engine)
    work(bot)
    assert len(missed.comments) == 1


def test_a_missed_edit_and_follow_up_reach_the_answer(bot, report, poll, work, write):
    issue = report()
    poll(bot)
    work(bot)
    poll(bot)
    issue.edit("Traceback (most recent call last):\nModuleNotFoundError: No module named 'apex'")
    assert poll(bot) == ["issues.edited 2"]
    work(bot)
    assert "apex" in issue.comments[0].body
    poll(bot)
    write(issue, issue.user, "This is with torch 2.1.0 on Ubuntu.")
    assert poll(bot) == ["issue_comment.created 2"]


def test_a_label_or_a_closing_is_no_edit(bot, report, poll):
    issue = report()
    poll(bot)
    issue.label("bug", SOMEONE)
    assert poll(bot) == ["issues.changed 2"]
    issue.close()
    assert poll(bot) == ["issues.closed 2"]


def test_a_fresh_command_is_run(bot, crash, poll, work, write):
    write(crash, crash.user, "/medic help")
    assert poll(bot) == ["issue_comment.created 1"]
    work(bot)
    assert "/medic search" in crash.comments[1].body


def test_a_stale_command_is_not_run_and_the_issue_is_answered(bot, crash, report, poll, write, let_pass):
    write(crash, SOMEONE, "/medic help")
    report()
    let_pass(minutes=11)
    assert poll(bot) == ["issues.opened 2", "issue_comment.created 1"]
    assert bot.deliveries()[-1].outcome == Outcome(Status.FAILED, "expired unanswered: the command is stale")
    assert poll(bot) == []


@pytest.mark.parametrize("seen_before", [False, True])
def test_an_edited_comment_gives_no_command(bot, crash, poll, work, write, seen_before):
    comment = write(crash, SOMEONE, "Which GPU?")
    if seen_before:
        poll(bot)
    tick()
    crash.edit_comment(comment, "/medic help")
    assert poll(bot) == ["issue_comment.edited 1" if seen_before else "issues.changed 1"]
    work(bot)
    assert crash.comments == [comment]


def test_pull_requests_bring_nothing(bot, report, poll, write):
    change = report()
    change.is_pull_request = True
    write(change, SOMEONE, "/medic help")
    assert poll(bot) == []


def test_an_issue_that_was_moved_here_is_no_new_report(bot, report, poll, work, write):
    moved = report()
    moved.history.append(LabelEvent("transferred", "", SOMEONE))
    write(moved, SOMEONE, "/medic help")
    poll(bot)
    work(bot)
    assert len(moved.comments) == 1
    assert "moved here" in bot.deliveries()[0].outcome.reason


def test_several_pages_are_read_oldest_first(bot, report, poll, monkeypatch):
    monkeypatch.setattr("bot.github.changes.PAGE_SIZE", 2)
    assert [f"issues.opened {report().number}" for _ in range(5)] == poll(bot)


@pytest.fixture
def small_rounds(monkeypatch):
    """Each reads six posts at the latest end of a list, and up to six at the other."""
    monkeypatch.setattr("bot.github.changes.PAGE_SIZE", 3)
    monkeypatch.setattr("bot.github.changes.MOST_PAGES", 2)


@pytest.mark.parametrize("is_restarted", [False, True])
@pytest.mark.parametrize("since_is_inclusive", [False, True])
def test_more_than_a_round_reads_is_brought_by_the_next_rounds(
    bot, github, crash, report, poll, write, let_pass, small_rounds, is_restarted, since_is_inclusive
):
    github.api.listing.since_is_inclusive = since_is_inclusive
    missed = [f"issues.opened {report().number}" for _ in range(20)]
    for number in range(30):
        write(crash, SOMEONE, f"Seen on node {number}.")
    let_pass(hours=1)
    rounds = []
    for _ in range(20):
        if is_restarted:
            _watcher.cache_clear()
        rounds.append(poll(bot))
    assert max(map(len, rounds)) <= 24 and rounds[-1] == []
    assert sorted(chain(*rounds)) == sorted(missed + ["issue_comment.created 1"] * 30)
    asked = len(github.requests)
    poll(bot)
    assert len(github.requests) - asked == 3


def test_a_long_catch_up_parks_an_old_issue_that_has_changed_since(bot, report, poll, let_pass, small_rounds):
    early = report()
    for _ in range(150):
        tick()
    for _ in range(15):
        report()
    early.label("bug", SOMEONE)
    for _ in range(8):
        report()
    let_pass(days=4)
    assert f"issues.opened {early.number}" not in poll(bot)
    for _ in range(12):
        poll(bot)
    parked = [d.arrival.issue_number for d in bot.deliveries() if "expired" in d.outcome.reason]
    assert sorted(parked) == list(range(2, 26))


def test_a_catch_up_gets_past_a_second_with_more_changes_than_a_round_reads(
    bot, report, poll, let_pass, small_rounds
):
    crowd = [report() for _ in range(20)]
    for issue in crowd:
        issue.updated_at = crowd[-1].updated_at
    later = [report() for _ in range(20)]
    let_pass(hours=1)
    brought = chain(*(poll(bot) for _ in range(12)))
    assert sorted(brought) == sorted(f"issues.opened {issue.number}" for issue in crowd + later)


def test_a_fresh_command_does_not_wait_for_a_long_catch_up(bot, crash, poll, work, write, small_rounds):
    for number in range(20):
        write(crash, SOMEONE, f"Seen on node {number}.")
    write(crash, crash.user, "/medic help")
    poll(bot)
    work(bot)
    assert "/medic search" in crash.comments[-1].body


def test_a_round_that_is_cut_short_is_carried_on(bot, report, poll, monkeypatch):
    report(), report()
    accept = Intake.accept

    def fail_on_the_second(intake, guid, name, payload, expired):
        if payload["issue"]["number"] == 3:
            raise RuntimeError
        return accept(intake, guid, name, payload, expired)

    with monkeypatch.context() as patch:
        patch.setattr(Intake, "accept", fail_on_the_second)
        assert poll(bot) == ["issues.opened 2"]
    assert poll(bot) == ["issues.opened 3"]


def test_a_command_whose_two_times_straddle_a_second_is_run(bot, crash, poll):
    comment = crash.add_comment(SOMEONE, "/medic help")
    comment.updated_at = tick()
    assert poll(bot) == ["issue_comment.created 1"]
