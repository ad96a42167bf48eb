"""A secret that only an attachment names, and that stands bare in a post."""

import json
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from bot.attachments.limits import AttachmentError, TransientError
from bot.cli import main
from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH
from knowledge.archive.archive import Archive
from tests.bot.web.pages.conftest import solved_thread
from tests.rigs.fake_github.faults import Fault

NAME = "example/trainer"
SECRET = "plum7orchard9"
LINK = "[run.log](https://github.com/user-attachments/files/1/run.log)"
PICTURE = (
    "![0b5e7c1d9a4f4e02](https://github.com/user-attachments/assets/0b5e7c1d-9a4f-4e02-8c3b-5d6e7f8a9b0c)"
)
KEY = "q7Lm2Xv9Rt4Kw0Zp8Bn1"


@pytest.fixture(autouse=True)
def file(monkeypatch):
    file = SimpleNamespace(downloads=0, is_there=True, failure=AttachmentError)

    def download(*_, **__):
        file.downloads += 1
        if not file.is_there:
            raise file.failure("not read")
        return f"DB_PASSWORD={SECRET}\n".encode()

    monkeypatch.setattr("bot.attachments.reading.download", download)
    return file


@pytest.fixture
def bare(logs):
    return logs.of(f"RuntimeError: CUDA out of memory in {SECRET}. Tried to allocate 2.00 GiB")


@pytest.fixture
def run(bot, monkeypatch):
    monkeypatch.setattr("bot.repository.sync.rounds.PAUSE_SECONDS", 0)

    def run(*arguments):
        result = CliRunner().invoke(main, arguments, env=bot.environ)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def stored(bot, *tables):
    with bot.engine.connect() as connection:
        rows = (connection.execute(sa.text(f"SELECT * FROM {table}")).all() for table in tables)
        return str([tuple(row) for some in rows for row in some])


def is_masked(text):
    return "[masked password]" in text and SECRET not in text


def archived(bot):
    return stored(bot, "threads", "search_profiles", "search_terms")


def test_the_reading_for_the_answer_masks_the_delivery(talk, bot, bare, file):
    talk.issue.edit(f"{bare}{LINK}")
    assert is_masked(talk.open().reply) and is_masked(stored(bot, "deliveries"))
    assert file.downloads == 1


def test_the_delivery_loses_it_although_the_comment_is_refused(talk, bot, github, bare):
    github.faults.add(Fault("POST .*/comments", status=422))
    talk.issue.edit(f"{bare}{LINK}")
    assert talk.open().status == "failed"
    assert is_masked(stored(bot, "deliveries"))


def test_the_delivery_loses_it_without_credentials(talk_with, start_bot, bare):
    talk = talk_with(bot := start_bot(TRAINMEDIC_GITHUB_TOKEN=""))
    talk.issue.edit(f"{bare}{LINK}")
    talk.open()
    assert is_masked(stored(bot, "deliveries"))


def test_the_delivery_loses_it_where_the_bot_keeps_quiet(talk, bot, bare):
    talk.issue.edit(f"{bare}{LINK}")
    talk.issue.add_comment(talk.maintainer, "I will look.")
    assert talk.open().status == "skipped"
    assert is_masked(stored(bot, "deliveries"))


@pytest.mark.parametrize("is_taken_over", [False, True])
def test_a_file_that_comes_later_takes_it_out_of_the_comment(talk, bot, bare, is_taken_over):
    talk.issue.edit(bare)
    assert SECRET in talk.open().reply
    if is_taken_over:
        talk.issue.add_comment(talk.maintainer, "I will look.")
    talk.say(LINK)
    assert is_masked(talk.own[0].body) and is_masked(stored(bot, "deliveries"))


@pytest.mark.parametrize("is_answered_first", [False, True])
def test_the_archive_lacks_it_whichever_job_is_first(talk, bot, run, bare, is_answered_first):
    talk.issue.edit(f"{bare}{LINK}")
    if is_answered_first:
        talk.open()
    run("sync", NAME)
    assert is_masked(archived(bot))
    if not is_answered_first:
        talk.open()
        run("sync", NAME)
    assert is_masked(archived(bot)) and is_masked(run("export"))


def test_a_webhooks_job_keeps_it_out_of_the_archive(start_bot, github, crash, deliver):
    bot = start_bot(TRAINMEDIC_REPOS="example")
    crash.edit(f"{crash.body}\n{LINK}")
    deliver(github.opened(crash), to=bot)
    deliver(github.commented(crash, crash.add_comment(User("bystander"), f"Rotate {SECRET}.")), to=bot)
    assert Archive(bot.engine).get(NAME, 1).thread.comments[-1].body == "Rotate [masked password]."


@pytest.mark.parametrize("is_in_one_round", [False, True])
@pytest.mark.parametrize(("body", "comment"), [(LINK, f"Try {SECRET}."), (f"Try {SECRET}.", LINK)])
def test_a_sync_masks_it_whichever_post_has_the_file(bot, crash, run, body, comment, is_in_one_round):
    crash.edit(body)
    if not is_in_one_round:
        run("sync", NAME)
    crash.add_comment(crash.user, comment)
    run("sync", NAME)
    assert is_masked(archived(bot))


