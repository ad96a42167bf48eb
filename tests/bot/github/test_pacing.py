import heapq
from bisect import bisect_left
from types import SimpleNamespace

import pytest

from bot.github.account import Account
from bot.github.errors import Postponed
from bot.github.pacing import Gate, Pacer
from bot.github.retries import MOST_FAILURES
from bot.storage.posts import PostKey, get_post
from tests.rigs.fake_github.faults import Fault

on_both = pytest.mark.parametrize("dialect", ["sqlite", pytest.param("postgresql", marks=pytest.mark.system)])
WRITE = "POST .*/comments"


@pytest.fixture
def pace_clock(monkeypatch):
    """Time passes only when a gate sleeps, or when the test says so."""
    clock = SimpleNamespace(now=4e9, sleeps=[])

    def sleep(seconds):
        clock.sleeps.append(seconds)
        clock.now += seconds

    clock.time = clock.monotonic = lambda: clock.now
    clock.sleep = sleep
    monkeypatch.setattr("bot.github.pacing.time", clock)
    return clock


def work_off(bot, clock):
    """Take every attempt when it is due, as the queue would."""
    due = [(clock.now, delivery.id, 1) for delivery in bot.deliveries()]
    while due:
        at, number, attempt = heapq.heappop(due)
        clock.now = max(clock.now, at)
        if (wait := bot.worker.run_attempt(number, attempt).again_in) is not None:
            heapq.heappush(due, (clock.now + wait, number, attempt + 1))


def writes(github):
    return [request.rpartition("/")[2] for request in github.requests if request.startswith("POST /repos")]


def test_writes_keep_their_distance_and_both_of_githubs_limits(bot, pace_clock):
    times = []
    while len(times) < 520:
        try:
            Gate(Pacer(bot.engine, gap=0.25), "token").before_write()
            times.append(pace_clock.now)
        except Postponed as wait:
            pace_clock.now += wait.seconds

    def most_within(seconds):
        return max(bisect_left(times, start + seconds) - index for index, start in enumerate(times))

    assert (most_within(0.25), most_within(60), most_within(3600)) == (1, 80, 500)
    assert times[500] - times[0] == 3600
    assert max(pace_clock.sleeps) <= 1.5


def test_a_burst_is_answered_without_being_read_over_and_over(
    start_bot, github, repository, crash, pace_clock
):
    bot = start_bot(TRAINMEDIC_PACE_SECONDS="10")
    repository.files[".github/trainmedic.toml"] = b"kind_labels = true"
    for _ in range(4):
        repository.open_issue(crash.title, crash.body, crash.user)
    for issue in repository.issues:
        bot.announce(issue)
    work_off(bot, pace_clock)
    assert [(len(issue.comments), len(issue.labels)) for issue in repository.issues] == [(1, 1)] * 5
    assert {(d.outcome.status, d.outcome.reason, d.failures) for d in bot.deliveries()} == {
        ("posted", None, 0)
    }
    # Once to find that there is something to say, and once for each of the two writes.
    readings = [github.requests.count(f"GET /repos/example/trainer/issues/{n}") for n in range(1, 6)]
    assert max(readings) == 3
    assert len(writes(github)) == 10


@on_both
def test_waiting_to_write_is_no_failure_and_leaves_no_unconfirmed_write(
    start_bot, github, repository, crash, pace_clock
):
    bot = start_bot(TRAINMEDIC_PACE_SECONDS="30")
    later = [repository.open_issue(crash.title, crash.body, crash.user) for _ in range(2)]
    waits = []
    for issue in (crash, *later):
        bot.announce(issue)
        waits.append(bot.run_attempt().again_in)
    assert waits == [None, 30, 60]
    waiting = bot.deliveries()[-1]
    assert (waiting.outcome.status, waiting.outcome.reason) == ("queued", "waiting for its turn to write")
    assert get_post(bot.engine, PostKey(repository.id, 3, "diagnosis")).unconfirmed_writes == 0
    assert (waiting.failures, writes(github)) == (0, ["comments"])


@pytest.mark.parametrize("seconds", [1, 600])
def test_a_command_with_several_writes_ends_and_repeats_none(
    start_bot, github, repository, crash, pace_clock, seconds
):
    bot = start_bot(TRAINMEDIC_PACE_SECONDS=str(seconds))
    repository.files[".github/trainmedic.toml"] = b"kind_labels = true"
    bot.receive(github.commented(crash, crash.add_comment(crash.user, "/medic diagnose")))
    start = pace_clock.now
    work_off(bot, pace_clock)
    assert sorted(writes(github)) == ["comments", "labels", "reactions"]
    assert (bot.deliveries()[0].failures, pace_clock.now - start) == (0, 2 * seconds)


def test_a_write_of_an_earlier_attempt_is_not_sent_again(bot, github, crash, pace_clock):
    done = {}
    for _ in range(2):
        with (
            Pacer(bot.engine, 0, writes_done=done).applied(),
            Account(bot.settings.github).connect("") as client,
        ):
            reply = client.request(
                "POST", "/repos/example/trainer/issues/1/reactions", dict, {"content": "eyes"}
            )
        assert reply["content"] == "eyes"
    assert writes(github) == ["reactions"]


@on_both
def test_a_rate_limit_is_heeded_by_every_process_and_spares_other_installations(
    start_bot, github, repository, crash, as_app, pace_clock
):
    bot = start_bot(**as_app)
    other = start_bot(**as_app, TRAINMEDIC_HOME=str(bot.settings.home))
    github.faults.add(Fault(WRITE, 403, "You have exceeded a secondary rate limit", {"Retry-After": "90"}))
    bot.announce(crash)
    assert bot.run_attempt().again_in == 90
    pace_clock.now += 10
    github.requests.clear()
    other.announce(repository.open_issue(crash.title, crash.body, crash.user))
    progress = other.run_attempt()
    assert (progress.again_in, progress.outcome.reason) == (80, "waiting for GitHub's rate limit to end")
    assert not [request for request in github.requests if "/repos/" in request]

    object.__setattr__(github.shapes, "installation_id", 43)
    other.announce(repository.open_issue(crash.title, crash.body, crash.user))
    assert other.run_attempt().outcome.status == "posted"


def test_rate_limits_that_name_no_time_double_the_wait_and_never_park_the_job(bot, github, crash, pace_clock):
    github.faults.add(Fault(WRITE, 429, "Too Many Requests", times=MOST_FAILURES + 1))
    bot.announce(crash)
    waits = []
    while (wait := bot.run_attempt().again_in) is not None:
        waits.append(wait)
        pace_clock.now += wait
    assert waits[:8] == [60, 120, 240, 480, 960, 1920, 3600, 3600]
    assert (bot.deliveries()[0].outcome.status, bot.deliveries()[0].failures) == ("posted", 0)


def test_nothing_is_sent_once_the_hours_last_request_is_spent(bot, github, crash):
    github.rate_limit.limit = 2
    bot.announce(crash)
    assert 3000 < bot.run_attempt().again_in <= 3600
    assert (len(github.requests), bot.deliveries()[0].failures) == (2, 0)


def test_an_attempt_that_is_repeated_after_a_kill_still_waits(bot, github, crash, pace_clock):
    github.faults.add(Fault(WRITE, 429, headers={"Retry-After": "90"}))
    bot.announce(crash)
    assert [bot.worker.run_attempt(1, 1).again_in for _ in range(2)] == [90, 90]
    assert writes(github) == ["comments"]
