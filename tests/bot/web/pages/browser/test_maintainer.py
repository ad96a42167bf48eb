import pytest

from bot.reply.comment import WITHDRAWN
from bot.storage.ballots import Ballot, save_ballot
from bot.storage.deliveries import Arrival, Outcome, Status, add_delivery
from tests.bot.web.pages.browser.conftest import press, shown
from tests.bot.web.pages.conftest import solved_thread, store
from tests.bot.web.pages.maintainer.filling import CONFIG, NEWS, announce, fill_activity, fill_past
from tests.rigs.fake_github.faults import Fault

pytestmark = [pytest.mark.system, pytest.mark.xdist_group("browser")]

ANSWER = "Pass `--small` to fit into 8 GB."


def archive(bot, issue, **fields):
    as_it_is = {"body": issue.body, "comments": (), "state": "open"}
    store(bot, solved_thread(issue.number, issue.title, **as_it_is | fields))


def put_right(page, button, text=""):
    page.get_by_text("Put it right").first.click()
    page.get_by_label("The project's answer").first.fill(text)
    press(page, button)


@pytest.fixture
def previewed(bot, repository):
    repository.files[CONFIG] = b'mode = "preview"'
    issue, _ = announce(bot, repository)
    archive(bot, issue)
    return issue


def test_a_reply_that_was_voted_down_is_read_and_answered(page, bot, repository):
    issue = fill_activity(bot, repository).answered
    del repository.files[CONFIG]
    archive(bot, issue)
    page.goto("/maintainer")
    press(page, "1 reply was voted down", "link")
    assert "Training stops RuntimeError: CUDA out of memory." in shown(page)
    assert "Likely cause: the GPU ran out of memory" in shown(page)
    put_right(page, "Give the answer", ANSWER)
    assert "This answer now leads" in shown(page) and "Answered: Pass --small to fit" in shown(page)
    bot.run_attempt()
    assert ANSWER in issue.comments[0].body
    page.goto("/maintainer")
    assert "voted down" not in shown(page)


def test_a_reply_is_marked_wrong_and_comes_back_when_that_is_withdrawn(page, bot, repository):
    issue, _ = announce(bot, repository)
    archive(bot, issue)
    page.goto("/maintainer/activity")
    put_right(page, "Mark the reply wrong")
    bot.run_attempt()
    assert "Marked wrong." in shown(page) and issue.comments[0].body.startswith(WITHDRAWN)
    assert not any("Likely cause" in comment.body for comment in announce(bot, repository)[0].comments)
    put_right(page, "Withdraw what was taught")
    bot.run_attempt()
    assert "Likely cause" in issue.comments[0].body


def test_silencing_an_error_takes_its_preview_away_and_stops_the_next(page, bot, repository, previewed):
    page.goto("/maintainer/previews")
    put_right(page, "Silence this error")
    announce(bot, repository)
    page.reload()
    assert "No replies are in preview" in shown(page)


def test_an_answer_takes_the_place_of_the_preview(page, bot, previewed):
    page.goto("/maintainer/previews")
    put_right(page, "Give the answer", ANSWER)
    bot.run_attempt()
    page.reload()
    press(page, "Post to #1")
    bot.run_attempt()
    assert [ANSWER in comment.body for comment in previewed.comments] == [True]


def test_an_older_preview_is_retired_by_the_newer_one(page, say, previewed):
    page.goto("/maintainer/previews")
    say(previewed, previewed.user, NEWS)
    press(page, "Post to #1")
    assert "Nothing was posted: a later reply has replaced it." in shown(page)
    page.goto("/maintainer/previews")
    assert shown(page).count("Post to #1") == 1


@pytest.mark.parametrize("is_archived_since", [True, False])
def test_a_preview_of_an_issue_that_was_closed_gets_a_warning(page, bot, previewed, is_archived_since):
    previewed.state = "closed"
    if is_archived_since:
        archive(bot, previewed, state="closed")
    page.goto("/maintainer/previews")
    if not is_archived_since:
        press(page, "Post to #1")
        bot.run_attempt()
        page.reload()
    assert "The issue has moved on: it is closed." in shown(page) and not previewed.comments
    press(page, "Post to #1 anyway")
    bot.run_attempt()
    assert len(previewed.comments) == 1


def test_harmless_comments_leave_one_preview_which_stays_discarded(page, say, previewed):
    def chat():
        for words in (
            "The script is `train.py`.",
            "It is the same after a reboot.",
            "I use a venv, made with `uv`.",
        ):
            say(previewed, previewed.user, words)
        page.goto("/maintainer/previews")

    chat()
    assert shown(page).count("Post to #1") == 1
    press(page, "Discard")
    chat()
    assert "No replies are in preview" in shown(page)


def test_the_thumbs_down_of_every_repository_are_behind_their_tile(page, bot):
    for number, (name, down) in enumerate([("a/liked", 0), ("b/one", 1), ("c/two", 2)], 1):
        save_ballot(bot.engine, Ballot(number, 7, name, number, "shape", "x", 0, None, up=1, down=down))
    page.goto("/maintainer")
    press(page, "3 Thumbs down", "link")
    assert all(words in shown(page) for words in ("3 Thumbs down", "b/one#7", "c/two#7"))


def test_a_replayed_row_shows_its_fix_and_each_sources_advice_unfolded(page, bot, repository):
    fill_past(bot, repository.full_name)
    page.goto("/maintainer/replay")
    fixed, later = (
        " ".join(page.locator(".list > li", has_text=f"#{n} Training").inner_text().split())
        for n in (106, 107)
    )
    assert "Confirmed fix" in fixed and "The thread's own fix Set batch_size to 4" in fixed
    assert "cause · said" in later and "thread · " in later and "Confirmed fix" not in later
    assert "Put it right" in later


@pytest.fixture
def parked(bot, github, repository):
    github.faults.add(Fault("POST .*/comments", 403, "Resource not accessible"))
    return announce(bot, repository)[0]


def test_a_job_that_is_retried_twice_gets_one_message(page, parked):
    page.goto("/maintainer/parked")
    # The first press of a double click, whose answer the browser never shows.
    form = dict(
        page.locator("li form").evaluate("(form) => [...new FormData(form, form.querySelector('button'))]")
    )
    assert page.request.post("/maintainer/parked/retry", form=form, max_redirects=0).status == 303
    press(page, "Retry")
    assert page.get_by_role("status").all_inner_texts() == ["That is parked no longer."]
    assert "No job is parked." in shown(page)


def test_a_parked_job_is_no_alarm_once_its_issue_is_answered(page, say, parked):
    page.goto("/maintainer")
    assert "1 parked job" in shown(page)
    say(parked, parked.user, "/medic diagnose")
    page.reload()
    assert "Likely cause" in parked.comments[-1].body and "parked job" not in shown(page)


def test_a_reply_with_a_table_fits_a_phone(page, bot):
    table = (
        "| "
        + " | ".join(f"column-{n}" for n in range(9))
        + " |\n"
        + "| --- " * 9
        + "|\n"
        + "| value " * 9
        + "|"
    )
    with bot.engine.begin() as connection:
        add_delivery(
            connection, Arrival("a", "issues.opened", "a/b", 1), Outcome(Status.PREVIEWED, reply=table)
        )
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto("/maintainer/previews")
    assert "column-8" in shown(page) and page.evaluate("document.documentElement.scrollWidth") == 390