def test_it_stays_masked_when_the_file_is_gone(bot, crash, run, bare, file):
    crash.edit(f"{bare}{LINK}")
    run("sync", NAME)
    file.is_there = False
    crash.edit(bare)
    crash.add_comment(crash.user, f"Is {SECRET} at fault?")
    run("sync", NAME, "--full")
    assert is_masked(archived(bot))


def test_only_a_full_sync_asks_again_for_a_file_that_was_refused(bot, crash, run, bare, file):
    crash.edit(f"{bare}{LINK}")
    file.is_there = False
    run("sync", NAME)
    file.is_there, file.downloads = True, 0
    crash.close()
    run("sync", NAME)
    assert file.downloads == 0
    run("sync", NAME, "--full")
    assert is_masked(archived(bot))


@pytest.mark.parametrize("is_in_comment", [False, True])
def test_later_syncs_ask_for_a_missed_file_until_it_comes(bot, crash, run, bare, file, is_in_comment):
    crash.edit(bare if is_in_comment else f"{bare}{LINK}")
    if is_in_comment:
        crash.add_comment(crash.user, LINK)
    # Later posts, so that no sync lists this thread again.
    for _ in range(3):
        crash.repository.open_issue("A question", "How?", crash.user).add_comment(crash.user, "Any news?")
    file.is_there, file.failure = False, TransientError
    run("sync", NAME)
    run("sync", NAME)
    assert SECRET in archived(bot)
    file.is_there, file.downloads = True, 0
    run("sync", NAME)
    assert is_masked(archived(bot))
    run("sync", NAME)
    assert file.downloads == 1


def test_a_missed_file_that_is_then_refused_is_given_up(crash, run, bare, file):
    crash.edit(f"{bare}{LINK}")
    file.is_there, file.failure = False, TransientError
    run("sync", NAME)
    file.failure, file.downloads = AttachmentError, 0
    run("sync", NAME)
    run("sync", NAME)
    assert file.downloads == 1


def test_a_sync_masks_it_in_a_thread_that_was_imported(bot, crash, run, bare, file, tmp_path):
    crash.edit(body := f"{bare}{LINK}")
    threads = tmp_path / "threads.jsonl"
    threads.write_text(json.dumps({"repo": NAME, "number": 1, "title": crash.title, "body": body}))
    run("import", str(threads))
    assert file.downloads == 0
    run("sync", NAME)
    assert is_masked(archived(bot))


def test_an_imported_thread_loses_it_before_a_comment_quotes_it(
    bot, repository, crash, outcome_of, store_threads
):
    repository.files[PATH] = b"cutoff = 0"
    store_threads(solved_thread(7, f"Crash with {SECRET}", NAME, body=f"{crash.body}\n{LINK}"))
    assert SECRET not in outcome_of(crash).reply
    assert is_masked(archived(bot))


@pytest.fixture
def screenshot(monkeypatch):
    """What tesseract makes of every picture: at first the key, with three characters misread."""
    screenshot = SimpleNamespace(text="DB_PASSWORD=q7Lm2Xv9Rt4KwOZpBBnl\nKeyError: 'labe1s'")
    monkeypatch.setattr("bot.attachments.reading.can_read_screenshots", lambda: True)
    monkeypatch.setattr("bot.attachments.reading.read_screenshot", lambda *_, **__: screenshot.text)
    return screenshot


def test_a_screenshot_names_a_secret_although_the_text_shows_the_error(talk, bot, bare, screenshot):
    talk.issue.edit(f"{bare.replace(SECRET, KEY)}{PICTURE}")
    reply = talk.open().reply
    assert "out of memory in [masked password]" in reply and "labe1s" not in reply
    assert KEY not in reply + stored(bot, "deliveries")


def test_a_sync_masks_what_a_screenshot_names_and_no_other_random_word(bot, crash, run, screenshot):
    commit = "9f2c41d07be8a35610cd7e94b2fa8063d15c7ea4"
    crash.edit(PICTURE)
    crash.add_comment(crash.user, f"Mended in {commit}, and {KEY} is revoked.")
    run("sync", NAME)
    [comment] = Archive(bot.engine).get(NAME, 1).thread.comments
    assert comment.body == f"Mended in {commit}, and [masked password] is revoked."


def test_a_sync_reads_no_screenshot_of_a_thread_without_a_random_word(crash, run, file, screenshot):
    crash.edit(f"It stops after the first epoch of resnet50_v2. {PICTURE}")
    run("sync", NAME)
    assert file.downloads == 0


def test_a_webhooks_job_masks_even_a_wordy_password_that_a_screenshot_names(
    start_bot, github, crash, deliver, screenshot
):
    bot, screenshot.text = start_bot(TRAINMEDIC_REPOS="example"), f"DB_PASSWORD={SECRET}"
    deliver(github.opened(crash), to=bot)
    deliver(github.commented(crash, crash.add_comment(crash.user, f"Is {SECRET} bad? {PICTURE}")), to=bot)
    assert is_masked(archived(bot))
