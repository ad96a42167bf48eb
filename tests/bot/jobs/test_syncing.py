import time
from copy import copy
from types import SimpleNamespace

import pytest

from bot.demo.fake_github.tracker import User
from bot.storage.changes import load_changes
from knowledge.archive.archive import Archive
from tests.rigs.fake_github.faults import Fault

NAME = "example/trainer"
SOMEONE = User("someone")


@pytest.fixture
def bot(start_bot):
    return start_bot(TRAINMEDIC_REPOS="example")


@pytest.fixture
def archive(bot):
    return Archive(bot.engine)


@pytest.fixture
def synced(github, crash, deliver):
    """The archive holds the crash and one comment on it."""
    comment = crash.add_comment(SOMEONE, "Same here")
    deliver(github.commented(crash, comment))
    github.requests.clear()
    return comment


def comments(archive):
    return [comment.body for comment in archive.get(NAME, 1).thread.comments]


@pytest.mark.parametrize("action", ["created", "added"])
def test_installing_syncs_the_repositories_that_are_served(start_bot, github, crash, deliver, as_app, action):
    bot = start_bot(TRAINMEDIC_REPOS="example", **as_app)
    for name in ("example/other", "stranger/trainer"):
        github.add_repository(name).open_issue("Title", "Text", SOMEONE)
    payload = github.shapes.installation_event(action, github.api.repositories)
    deliver(
        github.webhook("installation_repositories" if action == "added" else "installation", payload), to=bot
    )
    assert Archive(bot.engine).repositories() == {"example/other": 1, NAME: 1}


def test_a_ping_starts_a_sync_that_goes_on_over_attempts(
    github, repository, crash, archive, deliver, monkeypatch
):
    monkeypatch.setattr("bot.jobs.syncing.SLICE_SECONDS", 0)
    crash.add_comment(SOMEONE, "Same here")
    github.faults.add(Fault("GET .*/issues/comments"))
    deliver(github.webhook("ping", {"repository": github.shapes.repository(repository)}))
    assert comments(archive) == ["Same here"]
    assert github.requests.count(f"GET /repos/{NAME}/issues") == 1


def test_the_first_delivery_starts_a_sync_and_so_does_one_a_day(
    github, repository, crash, archive, deliver, monkeypatch
):
    deliver(github.opened(repository.open_issue("Announced", "", SOMEONE)))
    repository.open_issue("Its webhook is lost", "", SOMEONE)
    deliver(github.opened(crash))
    assert archive.numbers(NAME) == {1, 2}
    tomorrow = SimpleNamespace(time=lambda: time.time() + 25 * 3600, monotonic=time.monotonic)
    monkeypatch.setattr("bot.jobs.syncing.time", tomorrow)
    deliver(github.opened(crash))
    assert archive.numbers(NAME) == {1, 2, 3}


@pytest.mark.parametrize("setting", ["TRAINMEDIC_REPOS", "TRAINMEDIC_GITHUB_TOKEN"])
def test_nothing_is_archived_without_a_list_or_credentials(
    start_bot, github, repository, crash, deliver, about, setting
):
    bot = start_bot(**{setting: ""})
    deliver(github.opened(crash), about(repository, "edited"), to=bot)
    assert (Archive(bot.engine).repositories(), github.requests) == ({}, [])


def test_deliveries_in_the_wrong_order_leave_the_latest_state(github, crash, synced, archive, deliver, about):
    first_title, crash.title = crash.title, f"{crash.title}, second"
    gone = crash.add_comment(SOMEONE, "Soon deleted")
    earlier = [about(crash, "edited"), github.commented(crash, gone)]
    crash.title, crash.state, synced.body = f"{first_title}, third", "closed", "Edited"
    crash.comments.remove(gone)
    deliver(github.commented(crash, gone, "deleted"), github.commented(crash, synced, "edited"), *earlier)
    stored = archive.get(NAME, 1)
    assert (stored.thread.title, stored.thread.state, comments(archive)) == (
        f"{first_title}, third",
        "closed",
        ["Edited"],
    )
    assert stored.as_filed.title == first_title


def test_a_deleted_issue_is_removed_and_a_late_edit_does_not_bring_it_back(
    crash, synced, archive, deliver, about
):
    crash.deleted = True
    for action in ("deleted", "edited"):
        deliver(about(crash, action))
        assert archive.repositories() == {}


def test_a_deleted_comment_is_removed_while_the_api_still_lists_it(github, crash, synced, archive, deliver):
    deliver(github.commented(crash, synced, "deleted"))
    assert comments(archive) == []


@pytest.mark.parametrize(
    "fault", [Fault("GET .*/1", 410, "Unsupported API version"), Fault("GET .*", 404, times=4)]
)
def test_a_status_alone_removes_nothing(github, crash, synced, archive, deliver, about, fault, caplog):
    github.faults.add(copy(fault))
    deliver(about(crash, "edited"))
    assert comments(archive) == ["Same here"]
    assert f"{NAME}#1 is not brought up to date" in caplog.text


