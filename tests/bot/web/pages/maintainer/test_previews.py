import html

import pytest

from tests.bot.web.pages.conftest import Visitor
from tests.bot.web.pages.maintainer.filling import NEWS, announce
from tests.rigs.fake_github.faults import Fault


@pytest.fixture
def bot(start_bot):
    return start_bot(TRAINMEDIC_PREVIEW="1")


def test_pressing_post_three_times_queues_one_job_and_posts_once(bot, repository, maintainer, read):
    issue, number = announce(bot, repository)
    assert "Post to #1" in read("previews")
    for _ in range(2):
        assert maintainer.post(f"/maintainer/previews/{number}/post").status_code == 303
    page = read("previews")
    assert "Queued to be posted." in page and "Post to" not in page and "The jobs are not running" in page
    assert (issue.comments, len(bot.deliveries())) == ([], 2)

    bot.run_attempt()
    maintainer.post(f"/maintainer/previews/{number}/post")
    page = read("previews")
    assert "That reply is posted already" in page and "No replies are in preview" in page
    assert (len(issue.comments), len(bot.deliveries())) == (1, 2)
    assert "1 Posted" in read("")


def test_a_try_that_github_refuses_is_shown_and_can_be_repeated(bot, github, repository, maintainer, read):
    issue, number = announce(bot, repository)
    github.faults.add(Fault("POST .*/comments", 403, "Resource not accessible by integration"))
    maintainer.post(f"/maintainer/previews/{number}/post")
    bot.run_attempt()
    page = read("previews")
    assert "The last try posted nothing" in page and "Resource not accessible" in page
    maintainer.post(f"/maintainer/previews/{number}/post")
    bot.run_attempt()
    assert len(issue.comments) == 1


@pytest.mark.parametrize("unset", ["TRAINMEDIC_GITHUB_TOKEN", "TRAINMEDIC_REPOS"])
def test_a_server_that_cannot_post_says_why_and_offers_no_button(start_bot, repository, unset):
    bot = start_bot(**{unset: ""})
    _, number = announce(bot, repository)
    maintainer = Visitor(bot).sign_in()
    page = maintainer.get("/maintainer/previews").text
    assert unset in page.partition("This cannot be posted")[2] and "Post to" not in page
    refusal = maintainer.post(f"/maintainer/previews/{number}/post")
    assert (refusal.status_code, unset in html.unescape(refusal.text), len(bot.deliveries())) == (
        409,
        True,
        1,
    )


def test_a_command_that_was_not_run_has_no_button(bot, repository, say, read):
    issue, _ = announce(bot, repository)
    say(issue, issue.user, "/medic mute")
    page = read("previews")
    assert "the command was not run" in page and page.count("Post to") == 1


def test_a_preview_never_replaces_a_maintainers_wording(bot, repository, maintainer, say, read):
    issue, first = announce(bot, repository)
    maintainer.post(f"/maintainer/previews/{first}/post")
    bot.run_attempt()
    say(issue, issue.user, NEWS)
    issue.comments[0].body = reworded = f"See the FAQ. {issue.comments[0].body}"
    maintainer.post(f"/maintainer/previews/{bot.deliveries()[-1].id}/post", anyway="")
    bot.run_attempt()
    assert issue.comments[0].body == reworded and "a maintainer has reworded" in read("previews")


def test_a_preview_that_is_replaced_while_it_waits_is_not_posted(bot, repository, maintainer, say):
    issue, number = announce(bot, repository)
    maintainer.post(f"/maintainer/previews/{number}/post")
    approval = bot.deliveries()[-1].id
    say(issue, issue.user, NEWS)
    assert bot.worker.run_attempt(approval, 1).outcome.reason == "the reply is in preview no longer"
    assert len(issue.comments) == 1


def test_a_try_that_failed_is_no_alarm_once_another_has_posted(bot, github, repository, maintainer, read):
    _, number = announce(bot, repository)
    github.faults.add(Fault("POST .*/comments", 403, "Resource not accessible by integration"))
    for is_parked in (True, False):
        maintainer.post(f"/maintainer/previews/{number}/post")
        bot.run_attempt()
        assert ("parked job" in read("")) == is_parked


@pytest.mark.parametrize(
    "back", ["https://elsewhere.example/maintainer", "//elsewhere.example", "/maintainer\nx"]
)
def test_a_button_leads_back_only_to_the_maintainers_pages(maintainer, back):
    assert maintainer.post("/maintainer/previews/1/discard", back=back).location == "/maintainer"


def test_nothing_is_queued_without_the_forms_token_or_for_no_such_preview(bot, repository, maintainer):
    _, number = announce(bot, repository)
    assert maintainer.client.post(f"/maintainer/previews/{number}/post").status_code == 400
    assert "there is no delivery 99" in maintainer.post("/maintainer/previews/99/post").text
    assert len(bot.deliveries()) == 1
