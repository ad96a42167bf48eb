"""What happened on GitHub while no webhook came."""

import pytest

from bot.demo.fake_github.tracker import User
from bot.jobs.polling.rounds import Watcher
from bot.jobs.previews import post_previewed
from bot.repository.config.file import PATH
from tests.rigs.fake_github.faults import Fault


def lose(github, past, how):
    if how == "deleted":
        past.issue.deleted = True
    elif how == "its fix deleted":
        past.issue.comments.remove(past.fix)
        past.issue.add_comment(User("other"), "Hello.")
    elif how == "its fix reworded":
        past.issue.edit_comment(past.fix, "Never mind.")
    elif how == "its fix's code changed":
        past.issue.edit_comment(past.fix, past.fix.body.replace("=2", ">2").replace("pages", "pages "))
    else:
        secret = github.add_repository("example/secret")
        secret.private = True
        past.issue.move(secret)
        if how == "moved out of sight":
            github.faults.add(Fault("GET /repos/example/secret.*", 404, "Not Found", times=100))


WAYS = ["deleted", "moved", "moved out of sight", "its fix deleted", "its fix reworded"]


@pytest.mark.parametrize("how", WAYS)
def test_a_thread_that_is_gone_is_not_quoted_and_leaves_search(github, past, crash, outcome_of, found, how):
    assert found()
    lose(github, past, how)
    assert outcome_of(crash).status == "posted"
    assert "quokka" not in crash.comments[0].body and not found()


@pytest.mark.parametrize("how", WAYS)
def test_a_search_in_a_comment_does_not_quote_it(github, past, crash, say, how):
    assert "quokka" in say(crash, User("anyone"), "/medic search").reply
    lose(github, past, how)
    assert "quokka" not in say(crash, User("anyone"), "/medic search").reply


def test_a_fix_whose_code_has_changed_is_not_quoted_as_it_was(github, past, crash, outcome_of):
    lose(github, past, "its fix's code changed")
    assert "quokka_pages=2" not in outcome_of(crash).reply


def test_losing_sight_of_the_repository_erases_nothing_and_ends_no_preview(
    github, past, repository, crash, outcome_of, found
):
    repository.files[PATH] = b'mode = "preview"'
    outcome_of(repository.open_issue(crash.title, crash.body, User("first")))
    github.faults.add(Fault("GET /repos.*", 404, "Not Found", times=1000))
    assert (outcome_of(crash).status, found()) == ("previewed", True)


def test_a_title_is_quoted_as_it_is_now(past, crash, outcome_of):
    past.issue.title = "Crash in a model"
    reply = outcome_of(crash).reply
    assert "quokka" in reply and "zanzibar" not in reply


def test_a_thread_that_github_does_not_confirm_is_left_out_and_kept(github, past, crash, outcome_of, found):
    github.faults.add(Fault(f"GET .*/issues/{past.issue.number}", times=100))
    outcome = outcome_of(crash)
    assert (outcome.status, "quokka" in outcome.reply, found()) == ("posted", False, True)


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_preview_is_checked_again_when_it_is_posted(
    bot, past, repository, crash, outcome_of, clock, is_deleted
):
    repository.files[PATH] = b'mode = "preview"'
    assert "quokka" in outcome_of(crash).reply
    past.issue.deleted = is_deleted
    post_previewed(bot.settings, bot.engine, bot.deliveries()[-1].id)
    assert bot.finish(clock).status == "posted"
    assert ("quokka" in crash.comments[0].body) != is_deleted


@pytest.fixture
def catch_up(bot, deliver):
    """The first poll of a job process that has just started, and the work on the archive that follows."""

    def catch_up():
        Watcher(bot.settings, bot.engine).go_round()
        deliver()

    return catch_up


@pytest.mark.parametrize("how", WAYS)
def test_catching_up_takes_it_out_of_search(github, past, catch_up, found, how):
    catch_up()
    assert found()
    lose(github, past, how)
    catch_up()
    assert not found()


def test_catching_up_keeps_an_imported_thread_that_github_never_had(past, run, catch_up):
    run("import", file='{"repo": "example/trainer", "number": 900, "id": 5, "title": "From our old tracker"}')
    run(
        "import",
        file='{"url": "https://github.com/example/trainer/discussions/901", "title": "A discussion"}',
    )
    catch_up()
    assert "From our old tracker" in run("export") and "A discussion" in run("export")


@pytest.mark.parametrize("how", ["deleted", "moved", "moved out of sight"])
def test_catching_up_finds_a_thread_that_only_an_import_has_brought(
    github, repository, solve, run, catch_up, how
):
    lose(github, gone := solve(repository), how)
    repository.open_issue("Later", "", User("someone"))
    run("sync", repository.full_name)
    run(
        "import",
        "--public",
        file=f'{{"repo": "example/trainer", "number": {gone.issue.number}, "title": "zanzibar"}}',
    )
    catch_up()
    assert "zanzibar" not in run("export")


def test_catching_up_erases_the_deliveries_of_an_issue_that_was_never_archived(
    past, repository, crash, outcome_of, catch_up, waiting, everything
):
    outcome_of(issue := repository.open_issue("Crash of the okapi", crash.body, User("someone")))
    waiting.clear()
    issue.deleted = True
    catch_up()
    assert "okapi" not in everything()


def test_a_poll_alone_makes_a_private_repository_known(repository, run, catch_up):
    repository.private = True
    catch_up()
    assert "1 private" in run(
        "import", "--public", file='{"repo": "example/trainer", "number": 1, "title": "x"}'
    )


def test_a_comment_that_was_deleted_unheard_leaves_the_bots_comment(
    bot, repository, run, outcome_of, catch_up, clock
):
    issue = repository.open_issue("It crashes", "See below.", User("reporter"))
    log = issue.add_comment(issue.user, "```\nModuleNotFoundError: No module named 'hushhush'\n```")
    assert "hushhush" in outcome_of(issue).reply
    run("sync", repository.full_name)
    issue.comments.remove(log)
    catch_up()
    bot.finish(clock)
    assert "hushhush" not in issue.comments[0].body


@pytest.fixture(params=["synced", "imported"])
def other(request, github, repository, solve, run, outcome_of, crash, waiting):
    """A tracker in `also_search`, which sends no webhooks."""
    tracker = github.add_repository("big/framework")
    solved = solve(tracker)
    run("sync", tracker.full_name)
    if request.param == "imported":
        exported = run("export")
        run("forget", tracker.full_name)
        run("import", file=exported)
    repository.files[PATH] = b'also_search = ["big/framework"]\ncutoff = 0'
    assert "quokka" in outcome_of(repository.open_issue(crash.title, crash.body, User("first"))).reply
    return solved.issue


@pytest.mark.parametrize("noticed_by", ["a reply", "a poll"])
@pytest.mark.parametrize("can_be_seen", [True, False])
def test_a_searched_tracker_that_has_turned_private_is_hidden(
    github, other, crash, outcome_of, catch_up, found, noticed_by, can_be_seen
):
    other.repository.private = True
    if not can_be_seen:
        github.faults.add(Fault("GET /repos/big/framework.*", 404, "Not Found", times=100))
    if noticed_by == "a reply":
        assert "quokka" not in outcome_of(crash).reply
    else:
        catch_up()
    assert not found()


@pytest.mark.parametrize("other", ["synced"], indirect=True)
def test_catching_up_covers_a_searched_tracker(other, catch_up, found):
    other.deleted = True
    catch_up()
    assert not found()
