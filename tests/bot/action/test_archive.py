import gzip
import sqlite3
from contextlib import closing

import pytest
from markdown_it import MarkdownIt

from bot.action.cache import FILE_NAME
from bot.action.summary import MOST_BYTES, write_summary
from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH
from knowledge.markdown import fenced
from tests.rigs.fake_github.faults import Fault

NIGHTLY = "schedule", {"schedule": "17 3 * * *"}
MANUAL = "workflow_dispatch", {}


def cached(actions, query):
    copy = actions.folder / "copy.db"
    copy.write_bytes(gzip.decompress((actions.cache / FILE_NAME).read_bytes()))
    with closing(sqlite3.connect(copy)) as database:
        return database.execute(query).fetchone()[0]


@pytest.fixture
def solved(crash, maintainer):
    crash.add_comment(maintainer, "Set `--accumulate 4` and halve the batch size.", "MEMBER")
    crash.add_comment(crash.user, "Thanks, that fixed it!")
    crash.close()
    return crash


def test_an_answer_links_a_thread_that_the_nightly_job_cached(actions, github, repository, solved):
    nightly = actions.run(NIGHTLY, "--cache", actions.cache)
    assert nightly.outputs == {"archive-changed": "true"}
    assert "training for example/trainer" in nightly.log
    again = repository.open_issue(solved.title, solved.body, User("another"))
    actions.run(actions.opened(again), "--cache", actions.cache)
    assert "--accumulate 4" in actions.said(again)[0]


def test_an_issues_job_leaves_the_cache_alone_which_it_could_not_write(actions, crash):
    job = actions.run(actions.opened(crash), "--cache", actions.cache)
    assert (len(actions.said(crash)), job.outputs, actions.cache.exists()) == (1, {}, False)


def test_the_archive_lacks_a_secret_that_only_an_attached_file_names(actions, crash, monkeypatch):
    secret, link = "plum7Orchard9", "https://github.com/user-attachments/files/1/run.log"
    monkeypatch.setattr("bot.attachments.reading.download", lambda *_, **__: f"DB_PASS={secret}".encode())
    crash.edit(f"{crash.body}\nIt refuses {secret}: {link}")
    actions.run(NIGHTLY, "--cache", actions.cache)
    content = gzip.decompress((actions.cache / FILE_NAME).read_bytes()).lower()
    assert b"it refuses [masked password]" in content and secret.lower().encode() not in content


def test_the_archive_holds_no_token_or_event(actions, crash):
    crash.label("medic:waiting", actions.user)
    actions.run(NIGHTLY, "--cache", actions.cache)
    assert len(actions.said(crash)) == 1
    assert [file.name for file in actions.cache.iterdir()] == [FILE_NAME]
    content = gzip.decompress((actions.cache / FILE_NAME).read_bytes())
    assert crash.title.encode() in content
    assert actions.token.encode() not in content
    assert b"issues.opened" not in content
    assert cached(actions, "SELECT count(*) FROM posts") == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:-8] + bytes(8),
        lambda data: gzip.compress(b"not a database" * 100),
    ],
    ids=["cut", "wrong checksum", "other content"],
)
def test_a_damaged_cache_still_answers_and_is_replaced(actions, crash, damage):
    actions.run(NIGHTLY, "--cache", actions.cache, TRAINMEDIC_RETRAIN="0")
    file = actions.cache / FILE_NAME
    file.write_bytes(damage(file.read_bytes()))
    assert "starts without one" in actions.run(actions.opened(crash), "--cache", actions.cache).log
    assert len(actions.said(crash)) == 1
    actions.run(NIGHTLY, "--cache", actions.cache, TRAINMEDIC_RETRAIN="0")
    assert cached(actions, "SELECT count(*) FROM threads") == 1


