import pytest

from bot.cli.issue_url import read_issue_url
from bot.demo.fake_github.tracker import User
from bot.errors import InputError
from tests.rigs.fake_github.faults import Fault
from tests.rigs.fake_github.github import FakeGitHub


@pytest.fixture
def url(github, crash, monkeypatch):
    """The issue's address, with trainmedic set to read it anonymously."""
    monkeypatch.setenv("TRAINMEDIC_GITHUB_URL", github.shapes.api_url)
    for name in ("TOKEN", "APP_ID", "APP_KEY"):
        monkeypatch.delenv(f"TRAINMEDIC_GITHUB_{name}", raising=False)
    return github.shapes.issue_page(crash)


@pytest.mark.parametrize("ending", ["", "/", "#issuecomment-5", "?notification=1"])
def test_it_reads_the_post_and_the_reporters_own_comments(url, crash, ending):
    crash.add_comment(User("bystander"), "Same here.")
    crash.add_comment(crash.user, "My batch size is 64.")
    text = read_issue_url(url + ending)
    assert (text.title, text.body) == (crash.title, crash.body)
    assert [addition.text for addition in text.additions] == ["My batch size is 64."]


@pytest.mark.parametrize("user", [None, User("ghost")])
def test_deleted_users_are_not_taken_for_one_person(url, crash, user):
    crash.user, crash.body = user, None
    crash.add_comment(user, "Something else.")
    text = read_issue_url(url)
    assert (text.body, text.additions) == ("", ())


def test_a_private_issue_needs_a_token(url, github, repository, monkeypatch):
    repository.private = True
    with pytest.raises(InputError, match="private and needs a TRAINMEDIC_GITHUB_TOKEN"):
        read_issue_url(url)
    monkeypatch.setenv("TRAINMEDIC_GITHUB_TOKEN", github.token)
    assert read_issue_url(url).title == "Crash in backward"


@pytest.mark.parametrize("installed", [True, False])
def test_an_app_reads_where_it_is_installed_and_what_is_public(
    url, repository, as_app, monkeypatch, installed
):
    repository.private = repository.has_app = installed
    for name, value in as_app.items():
        monkeypatch.setenv(name, value)
    assert read_issue_url(url).title == "Crash in backward"


def test_a_moved_issue_is_followed(url, github, crash):
    crash.move(github.add_repository("example/other")).add_comment(crash.user, "More.")
    assert read_issue_url(url).additions[0].text == "More."


def test_another_host_is_never_contacted(url, github, monkeypatch):
    monkeypatch.setenv("TRAINMEDIC_GITHUB_TOKEN", github.token)
    with FakeGitHub() as other:
        elsewhere = f"{other.shapes.origin}/repos/example/trainer/issues/1"
        with pytest.raises(InputError, match="is not the configured GitHub"):
            read_issue_url(f"{other.shapes.origin}/example/trainer/issues/1")
        github.faults.add(Fault("GET .*/issues/1", 301, "Moved", {"Location": elsewhere}))
        with pytest.raises(InputError, match="redirected elsewhere"):
            read_issue_url(url)
        assert other.requests == []


@pytest.mark.parametrize("path", ["", "/example/trainer", "/example/trainer/pull/1", "/example/../issues/1"])
def test_an_address_that_is_no_issue_is_refused(url, github, path):
    with pytest.raises(InputError, match="not an issue's address"):
        read_issue_url(github.shapes.origin + path)


@pytest.mark.parametrize(
    ("status", "said", "message"),
    [
        (410, "This issue was deleted", "This issue was deleted"),
        (401, "Bad credentials", "GitHub rejected the credentials"),
        (403, "API rate limit exceeded", "limit for anonymous requests"),
        (502, "Bad\ngateway", "502 Bad gateway"),
    ],
)
def test_a_failure_is_one_line(url, github, status, said, message):
    github.faults.add(Fault("GET .*", status, said))
    with pytest.raises(InputError, match=f"^cannot read example/trainer#1: .*{message}"):
        read_issue_url(url)
