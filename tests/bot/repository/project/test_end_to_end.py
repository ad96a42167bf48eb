"""Each thing that the project tells the bot, through the webhook, beside a near miss."""

import re
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from bot.demo.fake_github.tracker import User, tick
from bot.reply.comment import SCREEN
from knowledge.archive.archive import Archive
from knowledge.threads import Thread
from tests.bot.conftest import OUT_OF_MEMORY
from tests.bot.repository.project.tinytrain import (
    CURRENT,
    FIRST,
    SECOND,
    config_with,
    encoded,
    report,
    traceback_of,
)

OURS = "a maintainer needs to look"
IMPORT_ERROR = """Traceback (most recent call last):
  File "train.py", line 3, in <module>
    from transformers import EncoderDecoderCache
ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'
"""


@pytest.fixture
def history(github):
    return github.api.commits.history


@pytest.fixture
def project(repository, history):
    history.commit(repository, "Add the trainer", encoded(FIRST))
    history.release(repository, "v1.0.0", "The first release.")
    history.close_pull(repository, "Fix the NameError for running_total")
    pull = history.close_pull(
        repository, "Fix resuming", "It failed with `KeyError: 'last_epoch'`.", encoded(SECOND)
    )
    history.release(repository, "v1.1.0", "## Fixed\n- A ZeroDivisionError in `warmup_factor` (#7)\n- A typo")
    return SimpleNamespace(pull=pull, head=history.head(repository))


@pytest.fixture
def reply_to(project, repository, outcome_of):
    def reply_to(body, login="reporter"):
        issue = repository.open_issue("Training crashes", body, User(login))
        outcome = outcome_of(issue)
        assert (outcome.status, outcome.warnings) == ("posted", ())
        return issue.comments[0].body

    return reply_to


@pytest.fixture
def crash_of(tmp_path):
    return lambda files, *flags, **changes: traceback_of(tmp_path / "copy", files, *flags, **changes)


def steps(reply):
    return re.findall(r"^- \[ \] (.*)", reply, re.MULTILINE)


def test_the_failing_line_is_linked_where_it_stands_now(reply_to, crash_of, project, github):
    traceback = crash_of(FIRST, "--average")
    assert 'loop.py", line 20' in traceback
    windows = traceback.replace("/srv/copy/tinytrain/", "C:\\env\\Lib\\site-packages\\tinytrain\\")
    permalink = f"{github.shapes.origin}/example/trainer/blob/{project.head}/tinytrain/loop.py#L22"
    assert f"[`tinytrain/loop.py:22`]({permalink})" in reply_to(report(windows))


def test_a_library_file_of_the_same_name_is_not_linked(reply_to):
    traceback = """Traceback (most recent call last):
  File "/env/lib/python3.11/site-packages/otherlib/loop.py", line 16, in advance
    self.optimizer.step()
AttributeError: 'NoneType' object has no attribute 'step'
"""
    assert "/blob/" not in reply_to(report(traceback))


def test_a_line_that_is_gone_means_an_old_or_modified_copy(reply_to, crash_of):
    assert "either older or modified" in reply_to(report(crash_of(FIRST, "--resume")))
    assert "older or modified" not in reply_to(report(crash_of(FIRST, "--average")))


def test_a_merged_fix_makes_updating_the_first_step(reply_to, crash_of, project):
    first = steps(reply_to(report(crash_of(FIRST, "--resume"), "tinytrain==1.0.0")))[0]
    assert first.startswith("Update to `v1.1.0` or later (you have `1.0.0`)")
    assert f"/example/trainer/pull/{project.pull}" in first


def test_a_release_note_is_a_fix_too(reply_to, crash_of):
    first = steps(reply_to(report(crash_of(FIRST, warmup_steps=0), "tinytrain 1.0.0")))[0]
    assert first.startswith("Update to `v1.1.0`")
    assert "/releases/tag/v1.1.0)" in first


def test_a_fix_that_the_reporter_has_is_not_offered(reply_to, crash_of):
    reply = reply_to(report(crash_of(CURRENT, warmup_steps=0), "tinytrain 1.1.0"))
    assert "like the fix" not in reply
    assert "older version" not in reply


def test_a_pull_request_that_was_not_merged_is_no_fix(reply_to, crash_of):
    reply = reply_to(report(crash_of(FIRST, "--average"), "tinytrain==1.0.0"))
    assert "like the fix" not in reply
    assert "You have an older version, `tinytrain 1.0.0`" in reply


def test_a_version_outside_the_requirements_leads_the_checklist(reply_to):
    first = steps(reply_to(report(IMPORT_ERROR, "transformers==4.31.0")))[0]
    assert re.search(r'`pip install "transformers(>=4.40,<5|<5,>=4.40)"`', first)
    assert "`transformers 4.31.0`" in first


def test_a_version_inside_them_is_not_mentioned(reply_to):
    assert "asks for" not in reply_to(report(IMPORT_ERROR, "transformers==4.41.0"))


def test_a_version_does_not_lead_where_it_explains_nothing(reply_to):
    assert "transformers" not in reply_to(f"{OUT_OF_MEMORY}\ntransformers==4.31.0")


def test_the_known_good_set_counts_too(reply_to, history, repository):
    config = b'[known_good]\ntransformers = ">=4.44"\n'
    history.commit(repository, "Name what works", {".github/trainmedic.toml": config})
    assert "known to work with `>=4.44`" in steps(reply_to(report(IMPORT_ERROR, "transformers==4.41.0")))[0]


