"""`trainmedic sync`, against the fake GitHub."""

import os
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.demo.fake_github.tracker import User, tick
from knowledge.archive.archive import Archive
from knowledge.threads import Thread, ThreadComment
from tests.rigs.fake_github.faults import Fault

NAME = "example/trainer"
SOMEONE = User("someone")


@pytest.fixture
def archive(bot):
    return Archive(bot.engine)


@pytest.fixture
def waits(github, monkeypatch):
    """Lists the waits instead of sitting through them. Each renews the rate limit."""
    waits = []

    def sleep(seconds):
        waits.append(seconds)
        github.rate_limit.used = 0

    monkeypatch.setattr("bot.cli.syncing.time", SimpleNamespace(time=time.time, sleep=sleep))
    monkeypatch.setattr("bot.repository.sync.rounds.PAUSE_SECONDS", 0)
    return waits


@pytest.fixture
def sync(bot, github, waits):
    def sync(*arguments, command="sync", **settings):
        github.requests.clear()
        return CliRunner().invoke(main, [command, *(arguments or [NAME])], env=bot.environ | settings)

    return sync


def fill(repository, issues, comments=1):
    for number in range(issues):
        issue = repository.open_issue(f"Title {number}", "Text", SOMEONE)
        for index in range(comments):
            issue.add_comment(SOMEONE, f"Comment {index}")


def on_github(repository):
    issues = (issue for issue in repository.issues if issue.is_present and not issue.is_pull_request)
    return {issue.number: (issue.title, [comment.body for comment in issue.comments]) for issue in issues}


def in_archive(archive):
    threads = (stored.thread for stored in archive.threads(NAME))
    return {
        thread.number: (thread.title, [comment.body for comment in thread.comments]) for thread in threads
    }


def test_a_thread_comes_in_whole_and_a_pull_request_not_at_all(github, repository, archive, sync):
    issue = repository.open_issue("It stops", None, SOMEONE, "CONTRIBUTOR")
    fix = issue.add_comment(User("ghost"), "Use one worker")
    fix.association, fix.reactions = "MEMBER", {"+1": 3}
    issue.state, issue.labels = "closed", ["bug"]
    pull = repository.open_issue("A change", "", SOMEONE)
    pull.is_pull_request = True
    pull.add_comment(SOMEONE, "Looks right")
    page = github.shapes.issue_page(issue)

    assert sync("Example/Trainer").stdout == (
        "Read 1 issue and 1 comment. The archive holds 1 thread of example/trainer, which is public.\n"
    )
    link = f"{page}#issuecomment-{fix.id}"
    comment = ThreadComment("Use one worker", None, "MEMBER", fix.created_at, fix.id, link, (("+1", 3),))
    times = {"created_at": issue.created_at, "closed_at": issue.updated_at}
    rest = {"labels": ("bug",), "id": issue.id, "association": "CONTRIBUTOR", "private": False}
    assert [stored.thread for stored in archive.threads()] == [
        Thread(page, NAME, 1, "It stops", "", (comment,), "closed", "someone", **times, **rest)
    ]


@pytest.mark.parametrize("inclusive", [True, False])
def test_it_gets_past_both_caps_with_no_request_per_issue(github, repository, archive, sync, inclusive):
    listing = github.api.listing
    listing.issue_cap, listing.comment_cap, listing.since_is_inclusive = 100, 100, inclusive
    fill(repository, 250)
    # As after labelling in bulk: more than the cap, all changed in one second.
    now = tick()
    for issue in repository.issues[20:]:
        issue.updated_at = now
    assert sync().stdout.startswith("Read 250 issues and 250 comments.")
    assert in_archive(archive) == on_github(repository)
    assert len(github.requests) <= 13


def test_more_comments_in_one_second_than_github_lists_all_come_in(github, repository, archive, sync):
    github.api.listing.comment_cap = 100
    fill(repository, 3, comments=50)
    now = tick()
    for issue in repository.issues:
        for comment in issue.comments:
            comment.updated_at = now
    fill(repository, 1)
    assert sync().exit_code == 0
    assert in_archive(archive) == on_github(repository)


def test_an_issue_that_changes_during_the_sync_hides_no_other(github, repository, archive, sync, monkeypatch):
    fill(repository, 120, comments=0)
    list_issues = github.api.listing.issues

    def list_and_change(repository):
        page = list_issues(repository)
        if not repository.issues[0].comments:
            repository.issues[0].add_comment(SOMEONE, "Meanwhile")
        return page

    monkeypatch.setattr(github.api.listing, "issues", list_and_change)
    sync()
    assert in_archive(archive) == on_github(repository)


def test_a_github_that_serves_no_repository_by_id_is_read_by_name(github, repository, archive, sync):
    github.api.by_name = lambda path: path
    fill(repository, 3)
    sync()
    repository.issues[0].comments, repository.issues[0].updated_at = [], tick()
    assert (sync().exit_code, in_archive(archive)) == (0, on_github(repository))


