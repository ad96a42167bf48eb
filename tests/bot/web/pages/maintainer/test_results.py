import re

from click.testing import CliRunner

from bot.cli import main
from tests.bot.web.pages.conftest import solved_thread, store


def test_a_replay_is_shown_beside_the_threads_own_fix_and_replaced_by_the_next(past, bot, read):
    page = read("replay")
    assert "Maintainers said host-oom" in page
    assert "The thread's own fix Set batch_size to 4" in page
    assert "#108" in (quiet := read("replay", action="silent")) and "#107" not in quiet
    assert f"{quiet.count('replayed 20')} Kept quiet" in page
    CliRunner().invoke(main, ["replay", "example/trainer", "--issue", "106"], env=bot.environ)
    assert read("replay").count("replayed 20") == 8


def test_a_recurring_error_is_a_draft_with_a_confirmed_fix_and_unfixed_without(past, read):
    crashes, drafts = read("crashes"), read("drafts")
    assert "3 issues storage 3 open last seen 2024-05-01 SpoolError" in crashes and "Ledger" not in crashes
    assert "Seen in #105 , #104 , #103" in crashes and "As of 20" in crashes
    assert "This worked before: `I solved it by setting ledger.retries=5" in drafts and "Spool" not in drafts


def test_a_repository_that_is_only_imported_is_told_its_commands(bot, read):
    store(bot, solved_thread(1, repo="only/imported"))
    assert "Run trainmedic replay only/imported" in read("replay")
    assert "Run trainmedic train only/imported" in read("drafts")
    assert (
        CliRunner().invoke(main, ["train"], env=bot.environ | {"TRAINMEDIC_GITHUB_TOKEN": ""}).exit_code == 0
    )
    assert "None was found." in read("drafts")


def test_a_proposed_answer_is_accepted_with_one_press_if_it_is_the_text_that_was_read(past, maintainer, read):
    page = maintainer.get("/maintainer/drafts").text
    address, digest = re.search(
        r'(?s)action="([^"]+/accept[^"]*)".*?name="digest" value="(\w+)"', page
    ).groups()
    assert maintainer.post(address, digest="other").status_code == 409
    assert maintainer.post(address, digest=digest).status_code == 303
    page = read("drafts")
    assert "This answer now leads" in page and "Accept as" not in page
