import pytest

from bot.github.client import GitHub
from bot.repository.config.file import PATH
from tests.rigs.fake_github import shapes
from tests.rigs.fake_github.faults import Fault

FORBIDDEN = 403, "Resource not accessible by personal access token"


@pytest.fixture
def check(doctor, github, repository):
    return lambda **settings: doctor("github", **github.settings() | settings)


@pytest.mark.parametrize("served", ["example/trainer", "example"])
def test_a_sound_app_passes_and_writes_nothing(check, github, as_app, served):
    found = check(**as_app, TRAINMEDIC_REPOS=served)
    assert (found.status, found.said("warn")) == (0, "")
    assert "example/trainer: it may write Issues" in found.said("ok")
    assert {r for r in github.requests if not r.startswith("GET")} == {
        "POST /app/installations/42/access_tokens"
    }


def test_an_app_is_told_each_permission_that_it_lacks_and_what_that_costs(check, as_app, monkeypatch):
    monkeypatch.setattr(shapes, "_PERMISSIONS", {"issues": "read", "metadata": "read"})
    found = check(**as_app)
    assert (found.status, "without Issues: write" in found.said("fail")) == (1, True)
    assert "without Contents: read, replies know nothing of the project's code" in found.said("warn")
    assert "without Pull requests: read" in found.said("warn")


def test_a_repository_without_the_app_fails_and_the_next_is_still_checked(check, github, as_app):
    github.add_repository("example/bare").has_app = False
    found = check(**as_app)
    assert "example/bare: the bot cannot see it (404 Not Found)" in found.said("fail")
    assert "example/trainer: it may write" in found.said("ok")


def test_wrong_credentials_are_named_and_not_shown(check, as_app):
    found = check(TRAINMEDIC_GITHUB_TOKEN="stale-token")
    assert (found.status, "make a new one" in found.said("fail")) == (1, True)
    assert "stale-token" not in found.output
    assert "are of one App" in check(**as_app | {"TRAINMEDIC_GITHUB_APP_ID": "8"}).said("fail")
    assert "not an RSA private key" in check(**as_app | {"TRAINMEDIC_GITHUB_APP_KEY": "-----BEGIN"}).said(
        "fail"
    )


def test_a_github_that_is_down_is_not_blamed_on_the_token(check, github):
    github.faults.add(Fault("GET /user", 502))
    assert "Check TRAINMEDIC_GITHUB_URL" in check().said("fail")


def test_a_tokens_right_to_write_is_not_claimed_without_proof(check, github):
    found = check()
    assert (found.status, "Only a write would show" in found.said("warn")) == (0, True)
    assert "it reads Contents and Pull requests" in found.said("ok")
    assert all(request.startswith("GET") for request in github.requests)


@pytest.mark.parametrize(
    ("scopes", "private", "status"),
    [("gist, repo", True, 0), ("public_repo", False, 0), ("public_repo", True, 1), ("", False, 1)],
)
def test_a_classic_token_is_judged_by_its_scopes(check, repository, monkeypatch, scopes, private, status):
    def with_scopes(*arguments, exchange=GitHub.exchange):
        headers, reply = exchange(*arguments)
        return headers | {"x-oauth-scopes": scopes}, reply

    monkeypatch.setattr(GitHub, "exchange", with_scopes)
    repository.private = private
    found = check()
    assert (found.status, "Add the scope" in found.said("fail")) == (status, bool(status))


def test_a_token_can_do_without_contents_and_not_without_issues(check, github):
    github.faults.add(Fault("GET .*/(commits|contents/.*|pulls)", *FORBIDDEN, times=3))
    found = check()
    assert (found.status, found.said("warn").count("read, replies")) == (0, 2)
    github.faults.add(Fault("GET .*/issues", *FORBIDDEN))
    assert "without Issues: write" in check().said("fail")


def test_a_renamed_repository_is_given_by_its_new_name(check, repository):
    repository.rename("example/renamed")
    assert "it is now example/renamed" in check(TRAINMEDIC_REPOS="example/trainer").said("fail")


def test_the_config_file_is_read(check, repository):
    repository.files[PATH] = b"treshold = 0.5"
    found = check()
    assert (found.status, "did you mean threshold?" in found.said("fail")) == (1, True)
    repository.files[PATH] = b'mode = "preview"'
    assert "asks for a preview" in check().said("warn")