def test_a_second_sync_reads_only_what_changed(github, repository, archive, sync):
    elsewhere = github.add_repository("example/other")
    fill(elsewhere, 1, comments=2)
    fill(repository, 30, comments=2)
    sync()
    first, second, third = repository.issues[:3]
    first.title, first.updated_at = "Edited", tick()
    second.comments[0].body, second.comments[0].updated_at = "Edited", tick()
    third.comments, third.updated_at = third.comments[1:], tick()
    elsewhere.issues[0].move(repository)
    # The last issue and the last two comments of the first sync are read again.
    assert sync().stdout.startswith("Read 4 issues and 3 comments.")
    assert in_archive(archive) == on_github(repository)


def test_a_full_sync_removes_what_is_gone_and_forgetting_starts_over(github, repository, archive, sync):
    fill(repository, 5)
    sync()
    repository.issues[0].deleted = True
    repository.issues[1].move(github.add_repository("example/other"))
    sync(NAME, "--full")
    assert archive.numbers(NAME) == {3, 4, 5}
    sync(command="forget")
    assert sync().stdout.startswith("Read 3 issues and 3 comments.")


def test_a_killed_sync_carries_on_where_it_stopped(bot, github, repository, archive, sync):
    fill(repository, 220)
    for listing, stored in [("issues", 100), ("issues/comments", 220)]:
        # The first page is answered, and the request for the second hangs.
        fault = github.faults.add(Fault(f"GET .*/trainer/{listing}", hangs=True, after=1))
        command = [sys.executable, "-m", "bot", "sync", NAME]
        with subprocess.Popen(command, env=os.environ | bot.environ) as process:
            struck = fault.struck.wait(120)
            process.kill()
        assert (struck, len(archive.numbers(NAME))) == (True, stored)
    assert sync().stdout.startswith("Read 1 issue and 121 comments.")
    assert in_archive(archive) == on_github(repository)


def test_a_fifth_of_the_rate_limit_is_left_for_answers(github, repository, archive, sync, waits):
    fill(repository, 2)
    github.rate_limit.limit, github.rate_limit.used = 100, 77
    assert "left for answers. Waiting until" in sync().stderr
    assert len(waits) == 1 and waits[0] > 3000
    assert (github.rate_limit.used, in_archive(archive)) == (4, on_github(repository))


def test_passing_failures_are_waited_out_and_lasting_ones_are_told(github, repository, archive, sync, waits):
    fill(repository, 2)
    github.faults.add(Fault("GET .*/issues", 403, "secondary rate limit", {"Retry-After": "90"}))
    github.faults.add(Fault("GET .*/issues/comments", times=7))
    result = sync()
    assert (result.exit_code, waits) == (2, [90, 1, 2, 4, 8, 16])
    assert "502 Server Error. What was read is kept" in result.stderr
    assert (sync().exit_code, in_archive(archive)) == (0, on_github(repository))


def test_visibility_and_name_follow_github(repository, archive, sync):
    fill(repository, 1)
    sync(TRAINMEDIC_GITHUB_TOKEN="")
    repository.private = True
    assert "it is private and needs credentials" in sync(TRAINMEDIC_GITHUB_TOKEN="").stderr
    assert archive.get(NAME, 1).thread.private
    repository.rename("example/renamed")
    assert sync().stdout.endswith("1 thread of example/renamed, which is private.\n")
    assert archive.repositories() == {"example/renamed": 1}


@pytest.mark.parametrize("installed", [True, False])
def test_an_app_syncs_a_public_repository_wherever_it_is_installed(repository, sync, as_app, installed):
    fill(repository, 1)
    repository.has_app = installed
    assert sync(**as_app).stdout.startswith("Read 1 issue")


@pytest.mark.parametrize("name", ["trainer", "example/..", "a/b?c", "https://elsewhere.example/a/b"])
def test_what_is_no_name_is_refused_before_any_request(github, sync, name):
    result = sync(name)
    assert (result.exit_code, github.requests) == (2, [])
    assert "write OWNER/REPO" in result.stderr


def test_a_secret_is_masked_in_posts_that_come_apart_from_its_name(repository, archive, sync):
    key = "3f9a1c7e5b" * 4
    first = repository.open_issue("It stops", f"WANDB_API_KEY={key}", SOMEONE)
    first.add_comment(SOMEONE, f"RuntimeError: refused {key}")
    second = repository.open_issue("It stops", "Text", SOMEONE)
    second.add_comment(SOMEONE, f"WANDB_API_KEY={key}")
    assert sync().exit_code == 0
    assert "refused [masked" in str(in_archive(archive)) and key not in str(in_archive(archive))
    second.edit(f"OSError: no access for {key}")
    assert sync().exit_code == 0
    assert "no access for [masked" in archive.get(NAME, second.number).thread.body