def test_a_transferred_issue_moves_with_its_comments(github, crash, synced, archive, deliver, about):
    moved = crash.move(github.add_repository("example/other"))
    deliver(about(crash, "transferred"), github.opened(moved))
    assert archive.repositories() == {"example/other": 1}
    assert archive.get("example/other", 1).thread.comments[0].body == "Same here"


def test_the_bots_own_words_are_left_out(github, crash, synced, archive, deliver, outcome_of):
    assert outcome_of(crash).status == "posted"
    deliver(github.commented(crash, crash.add_comment(SOMEONE, "> <!-- trainmedic:diagnosis -->")))
    assert comments(archive) == ["Same here", "", "> <!-- trainmedic:diagnosis -->"]


def test_a_pull_request_is_not_looked_at(github, crash, deliver):
    crash.is_pull_request = True
    deliver(github.commented(crash, crash.add_comment(SOMEONE, "Looks right")))
    assert github.requests == []


def test_a_repository_turns_private_at_once_and_public_only_on_githubs_word(
    github, repository, synced, archive, deliver, about
):
    stale = about(repository, "publicized")
    repository.private = True
    github.faults.add(Fault("GET .*", 429))
    deliver(about(repository, "privatized"))
    assert archive.get(NAME, 1).thread.private
    deliver(stale)
    assert archive.get(NAME, 1).thread.private
    repository.private = False
    deliver(stale)
    assert not archive.get(NAME, 1).thread.private


def test_the_threads_of_a_repository_out_of_sight_go_private(github, repository, synced, archive, deliver):
    github.api.repositories.clear()
    deliver(github.webhook("installation", github.shapes.installation_event("deleted", [repository])))
    assert archive.get(NAME, 1).thread.private


@pytest.mark.parametrize("heard", ["renamed", "a later edit", "an earlier edit"])
def test_a_renamed_repository_keeps_its_threads(repository, crash, synced, archive, deliver, about, heard):
    earlier = about(crash, "edited")
    repository.rename("example/renamed")
    deliver(
        {"renamed": about(repository, "renamed"), "a later edit": about(crash, "edited")}.get(heard, earlier)
    )
    assert archive.repositories() == {"example/renamed": 1}
    assert archive.get("example/renamed", 1).thread.url.endswith("/example/renamed/issues/1")


def test_a_repository_that_takes_over_a_name_inherits_no_threads(
    github, repository, synced, archive, deliver, about
):
    repository.rename("example/secret")
    deliver(about(github.add_repository(NAME), "created"))
    assert archive.repositories() == {}


def test_a_deleted_repository_is_forgotten(repository, synced, archive, deliver, about):
    deliver(about(repository, "deleted"))
    assert archive.repositories() == {}


def test_tasks_leave_the_last_requests_to_answers(github, crash, synced, deliver, waiting, about):
    github.rate_limit.limit, github.rate_limit.used = 100, 79
    deliver(*(about(crash, "labeled") for _ in range(5)))
    assert (github.rate_limit.used, [attempt.delay > 3000 for attempt in waiting]) == (81, [True] * 4)


@pytest.fixture
def pushed(github, repository):
    def pushed(branch="main"):
        github.api.commits.history.commit(repository, "Edit", {"train.py": repr(repository.files).encode()})
        return github.webhook(
            "push", {"ref": f"refs/heads/{branch}", "repository": github.shapes.repository(repository)}
        )

    return pushed


def test_a_push_to_the_default_branch_refreshes_the_project(github, deliver, pushed):
    def downloads():
        return sum("/tarball/" in request for request in github.requests)

    deliver(pushed("feature"))
    assert downloads() == 0
    deliver(pushed())
    deliver(pushed())
    assert downloads() == 2


def test_a_release_is_archived_and_a_deleted_repository_leaves_nothing(
    bot, github, repository, synced, deliver, pushed, about
):
    deliver(pushed())
    github.api.commits.history.release(repository, "v1.0", "- Resuming works")
    deliver(
        github.webhook("release", {"action": "published", "repository": github.shapes.repository(repository)})
    )
    assert [change.title for change in load_changes(bot.engine, repository.id)] == ["Resuming works"]
    assert any((bot.settings.home / "projects").iterdir())
    deliver(about(repository, "deleted"))
    assert (load_changes(bot.engine, repository.id), list((bot.settings.home / "projects").iterdir())) == (
        [],
        [],
    )


def test_a_shared_task_waits_for_the_last_change_that_it_stands_for(bot, github, crash, waiting, monkeypatch):
    due = {}
    for second in range(25):
        monkeypatch.setattr("bot.jobs.intake.time", SimpleNamespace(time=lambda second=second: 4e9 + second))
        bot.receive(github.opened(crash))
        due.setdefault(waiting[-1].arguments[0], second + waiting[-1].delay)
        assert second + 2 <= due[waiting[-1].arguments[0]] <= second + 12
    assert len(waiting) in (3, 4)
