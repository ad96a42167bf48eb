from types import SimpleNamespace

import pytest

from bot.answer import answer
from bot.demo.fake_github.tracker import User
from bot.reply.state import split_state
from bot.repository.knowledge import RepositoryFiles, repository_knowledge
from bot.repository.votes.collecting import collect_votes
from bot.repository.votes.counting import MOST_LOOKED_UP
from bot.repository.votes.evidence import trusted_votes
from bot.storage.ballots import VoteTotal, vote_totals, voted_on
from bot.storage.conversations import Conversation, save_conversation
from bot.storage.posts import Post, PostKey, save_post
from bot.storage.trackers import Tracker, save_tracker
from knowledge.archive.archive import Archive
from knowledge.learning.lessons import Vote
from knowledge.search.scope import Scope
from tests.rigs.fake_github.faults import Fault
from tests.rigs.fake_github.tracker import take_back

REPORTER, MAINTAINER, ONLOOKER = User("reporter"), User("maintainer"), User("onlooker")
HOUR, DAY = 3600, 86_400


class Polls:
    def __init__(self, bot, now):
        self.bot, self.github, self.now = bot, bot.github, now

    def diagnosis(self, repository, kind="gpu-oom", cause="batch-too-large", reporter=REPORTER):
        repository.permissions[MAINTAINER.login] = "write"
        issue = repository.open_issue("Crash", "It stops.", reporter)
        comment = issue.add_comment(self.github.token_user, "Likely cause: ...")
        save_post(
            self.bot.engine, PostKey(repository.id, issue.number, "diagnosis"), Post(comment.id, 0, self.now)
        )
        self.verdict(repository, issue.number, kind, cause)
        return comment

    def verdict(self, repository, number, kind, cause):
        save_conversation(
            self.bot.engine, Conversation(repository.id, number, repository.full_name, kind, cause)
        )

    def after(self, seconds):
        """Collect, and return the requests that it took."""
        self.now += seconds
        self.github.requests.clear()
        collect_votes(self.bot.settings, self.bot.engine)
        return list(self.github.requests)

    def votes(self, repository):
        with self.bot.engine.connect() as connection:
            ballots = voted_on(connection, repository.id)
        return {b.issue_number: (b.up, b.down, b.reporters_vote, b.maintainers_vote) for b in ballots}


@pytest.fixture
def start_polls(start_bot, monkeypatch):
    def start(**settings):
        polls = Polls(start_bot(TRAINMEDIC_REPOS="example", **settings), now=1_700_000_000)
        monkeypatch.setattr("bot.repository.votes.collecting.time", SimpleNamespace(time=lambda: polls.now))
        return polls

    return start


@pytest.fixture
def polls(start_polls):
    return start_polls()


def test_a_vote_on_a_real_reply_is_stored_with_its_kind(bot, repository, crash, outcome_of, monkeypatch):
    outcome_of(crash)
    crash.comments[0].react(crash.user, "+1")
    monkeypatch.setattr("bot.repository.votes.schedule._SHORTEST_WAIT", 0)
    collect_votes(bot.settings, bot.engine)
    assert trusted_votes(bot.engine, repository.full_name) == {1: Vote("gpu-oom", True, by_maintainers=False)}


def test_votes_are_told_apart_by_role_and_those_of_bots_do_not_count(polls, github, repository):
    comment = polls.diagnosis(repository)
    for user in (REPORTER, ONLOOKER, github.token_user, github.api.app_user):
        comment.react(user, "+1")
    comment.react(ONLOOKER, "heart")
    doubt = comment.react(MAINTAINER, "-1")
    polls.after(HOUR)
    assert polls.votes(repository) == {1: (2, 1, 1, -1)}
    assert len(polls.after(HOUR)) == 1
    take_back(comment, doubt)
    assert len(polls.after(HOUR)) == 2
    assert polls.votes(repository) == {1: (2, 0, 1, 0)}


def test_votes_add_up_by_kind_and_by_cause(polls, repository):
    for cause, content in [("a", "+1"), ("a", "+1"), ("b", "-1"), (None, "-1")]:
        polls.diagnosis(repository, cause=cause).react(ONLOOKER, content)
    polls.after(HOUR)
    with polls.bot.engine.connect() as connection:
        assert vote_totals(connection, repository.id, "kind") == [VoteTotal("gpu-oom", 3, 2, 1)]
        by_cause = vote_totals(connection, "Example/Trainer", "cause")
    assert by_cause == [VoteTotal("b", 1, 0, 1), VoteTotal("a", 2, 2, 0)]


def test_a_comment_is_looked_at_less_and_less_often(polls, repository):
    polls.diagnosis(repository)
    assert [len(polls.after(300)) for _ in range(4)] == [0, 1, 0, 1]
    assert [len(polls.after(seconds)) for seconds in (2 * DAY, DAY - HOUR, 2 * HOUR)] == [1, 0, 1]
    assert [len(polls.after(90 * DAY)) for _ in range(2)] == [1, 0]


