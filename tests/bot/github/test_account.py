from datetime import timedelta

import pytest

from bot.demo.fake_github.tracker import User
from bot.errors import InputError
from tests.rigs.fake_github.faults import Fault
from tests.rigs.fake_github.github import FakeGitHub


def tokens_issued(github):
    return github.requests.count("POST /app/installations/42/access_tokens")


def test_an_app_posts_as_itself_and_knows_its_own_comment(start_bot, github, crash, clock, as_app):
    for bot in (start_bot(**as_app), start_bot(**as_app)):
        bot.announce(crash)
        bot.finish(clock)
    assert [comment.user.login for comment in crash.comments] == ["trainmedic[bot]"]


@pytest.mark.parametrize(("minutes", "issued"), [(60, 1), (2, 2)])
def test_an_installations_token_is_kept_until_it_nears_its_end(
    start_bot, github, crash, clock, as_app, minutes, issued
):
    github.api.token_lifetime = timedelta(minutes=minutes)
    bot = start_bot(**as_app)
    for _ in range(2):
        bot.announce(crash)
        bot.finish(clock)
    assert tokens_issued(github) == issued


def test_a_revoked_installation_token_is_renewed(start_bot, github, repository, crash, clock, as_app):
    bot = start_bot(**as_app)
    for issue in (crash, repository.open_issue(crash.title, crash.body, crash.user)):
        bot.announce(issue)
        assert bot.finish(clock).status == "posted"
        github.api.tokens.clear()
    assert tokens_issued(github) == 2


def test_an_app_finds_its_installation_when_the_webhook_is_the_repositorys(
    start_bot, github, crash, clock, as_app
):
    bot = start_bot(**as_app)
    bot.receive(github.webhook("issues", {**github.shapes.issue_opened(crash), "installation": None}))
    assert bot.finish(clock).status == "posted"


@pytest.mark.parametrize("wrong", ["TRAINMEDIC_GITHUB_TOKEN", "TRAINMEDIC_GITHUB_APP_ID"])
def test_wrong_credentials_fail_without_retries(start_bot, crash, clock, as_app, wrong):
    bot = start_bot(**{**(as_app if "APP" in wrong else {}), wrong: "8"})
    bot.announce(crash)
    outcome = bot.finish(clock)
    assert (outcome.status, bot.attempts) == ("failed", 1)
    assert "401" in outcome.reason


def test_a_mangled_app_key_is_refused_at_the_start(start_bot, as_app):
    with pytest.raises(InputError, match="not an RSA private key"):
        start_bot(**{**as_app, "TRAINMEDIC_GITHUB_APP_KEY": "-----BEGIN nonsense"})


def test_enterprise_server_is_reached_under_its_prefix(start_bot, crash, clock):
    with FakeGitHub(prefix="/api/v3") as enterprise:
        issue = enterprise.add_repository("lab/model").open_issue(crash.title, crash.body, crash.user)
        for _ in range(101):
            issue.add_comment(User("bystander"), "Same here.")
        bot = start_bot(**enterprise.settings())
        bot.receive(enterprise.opened(issue))
        assert (bot.finish(clock).status, len(issue.comments)) == ("posted", 102)


def test_a_token_that_expires_in_the_middle_of_an_attempt_costs_no_failure(start_bot, github, crash, as_app):
    github.faults.add(Fault("POST .*/comments", 401, "Bad credentials"))
    bot = start_bot(**as_app)
    bot.announce(crash)
    assert (bot.run_attempt().outcome.status, len(crash.comments), tokens_issued(github)) == ("posted", 1, 2)


@pytest.mark.parametrize(
    ("status", "said", "outcome"),
    [
        (404, "Not Found", "skipped"),
        (403, "This installation has been suspended", "skipped"),
        (403, "You have exceeded a secondary rate limit", "queued"),
    ],
)
def test_the_job_of_an_app_that_is_gone_is_skipped(start_bot, github, crash, as_app, status, said, outcome):
    github.faults.add(Fault("POST .*/access_tokens", status, said))
    bot = start_bot(**as_app)
    bot.announce(crash)
    result = bot.run_attempt().outcome
    assert (result.status, "uninstalled" in result.reason) == (outcome, outcome == "skipped")
