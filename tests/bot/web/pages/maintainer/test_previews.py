import html

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.demo.fake_github.tracker import User
from bot.storage.deliveries import add_delivery
from tests.bot.conftest import OUT_OF_MEMORY
from tests.bot.web.pages.conftest import Visitor, solved_thread, store
from tests.bot.web.pages.maintainer.filling import CONFIG, NEWS, announce
from tests.rigs.fake_github.faults import Fault

ANSWER = "Pass `--small` to fit into 8 GB."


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


def press_post(maintainer, number):
    """Returns the id of the job that will post it."""
    assert maintainer.post(f"/maintainer/previews/{number}/post").status_code == 303
    return maintainer.bot.deliveries()[-1].id


def rule(maintainer, issue, verb):
    store(maintainer.bot, solved_thread(issue.number, issue.title, comments=(), state="open"))
    form = {"repo": issue.repository.full_name, "verb": verb, "text": ANSWER}
    assert maintainer.post(f"/maintainer/issues/{issue.number}/rule", **form).status_code == 303


@pytest.mark.parametrize("meanwhile", ["discard", "silence", "close"])
def test_a_try_that_is_repeated_heeds_what_has_happened_since(
    bot, github, repository, maintainer, clock, meanwhile
):
    issue, number = announce(bot, repository)
    approval = press_post(maintainer, number)
    github.faults.add(Fault("POST .*/comments"))
    assert bot.worker.run_attempt(approval, 1).again_in
    if meanwhile == "discard":
        maintainer.post(f"/maintainer/previews/{number}/discard")
    elif meanwhile == "silence":
        rule(maintainer, issue, "silence")
    else:
        issue.close()
    clock.skipped += 3600
    assert (bot.worker.run_attempt(approval, 2).outcome.status, issue.comments) == ("skipped", [])


def test_a_try_that_is_repeated_does_not_overwrite_a_later_reply(bot, github, repository, maintainer, say):
    issue, first = announce(bot, repository)
    bot.worker.run_attempt(press_post(maintainer, first), 1)
    say(issue, issue.user, NEWS)
    older = press_post(maintainer, bot.deliveries()[-1].id)
    github.faults.add(Fault("PATCH .*/comments/.*"))
    assert bot.worker.run_attempt(older, 1).again_in
    issue.comments[1].body = NEWS.replace("48", "96")
    say(issue, issue.user, "I have corrected my command.")
    bot.worker.run_attempt(press_post(maintainer, bot.deliveries()[-1].id), 1)
    bot.worker.run_attempt(older, 2)
    assert "96" in issue.comments[0].body.partition("<!--")[0]


def test_a_reply_that_went_through_counts_as_posted_whatever_came_next(
    bot, github, repository, maintainer, read
):
    issue, number = announce(bot, repository)
    approval = press_post(maintainer, number)
    github.faults.add(Fault("POST .*/comments", lands="at once"))
    bot.worker.run_attempt(approval, 1)
    issue.close()
    assert bot.worker.run_attempt(approval, 2).outcome.status == "posted"
    assert len(issue.comments) == 1 and "No replies are in preview" in read("previews")


def test_the_reply_that_an_answer_has_replaced_is_not_posted(bot, repository, maintainer, read):
    issue, number = announce(bot, repository)
    approval = press_post(maintainer, number)
    rule(maintainer, issue, "answer")
    bot.worker.run_attempt(number, 2)
    bot.worker.run_attempt(approval, 1)
    assert not issue.comments and "Post to #1" in read("previews")


def test_a_preview_that_is_made_anew_stays_one_on_a_repository_that_is_live_by_now(start_bot, repository):
    bot = start_bot()
    maintainer = Visitor(bot).sign_in()
    repository.files[CONFIG] = b'mode = "preview"'
    issue, number = announce(bot, repository)
    del repository.files[CONFIG]
    rule(maintainer, issue, "answer")
    assert (bot.worker.run_attempt(number, 2).outcome.status, issue.comments) == ("previewed", [])
    bot.worker.run_attempt(press_post(maintainer, number), 1)
    assert [ANSWER in comment.body for comment in issue.comments] == [True]


def test_the_preview_follows_an_answer_from_the_command_line_and_its_withdrawal(bot, repository):
    issue, number = announce(bot, repository)
    store(bot, solved_thread(issue.number, issue.title, comments=(), state="open"))
    for attempt, (argument, words) in enumerate([(ANSWER, ANSWER), ("--withdraw", "Likely cause")], 2):
        CliRunner().invoke(main, ["answer", repository.full_name, "1", argument], env=bot.environ)
        assert bot.deliveries()[0].outcome.status == "queued"
        assert words in bot.worker.run_attempt(number, attempt).outcome.reply


@pytest.mark.parametrize("command", ["/medic wrong", "/medic silence"])
def test_a_command_takes_away_the_preview_that_it_rules_against(bot, repository, say, read, command):
    issue, _ = announce(bot, repository)
    repository.permissions["keeper"] = "write"
    say(issue, User("keeper"), command)
    assert bot.deliveries()[0].outcome.status == "skipped" and "Likely cause" not in read("previews")


def test_a_preview_goes_when_the_comment_fits_the_report_again(bot, github, repository, maintainer, read):
    issue, number = announce(bot, repository)
    bot.worker.run_attempt(press_post(maintainer, number), 1)
    for body, is_previewed in ((f"{OUT_OF_MEMORY}\n{NEWS}", True), (OUT_OF_MEMORY, False)):
        issue.edit(body)
        bot.receive(github.webhook("issues", github.shapes.issue_event(issue, "edited")))
        bot.run_attempt()
        assert ("Post to #1" in read("previews")) == is_previewed


@pytest.mark.parametrize(("button", "comments"), [("post", 1), ("discard", 0)])
def test_the_latest_of_several_like_previews_settles_them_all(
    bot, repository, maintainer, read, button, comments
):
    """As they are in a database from before previews were retired."""
    issue, _ = announce(bot, repository)
    first = bot.deliveries()[0]
    with bot.engine.begin() as connection:
        copies = [add_delivery(connection, first.arrival, first.outcome) for _ in range(2)]
    assert maintainer.post(f"/maintainer/previews/{copies[-1]}/{button}").status_code == 303
    if button == "post":
        bot.run_attempt()
    assert len(issue.comments) == comments and "No replies are in preview" in read("previews")


def test_text_that_is_removed_just_before_post_is_pressed_is_not_kept(
    bot, github, repository, maintainer, read
):
    issue, number = announce(bot, repository, OUT_OF_MEMORY.replace("memory.", "memory. On hushhush."))
    changes = {"changes": {"body": {"from": issue.body}}}
    issue.edit(OUT_OF_MEMORY)
    bot.receive(github.webhook("issues", github.shapes.issue_event(issue, "edited") | changes))
    edit = bot.deliveries()[-1].id
    approval = press_post(maintainer, number)
    for delivery in (edit, approval):
        bot.worker.run_attempt(delivery, 1)
    assert "hushhush" not in read("activity") + str([vars(d.arrival) for d in bot.deliveries()])


def test_asking_for_a_diagnosis_brings_a_discarded_preview_back(bot, repository, maintainer, say, read):
    issue, number = announce(bot, repository)
    maintainer.post(f"/maintainer/previews/{number}/discard")
    say(issue, issue.user, "/medic diagnose")
    assert "Likely cause" in read("previews")