def test_votes_on_an_old_verdict_do_not_pass_to_the_new_one(polls, repository):
    comment = polls.diagnosis(repository)
    polls.after(0)
    comment.react(MAINTAINER, "-1")
    polls.verdict(repository, 1, "host-oom", "leak")
    polls.after(60)
    comment.react(REPORTER, "+1")
    polls.after(HOUR)
    assert polls.votes(repository) == {1: (1, 0, 1, 0)}
    assert trusted_votes(polls.bot.engine, repository.full_name)[1].kind == "host-oom"


def test_a_crowd_costs_few_requests_and_teaches_nothing(polls, repository):
    comment = polls.diagnosis(repository)
    for n in range(40):
        comment.react(User(f"puppet{n}"), "-1")
    assert len(polls.after(HOUR)) == 3 + MOST_LOOKED_UP
    assert polls.votes(repository) == {1: (0, 40, 0, 0)}
    assert trusted_votes(polls.bot.engine, repository.full_name) == {}


def test_a_reporter_is_heard_once_and_maintainers_outweigh_them(polls, repository):
    asked, first, second, third = (
        polls.diagnosis(repository, cause=cause) for cause in (None, "a", "a", "a")
    )
    for comment in (asked, first, second, third):
        comment.react(REPORTER, "+1")
    third.react(MAINTAINER, "-1")
    polls.after(HOUR)
    assert trusted_votes(polls.bot.engine, repository.full_name) == {
        2: Vote("gpu-oom", agrees=True, by_maintainers=False),
        4: Vote("gpu-oom", agrees=False, by_maintainers=True),
    }


@pytest.mark.parametrize("status", [403, 502])
def test_one_failing_comment_or_repository_holds_up_no_other(polls, github, repository, status):
    other = github.add_repository("example/other")
    comments = [polls.diagnosis(where) for where in (repository, repository, other)]
    for comment in comments:
        comment.react(ONLOOKER, "+1")
    github.faults.add(Fault(f"GET .*/comments/{comments[0].id}", status, times=100))
    polls.after(HOUR)
    assert (list(polls.votes(repository)), list(polls.votes(other))) == ([], [1])
    polls.after(HOUR)
    assert list(polls.votes(repository)) == [2]


def test_a_deleted_comment_keeps_its_votes(polls, repository):
    polls.diagnosis(repository).react(MAINTAINER, "-1")
    later = polls.diagnosis(repository)
    polls.after(HOUR)
    repository.issues[0].comments.clear()
    later.react(ONLOOKER, "+1")
    polls.after(HOUR)
    assert polls.votes(repository) == {1: (0, 1, 0, -1), 2: (1, 0, 0, 0)}


def test_the_reserve_of_requests_is_left_for_answers(polls, github, repository):
    for where in (repository, repository, repository, github.add_repository("example/other")):
        polls.diagnosis(where)
    github.rate_limit.limit, github.rate_limit.used = 100, 78
    assert (len(polls.after(HOUR)), polls.after(HOUR / 2)) == (2, [])
    github.rate_limit.used = 0
    assert len(polls.after(HOUR)) == 4


def test_an_app_follows_a_renamed_repository_and_leaves_an_unserved_one(
    start_polls, as_app, github, repository
):
    polls = start_polls(**as_app)
    polls.diagnosis(repository).react(MAINTAINER, "+1")
    polls.diagnosis(github.add_repository("stranger/trainer"))
    polls.after(0)
    repository.rename("example/renamed")
    save_tracker(polls.bot.engine, Tracker(repository.id, "example/renamed", private=False))
    assert not [request for request in polls.after(HOUR) if "/trainer" in request]
    assert trusted_votes(polls.bot.engine, "example/renamed") == {
        1: Vote("gpu-oom", True, by_maintainers=True)
    }


def test_a_maintainers_vote_moves_the_chances_of_the_statements_shown(start_polls, repository, crash, clock):
    polls = start_polls()
    repository.permissions[MAINTAINER.login] = "write"

    def chances():
        known = repository_knowledge(
            RepositoryFiles(), Archive(polls.bot.engine), Scope("example/trainer", True)
        )
        return {s.id: s.chance for s in answer(crash.title, crash.body, known=known).advice.proposed}

    polls.bot.announce(crash)
    said, before = split_state(polls.bot.finish(clock).reply)[1].statements, chances()
    crash.comments[0].react(MAINTAINER, "-1")
    crash.comments[0].react(ONLOOKER, "+1")
    polls.after(0)
    polls.after(DAY)
    after = chances()
    assert {name for name in before if after[name] < before[name]} == set(said) != set()