def test_a_spent_budget_leaves_the_rest_to_the_next_job(actions, repository, monkeypatch):
    monkeypatch.setattr("bot.action.refreshing.MOST_STEPS", 1)
    for number in range(120):
        repository.open_issue(f"Question {number}", "How?", User("asker"))
    for count in (100, 120):
        assert "budget is spent" in actions.run(NIGHTLY, "--cache", actions.cache).log
        assert cached(actions, "SELECT count(*) FROM threads") == count


def test_the_last_half_of_the_hourly_requests_is_left_for_answers(actions, github, crash):
    github.rate_limit.limit, github.rate_limit.used = 1000, 500
    assert actions.run(NIGHTLY, "--cache", actions.cache).outputs == {}


def test_a_failed_refresh_does_not_fail_the_job(actions, github, crash):
    github.faults.add(Fault(r"GET /repos/example/trainer/issues/comments", times=100))
    assert "not brought up to date" in actions.run(NIGHTLY, "--cache", actions.cache).log


def test_the_nightly_reading_removes_a_deleted_issue(actions, repository, crash, monkeypatch):
    repository.open_issue("Question", "How?", User("asker"))
    monkeypatch.setattr("bot.action.refreshing.is_sunday", lambda: False)
    actions.run(NIGHTLY, "--cache", actions.cache, TRAINMEDIC_RETRAIN="0")
    crash.deleted = True
    actions.run(NIGHTLY, "--cache", actions.cache, TRAINMEDIC_RETRAIN="0")
    assert cached(actions, "SELECT group_concat(number) FROM threads") == "2"


def test_the_nightly_job_keeps_the_config_and_only_maintainers_corrections(
    actions, repository, crash, maintainer
):
    repository.files[PATH] = b'footer = "Ask in our forum."'
    crash.add_comment(maintainer, "/medic kind code")
    crash.add_comment(User("stranger"), "/medic kind none", "MEMBER")
    actions.run(NIGHTLY, "--cache", actions.cache)
    assert cached(actions, "SELECT group_concat(kind) FROM corrections") == "code"
    repository.files[PATH] = b"footer = "
    again = repository.open_issue(crash.title, crash.body, User("another"))
    actions.run(actions.opened(again), "--cache", actions.cache)
    assert "Ask in our forum." in actions.said(again)[0]


def test_a_manual_run_replays_into_the_summary_and_posts_nothing(actions, github, repository, solved):
    markup = "``` <img src=//evil.test> [link](//evil.test)\n# evil"
    repository.open_issue(markup, solved.body.replace("GPU 0", markup.replace("\n", " ")), User("stranger"))
    repository.open_issue("Add a dark theme", "It would be nice.", User("asker"))
    summary = actions.run(MANUAL).summary
    assert "Of 3 issues the bot would have answered 2" in summary
    assert summary.index("Issue 3: silent") < summary.index("Issue 1: reply")
    assert all(request.startswith("GET") for request in github.requests)
    blocks = MarkdownIt().parse(summary)
    assert {
        part.type for b in blocks for part in b.children or [b] if "evil" in f"{part.content}{part.attrs}"
    } == {"fence"}


def test_a_replay_of_an_empty_tracker_says_so(actions):
    assert "Of 0 issues" in actions.run(MANUAL).summary


def test_a_summary_stays_within_its_limit_in_whole_sections(tmp_path):
    write_summary(file := tmp_path / "summary", [fenced("é" * 50_000)] * 15)
    assert file.stat().st_size <= MOST_BYTES
    assert file.read_text().count("```text") == 10
    assert file.read_text().endswith("```\n\n5 more did not fit in the 1 MiB of a summary.\n")


def test_another_tracker_that_refuses_does_not_keep_the_own_one_from_being_read(
    actions, github, repository, solved
):
    github.add_repository("other/lib")
    repository.files[PATH] = b'also_search = ["other/lib"]'
    github.faults.add(Fault("GET /repos/other/lib$", status=403, times=100))
    nightly = actions.run(NIGHTLY, "--cache", actions.cache)
    assert "other/lib is not read" in nightly.log
    assert cached(actions, "SELECT count(*) FROM threads") == 1