def test_the_docs_section_about_the_error_is_linked(reply_to, crash_of, project):
    reply = reply_to(report(crash_of(CURRENT, min_count=99)))
    assert f"/blob/{project.head}/README.md#the-vocabulary-is-empty)" in reply


def test_docs_that_only_share_the_topic_are_not(reply_to):
    assert "README" not in reply_to(OUT_OF_MEMORY)


def test_the_changes_to_an_example_config_are_shown(reply_to):
    reply = reply_to(f"{OUT_OF_MEMORY}\n```yaml\n{config_with(batch_size=512, learning_rate='1e-3')}```")
    assert re.search(r"differs from \[`configs/base.yaml`\]\S+ in `batch_size=512` \(there `32`\)\.", reply)


def test_an_unrelated_config_is_not_compared(reply_to):
    other = "batch_size: 512\nimg_size: 640\nanchors: 3\nmosaic: 1.0\nmixup: 0.2\niou_t: 0.2\ndegrees: 10\n"
    assert "differs from" not in reply_to(f"{OUT_OF_MEMORY}\n```yaml\n{other}```")


def test_a_setting_on_the_failing_line_is_shown_with_its_value(reply_to, crash_of):
    reply = reply_to(report(crash_of(CURRENT, warmup_steps=0), f"```yaml\n{config_with(warmup_steps=0)}```"))
    assert "where you have `warmup_steps=0`" in reply
    assert OURS not in reply


def test_a_slip_in_current_code_goes_to_a_maintainer(reply_to, crash_of, history, repository):
    history.commit(repository, "Label our bugs", {".github/trainmedic.toml": b'ours_label = "triage"'})
    reply = reply_to(report(crash_of(CURRENT, "--average"), "tinytrain==1.1.0"))
    assert OURS in reply
    assert steps(reply) == []
    assert "please add the exact command that you ran." in reply
    assert repository.issues[-1].labels == ["triage"]


@pytest.mark.parametrize("more", ["tinytrain==1.0.0", "I modified the averaging to use my own weights."])
def test_it_is_not_called_ours_when_the_report_may_explain_it(reply_to, crash_of, more):
    reply = reply_to(report(crash_of(CURRENT, "--average"), more))
    assert OURS not in reply
    assert steps(reply)


def test_a_deliberate_error_is_not_ours(reply_to, crash_of):
    assert OURS not in reply_to(report(crash_of(CURRENT, min_count=99)))


@pytest.fixture
def archive_reports(bot, crash_of):
    def archive_reports(*reports):
        body = report(crash_of(CURRENT, "--average"))
        Archive(bot.engine).save(
            Thread(
                f"https://github.com/example/trainer/issues/{n}",
                "example/trainer",
                n,
                "Crash",
                body,
                author=who,
                created_at=when,
            )
            for n, (who, when) in enumerate(reports, 100)
        )
        return body

    return archive_reports


def days_ago(days):
    return f"{datetime.fromisoformat(tick()) - timedelta(days=days):%Y-%m-%dT%H:%M:%SZ}"


def test_several_reporters_of_a_new_error_are_a_likely_regression(reply_to, archive_reports, project):
    reply = reply_to(archive_reports(("first", days_ago(3)), ("second", days_ago(1))))
    assert "**Likely a regression:** 2 other people" in reply
    assert "https://redirect.github.com/example/trainer/issues/100" in reply
    assert re.findall(r"/commit/\w+\) `([^`]+)`", reply) == [
        f"Merge pull request #{project.pull}",
        "Add the trainer",
    ]


@pytest.mark.parametrize(
    "reports",
    [
        [("first", 3), ("first", 1)],
        [("first", 3), ("reporter", 1)],
        [("first", 3), (None, 1)],
        [("first", 3), ("second", 1), ("third", 200)],
    ],
)
def test_few_reporters_or_an_old_error_are_not(reply_to, archive_reports, reports):
    assert "regression" not in reply_to(archive_reports(*((who, days_ago(days)) for who, days in reports)))


def test_a_reply_with_everything_to_say_fits_one_screen(reply_to, crash_of):
    config = config_with(min_count=99, batch_size=1, epochs=3, dropout=0.5)
    versions = "tinytrain==1.0.0\ntransformers==4.31.0\nnumpy==1.19.0"
    reply = reply_to(report(crash_of(FIRST, min_count=99), f"```yaml\n{config}```", versions))
    assert "README.md#" in reply
    assert len(re.sub(r"\]\(http\S*?\)|<!--.*", "", reply)) < SCREEN
    assert len(steps(reply)) <= 5


def test_files_are_downloaded_once_for_each_commit(reply_to, crash_of, github, history, repository):
    def downloads():
        return sum("/tarball/" in request for request in github.requests)

    body = report(crash_of(CURRENT, "--average"))
    assert "loop.py:22" in reply_to(body)
    assert "loop.py:22" in reply_to(body)
    assert downloads() == 1
    history.commit(
        repository, "Add a note", encoded({"tinytrain/loop.py": "# A note.\n" + SECOND["tinytrain/loop.py"]})
    )
    assert "loop.py:23" in reply_to(body)
    assert downloads() == 2


def test_a_question_downloads_nothing(project, repository, outcome_of, github):
    outcome_of(repository.open_issue("Add AdamW?", "Could you add support for AdamW?", User("reporter")))
    assert not any("/commits" in request for request in github.requests)
