import time
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.demo.fake_github.tracker import User
from bot.issues.held import check_held_replies
from bot.jobs.parking import retry_deliveries
from bot.repository.config.file import PATH
from bot.storage.sign_ins import new_link
from tests.rigs.fake_github.faults import Fault

HOUR = 3600


class Desk:
    """A bot with caps, whose hours pass at the test's word."""

    def __init__(self, bot, github, repository, crash, clock):
        self.bot, self.github, self.repository, self.crash, self.clock = bot, github, repository, crash, clock

    def configure(self, text):
        self.repository.files[PATH] = text.encode()

    def report(self, user=None):
        issue = self.repository.open_issue(self.crash.title, self.crash.body, user or User("someone"))
        self.bot.announce(issue)
        return issue

    def say(self, issue, user, text):
        self.bot.receive(self.github.commented(issue, issue.add_comment(user, text)))

    def work(self, hours=0):
        """Run the jobs that the bot has queued, the newest first, until none gets any further."""
        self.clock.skipped += hours * HOUR
        before = None
        while before != (
            before := [(d.outcome, d.next_attempt.due_at is None) for d in self.bot.deliveries()]
        ):
            for delivery in reversed(self.bot.deliveries()):
                if delivery.outcome.status == "queued" and delivery.next_attempt.due_at:
                    self.bot.worker.run_attempt(delivery.id, delivery.next_attempt.attempt)

    def answered(self):
        """The issues' numbers, in the order of the answers."""
        own = (
            (c.id, i.number)
            for i in self.repository.issues
            for c in i.comments
            if c.user == self.github.token_user
        )
        return [number for _, number in sorted(own)]

    def attention(self):
        self.bot.web.get(new_link(self.bot.engine))
        return self.bot.web.get("/maintainer").text


@pytest.fixture
def desk(start_bot, github, repository, crash, clock, monkeypatch):
    for module in ("bot.issues.caps", "bot.issues.context", "bot.issues.held"):
        monkeypatch.setattr(f"{module}.time", SimpleNamespace(time=lambda: time.time() + clock.skipped))
    repository.permissions["maintainer"] = "write"
    return Desk(start_bot(TRAINMEDIC_HOURLY_CAPS="1"), github, repository, crash, clock)


def test_replies_over_the_cap_wait_in_sight_and_go_out_oldest_first(desk):
    desk.configure("replies_per_hour = 3")
    for _ in range(8):
        desk.report()
    desk.work()
    assert sorted(desk.answered()) == [2, 3, 4]
    assert "example/trainer: 5 replies wait for an hourly cap" in desk.attention()
    assert "replies_per_hour of 3" in desk.bot.deliveries()[-1].outcome.reason
    desk.report()
    desk.work(hours=0.9)
    assert len(desk.answered()) == 3
    desk.work(hours=0.2)
    assert desk.answered()[3:] == [5, 6, 7]
    desk.work(hours=1.1)
    assert desk.answered()[6:] == [8, 9, 10]
    assert "hourly cap" not in desk.attention()


def test_age_goes_by_the_issue_and_not_by_its_delivery(desk):
    desk.configure("replies_per_hour = 1")
    desk.report()
    desk.work()
    desk.bot.announce(desk.repository.open_issue(desk.crash.title, desk.crash.body, User("later")))
    desk.bot.announce(desk.crash)
    desk.work()
    desk.work(hours=1.1)
    assert desk.answered() == [2, 1]


def test_a_waiting_reply_goes_by_the_issue_as_it_is_when_its_time_comes(desk, logs):
    desk.configure("replies_per_hour = 1")
    _, closed, taken_over, deleted, edited = (desk.report() for _ in range(5))
    desk.work()
    closed.close()
    taken_over.add_comment(User("maintainer"), "I am on it.")
    deleted.deleted = True
    edited.edit(logs.disk)
    desk.work(hours=1.1)
    assert desk.answered() == [2, edited.number]
    assert "No space left" in edited.comments[0].body


