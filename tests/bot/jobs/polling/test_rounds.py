import pytest

from bot.demo.fake_github.tracker import User
from bot.demo.local_server import LocalServer
from bot.storage.trackers import get_tracker
from knowledge.archive.archive import Archive
from tests.rigs.fake_github.faults import Fault


@pytest.fixture(params=["token", "app"])
def identity(request):
    return request.getfixturevalue("as_app") if request.param == "app" else {}


def test_a_round_without_news_costs_none_of_the_hourly_requests(start_bot, identity, github, crash, poll):
    bot = start_bot(**identity)
    github.rate_limit.limit = 5000
    poll(bot)
    used, asked = github.rate_limit.used, len(github.requests)
    assert poll(bot) == []
    assert (github.rate_limit.used, len(github.requests) - asked) == (used, 4 if identity else 3)


def test_only_what_is_listed_is_polled(start_bot, identity, github, report, poll):
    names = ["lab/open", "lab/secret", "ann/open", "ann/secret", "example/other", "stranger/tool"]
    places = [github.add_repository(name) for name in names]
    places[1].private = places[3].private = True
    github.installations.people.add("ann")
    bot = start_bot(**identity, TRAINMEDIC_REPOS="Lab,ann,example/trainer")
    poll(bot)
    for place in places:
        report(place)
    poll(bot)
    assert sorted(d.arrival.repository for d in bot.deliveries()) == sorted(names[:4])
    assert not [line for line in github.requests if "stranger" in line or "example/other" in line]


@pytest.mark.parametrize("route", ["aaa/first/issues", "(aaa/first|installation/repositories)"])
def test_a_failing_repository_blocks_no_other_and_loses_nothing(
    start_bot, identity, github, report, poll, route
):
    first = github.add_repository("aaa/first")
    github.api.repositories.reverse()
    bot = start_bot(**identity)
    poll(bot)
    report(first), report()
    github.faults.add(Fault(f"GET .*/{route}"))
    assert poll(bot) == ["issues.opened 2"]
    assert poll(bot) == ["issues.opened 1"]


def test_a_github_without_these_routes_is_harmless(start_bot, identity, github, poll, caplog):
    bot = start_bot(**identity)
    github.faults.add(Fault("GET .*", 404, "Not Found", times=100))
    assert poll(bot) == poll(bot) == []
    assert [record.levelname for record in caplog.records if record.name == "bot.jobs.polling.rounds"] == [
        "WARNING"
    ]


def test_a_rate_limit_is_waited_out(bot, github, poll):
    github.faults.add(Fault("GET .*/comments", 429, "Slow down", {"Retry-After": "600"}))
    poll(bot)
    asked = len(github.requests)
    poll(bot)
    assert len(github.requests) == asked


def test_the_last_tenth_of_the_hourly_requests_is_left_for_answers(bot, github, report, poll):
    github.rate_limit.limit, github.rate_limit.used = 100, 90
    poll(bot)
    report()
    assert poll(bot) == []


def test_going_live_answers_nothing_from_the_preview(start_bot, restart, report, poll, work):
    preview = start_bot(TRAINMEDIC_PREVIEW="1")
    poll(preview)
    report()
    assert poll(preview) == ["issues.opened 2"]
    work(preview)
    report()
    live = restart(preview, TRAINMEDIC_PREVIEW="0")
    assert poll(live) == poll(live) == []
    report()
    assert poll(live) == ["issues.opened 4"]


@pytest.mark.parametrize("gap", [{"TRAINMEDIC_REPOS": "other"}, {"TRAINMEDIC_GITHUB_TOKEN": ""}])
def test_what_came_while_it_was_not_served_is_backlog(bot, restart, report, poll, gap):
    poll(bot)
    poll(restart(bot, **gap))
    report()
    assert poll(restart(bot)) == []


def test_a_renamed_repository_is_followed_under_its_owner(start_bot, identity, repository, report, poll):
    bot = start_bot(**identity, TRAINMEDIC_REPOS="example")
    poll(bot)
    repository.rename("example/renamed")
    report()
    assert poll(bot) == ["repository.renamed", "issues.opened 2"]
    assert bot.deliveries()[-1].arrival.repository == "example/renamed"


def test_one_listed_by_its_old_name_is_not_served(start_bot, identity, repository, report, poll, caplog):
    bot = start_bot(**identity)
    poll(bot)
    repository.rename("example/renamed")
    report()
    assert poll(bot) + poll(bot) == ["repository.renamed"]
    assert caplog.text.count("example/trainer is now example/renamed, which is not served until") == 1


def test_one_that_is_handed_to_a_stranger_is_let_go(start_bot, identity, github, repository, report, poll):
    github.add_repository("example/other")
    bot = start_bot(**identity, TRAINMEDIC_REPOS="example")
    poll(bot)
    repository.rename("stranger/trainer")
    report()
    assert poll(bot) + poll(bot) == ["installation_repositories.removed"]


def test_a_server_that_only_polls_answers_and_keeps_the_archive(
    github, repository, crash, report, write, tmp_path
):
    settings = github.settings() | {"TRAINMEDIC_WEBHOOK_SECRET": "", "TRAINMEDIC_POLL_SECONDS": "0.5"}
    with LocalServer(tmp_path, settings | {"TRAINMEDIC_SETTLE_SECONDS": "0.1"}) as server:
        archive = Archive(server.engine)
        server.wait_until(lambda: archive.get("example/trainer", 1))
        issue = report()
        write(crash, User("someone"), "A smaller batch helped.")
        server.wait_until(lambda: issue.comments and archive.get("example/trainer", 1).thread.comments)
        repository.private = True
        server.wait_until(lambda: get_tracker(archive.engine, repository.id).private)
    assert (len(crash.comments), len(issue.comments)) == (1, 1)
