import pytest

from bot.demo.fake_github.tracker import User
from bot.github.account import Account
from bot.github.errors import NoAnswer
from bot.github.objects import Repository
from bot.repository.project import download, remote, selection
from bot.storage.changes import forget_changes, load_changes, search_changes
from knowledge.search.scope import Scope
from knowledge.search.search import read_query
from tests.bot.conftest import OUT_OF_MEMORY
from tests.bot.repository.project.tinytrain import FIRST, SECOND, encoded
from tests.rigs.fake_github.faults import Fault

FORBIDDEN = "Resource not accessible by integration"


@pytest.fixture
def history(github, repository):
    history = github.api.commits.history
    history.commit(repository, "Add the trainer", encoded(FIRST | {"weights.pt": "0", "logo.png": "0"}))
    return history


@pytest.fixture
def read(bot, repository, history):
    def read(**options):
        named = Repository(id=repository.id, full_name=repository.full_name)
        with Account(bot.settings.github).connect(named.full_name) as github:
            return remote.read_project(bot.settings, bot.engine, github, named, **options)

    return read


def test_only_the_files_that_tell_something_are_kept(read):
    assert read().project.snapshot.files == FIRST


def test_an_unchanged_project_costs_one_request(read, github):
    read()
    github.requests.clear()
    assert read().project.snapshot.files == FIRST
    assert github.requests == ["GET /repos/example/trainer/commits"]


@pytest.mark.parametrize(("is_damaged", "downloads"), [(False, 1), (True, 2)])
def test_a_restart_downloads_nothing_unless_the_stored_copy_is_damaged(
    read, bot, github, monkeypatch, is_damaged, downloads
):
    read()
    monkeypatch.setattr(remote, "_kept", {})
    if is_damaged:
        next((bot.settings.home / "projects").iterdir()).write_bytes(b"\x1f\x8b\x08 damaged")
    assert read().project.snapshot.files == FIRST
    assert sum("/tarball/" in request for request in github.requests) == downloads


def test_a_refresh_finds_a_release_that_came_with_no_push(read, history, repository):
    read()
    history.release(repository, "v1.0.0", "Notes")
    history.release(repository, "v2.0.0b1", "Notes", prerelease=True)
    assert [release.tag for release in read(refresh=True).project.snapshot.releases] == ["v1.0.0"]


def test_tags_stand_in_for_releases(read, history, repository):
    history.release(repository, "v1.0.0")
    assert [release.tag for release in read().project.snapshot.releases] == ["v1.0.0"]


def test_without_access_to_contents_the_reply_is_still_made(history, github, repository, outcome_of):
    github.faults.add(Fault("GET .*/(commits|contents/.*)", 403, FORBIDDEN, times=99))
    outcome = outcome_of(repository.open_issue("Crash", OUT_OF_MEMORY, User("reporter")))
    assert outcome.status == "previewed"
    assert any("the project's files are not read" in warning for warning in outcome.warnings)


def test_without_access_to_pull_requests_the_files_are_still_read(read, github):
    github.faults.add(Fault("GET .*/pulls", 403, FORBIDDEN))
    reading = read()
    assert reading.project.snapshot.files == FIRST
    assert reading.warnings[0].startswith("the merged pull requests are not read")


def test_a_download_that_is_no_tarball_is_not_kept(read, github):
    github.faults.add(Fault("GET /codeload/.*", 200))
    with pytest.raises(NoAnswer, match="damaged"):
        read()
    assert read().project.snapshot.files == FIRST


def test_a_repository_over_the_limit_is_not_downloaded_again(read, github, monkeypatch):
    monkeypatch.setattr(download, "MOST_UNPACKED_BYTES", 2000)
    assert "the project's files are not read: it holds over" in read().warnings[0]
    assert read(refresh=True).project.snapshot.files == {}
    assert sum("/tarball/" in request for request in github.requests) == 1


def test_too_many_configs_do_not_crowd_out_the_code(read, monkeypatch):
    monkeypatch.setitem(selection.MOST_BYTES, "configs", 10)
    reading = read()
    assert FIRST.keys() - reading.project.snapshot.files.keys() == {"configs/base.yaml"}
    assert reading.warnings == ("1 of the project's files are over the size limits",)


def test_pull_requests_and_release_notes_can_be_searched(read, bot, history, repository):
    def found(words, **scope):
        changes = search_changes(bot.engine, read_query("", words), Scope(**{"private": True} | scope))
        return [change.change.title for change in changes]

    history.close_pull(
        repository, "Fix resuming", f"It failed on last_epoch. ghp_{'a1' * 18}", encoded(SECOND)
    )
    history.close_pull(repository, "Fix resuming another way")
    read()
    history.release(repository, "v1.1.0", "- Warm-up can be 0 steps\n- Resuming works again")
    read(refresh=True)
    assert found("resuming") == ["Resuming works again", "Fix resuming"]
    assert found("last_epoch", repository="Example/Trainer") == ["Fix resuming"]
    assert (
        found("resuming", private=False) == found("resuming", repository="other/one") == found("100%") == []
    )
    assert "ghp_a1" not in str(load_changes(bot.engine, repository.id))
    assert forget_changes(bot.engine, "example/trainer") == {repository.id}
    assert found("resuming") == []