def test_only_the_first_in_line_asks_github_and_it_sees_a_raised_cap(desk):
    desk.configure("replies_per_hour = 1")
    for _ in range(4):
        desk.report()
    desk.work()
    desk.github.requests.clear()
    desk.work()
    assert {request.partition("/issues/")[2] for request in desk.github.requests} == {"3", "3/comments", ""}
    desk.configure("replies_per_hour = 10")
    desk.work()
    assert desk.answered() == [2, 3, 4, 5]


def test_someone_over_their_own_cap_waits_too_and_holds_up_nobody(desk):
    desk.configure("replies_per_author_per_hour = 1")
    eager = User("eager")
    for user in (eager, eager, eager, User("other")):
        desk.report(user)
        desk.work()
    assert desk.answered() == [2, 5]
    desk.work(hours=1.1)
    assert desk.answered() == [2, 5, 3]


def test_a_waiting_reply_that_keeps_failing_holds_up_no_other(desk):
    desk.configure("replies_per_hour = 1")
    for _ in range(3):
        desk.report()
    desk.work()
    desk.github.faults.add(Fault("GET .*/issues/3", times=100))
    desk.work(hours=1.1)
    assert desk.answered() == [2, 4]


def test_commands_notes_and_pointers_wait_and_maintainers_do_not(desk, logs):
    desk.configure("replies_per_hour = 1")
    issue = desk.report()
    desk.work()
    desk.say(issue, User("maintainer"), "/medic help")
    desk.say(issue, User("second"), "/medic help")
    desk.say(issue, User("third"), f"Same error:\n{logs.module}")
    desk.work()
    issue.edit(logs.disk)
    desk.bot.receive(desk.github.webhook("issues", desk.github.shapes.issue_event(issue, "edited")))
    desk.work()
    assert len(desk.answered()) == 2 and "No space left" in issue.comments[0].body
    for _ in range(3):
        desk.work(hours=1.1)
    said = [comment.body for comment in issue.comments[-3:]]
    assert ["has been updated" in said[0], "/medic search" in said[1], "different failure" in said[2]] == [
        True
    ] * 3


def test_what_has_waited_three_days_is_put_before_the_operator_and_can_be_retried(desk):
    desk.configure("replies_per_hour = 1")
    for _ in range(4):
        desk.report()
    desk.work()
    desk.clock.skipped += 73 * HOUR
    check_held_replies(desk.bot.settings, desk.bot.engine)
    desk.work()
    parked = [delivery.outcome for delivery in desk.bot.deliveries() if delivery.outcome.status == "failed"]
    assert [outcome.reason.startswith("expired unanswered after 3 days") for outcome in parked] == [True] * 2
    assert "2 parked jobs to retry" in desk.attention()
    retry_deliveries(desk.bot.engine)
    for _ in range(3):
        desk.work(hours=1.1)
    assert desk.answered() == [2, 3, 4, 5]


def test_a_wake_up_that_a_kill_has_cut_off_is_made_up_for(desk, monkeypatch):
    desk.configure("replies_per_hour = 2")
    for _ in range(4):
        desk.report()
    desk.work()
    with monkeypatch.context() as killed:
        killed.setattr("bot.issues.worker.wake_first", lambda *_: None)
        desk.work(hours=1.1)
    assert len(desk.answered()) == 3
    check_held_replies(desk.bot.settings, desk.bot.engine)
    desk.work()
    assert desk.answered()[2:] == [4, 5]


def test_caps_are_off_when_the_server_says_so(talk):
    talk.configure("replies_per_hour = 1")
    assert (talk.open().status, talk.say("/medic help").status) == ("posted", "posted")


def test_with_an_empty_database_the_caps_are_counted_on_github(forgetful, monkeypatch):
    now = datetime.fromisoformat(forgetful.issue.created_at).astimezone(UTC).timestamp()
    monkeypatch.setattr("bot.issues.caps.time", SimpleNamespace(time=lambda: now))
    forgetful.configure("replies_per_hour = 2\nreplies_per_author_per_hour = 1")
    forgetful.open()
    assert "replies_per_author_per_hour" in forgetful.say("/medic help").reason
    assert forgetful.say("/medic help", User("first")).status == "posted"
    assert "replies_per_hour" in forgetful.say("/medic help", User("second")).reason
