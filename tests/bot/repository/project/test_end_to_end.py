"""Each thing that the project tells the bot, through the webhook, beside a near miss."""

import re
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from bot.demo.fake_github.tracker import User, tick
from bot.repository.config.file import PATH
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
    from transformers import SlidingWindowCache
ImportError: cannot import name 'SlidingWindowCache' from 'transformers'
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
def configure(project, history, repository):
    return lambda text: history.commit(repository, "Set up the bot", {PATH: text.encode()})


@pytest.fixture
def reply_to(project, repository, outcome_of):
    def reply_to(body):
        issue = repository.open_issue("Training crashes", body, User("reporter"))
        outcome = outcome_of(issue)
        assert (outcome.status, outcome.warnings) == ("posted", ())
        return issue.comments[0].body

    return reply_to


@pytest.fixture
def all_said_to(configure, reply_to):
    """With no cut-off, so that a low chance cannot hide what should not have been proposed."""
    configure("cutoff = 0")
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


def test_a_library_file_of_the_same_name_is_not_linked(all_said_to, crash_of):
    traceback = crash_of(CURRENT, "--average")
    elsewhere = traceback.replace("/srv/copy/tinytrain/", "/env/lib/python3.11/site-packages/otherlib/")
    assert "tinytrain/loop.py" in all_said_to(report(traceback))
    assert "tinytrain/loop.py" not in all_said_to(report(elsewhere))


def test_a_line_that_is_gone_is_a_reason_to_update(all_said_to, crash_of, history, repository):
    body = report(crash_of(FIRST, "--average"))
    assert "code that has changed" not in all_said_to(body)
    loop = SECOND["tinytrain/loop.py"].replace('running_total / state["step"]', 'state.get("mean")')
    history.commit(repository, "Tidy up", encoded({"tinytrain/loop.py": loop}))
    assert "code that has changed" in all_said_to(body)


def test_a_merged_fix_makes_updating_the_first_step(reply_to, crash_of, project):
    first = steps(reply_to(report(crash_of(FIRST, "--resume"), "tinytrain==1.0.0")))[0]
    assert first.startswith("Update to `v1.1.0` or later (you have `1.0.0`)")
    assert f"/example/trainer/pull/{project.pull}" in first


def test_a_release_note_is_a_fix_too(reply_to, crash_of):
    reply = reply_to(report(crash_of(FIRST, warmup_steps=0), "tinytrain 1.0.0"))
    update = steps(reply)[0]
    assert update.startswith("Update to `v1.1.0`")
    assert "/releases/tag/v1.1.0)" in update
    assert "what the divisor counts" in reply


def test_a_fix_that_the_reporter_has_is_not_offered(all_said_to, crash_of):
    assert "like the fix" not in all_said_to(report(crash_of(CURRENT, warmup_steps=0), "tinytrain 1.1.0"))


def test_a_pull_request_that_was_not_merged_is_no_fix(all_said_to, crash_of):
    assert "like the fix" not in all_said_to(report(crash_of(FIRST, "--average"), "tinytrain==1.0.0"))


def test_a_version_outside_the_requirements_leads_the_checklist(reply_to):
    first = steps(reply_to(report(IMPORT_ERROR, "transformers==4.31.0")))[0]
    assert re.search(r'`pip install "transformers(>=4.40,<5|<5,>=4.40)"`', first)
    assert "`transformers 4.31.0`" in first


def test_it_also_goes_before_what_the_releases_show(reply_to):
    traceback = IMPORT_ERROR.replace("SlidingWindowCache", "EncoderDecoderCache")
    reply = reply_to(report(traceback, "transformers==4.31.0\npeft==0.14.0"))
    assert "since 4.43" not in reply
    assert "You have `transformers 4.31.0`" in steps(reply)[0]


def test_a_version_inside_them_is_not_mentioned(all_said_to):
    assert "asks for" not in all_said_to(report(IMPORT_ERROR, "transformers==4.41.0"))


def test_a_version_does_not_lead_where_it_explains_nothing(all_said_to):
    assert "transformers" not in all_said_to(f"{OUT_OF_MEMORY}\ntransformers==4.31.0")


def test_the_known_good_set_counts_too(reply_to, configure):
    configure('[known_good]\ntransformers = ">=4.44"')
    assert "known to work with `>=4.44`" in steps(reply_to(report(IMPORT_ERROR, "transformers==4.41.0")))[0]


def test_a_name_that_has_moved_leads_the_checklist(reply_to):
    traceback = IMPORT_ERROR.replace("transformers", "tinytrain").replace(
        "SlidingWindowCache", "warmup_factor"
    )
    first = steps(reply_to(report(traceback)))[0]
    assert first.startswith("Use `from tinytrain.schedule import warmup_factor`")


def test_the_docs_section_about_the_error_is_linked(reply_to, crash_of, project):
    reply = reply_to(report(crash_of(CURRENT, min_count=99)))
    assert f"/blob/{project.head}/README.md#the-vocabulary-is-empty)" in reply


def test_docs_that_only_share_the_topic_are_not(all_said_to):
    assert "README" not in all_said_to(OUT_OF_MEMORY)


def test_a_setting_on_the_failing_line_is_not_a_bug_of_ours(all_said_to, crash_of):
    config = f"```yaml\n{config_with(warmup_steps=0)}```"
    assert OURS not in all_said_to(report(crash_of(CURRENT, warmup_steps=0), config, "tinytrain==1.1.0"))


def test_a_slip_in_current_code_goes_to_a_maintainer(reply_to, crash_of, configure, repository):
    configure('ours_label = "triage"')
    reply = reply_to(report(crash_of(CURRENT, "--average"), "tinytrain==1.1.0"))
    assert OURS in reply
    assert steps(reply) == []
    assert repository.issues[-1].labels == ["triage"]


@pytest.mark.parametrize(("flags", "labels"), [(["--average"], ["triage"]), (["--resume"], [])])
def test_the_label_needs_no_comment(crash_of, configure, repository, outcome_of, flags, labels):
    configure('ours_label = "triage"\ncutoff = 1')
    issue = repository.open_issue("Training crashes", report(crash_of(FIRST, *flags)), User("reporter"))
    assert outcome_of(issue).status == "skipped"
    assert (issue.comments, issue.labels) == ([], labels)


@pytest.mark.parametrize("more", ["tinytrain==1.0.0", "I modified the averaging to use my own weights."])
def test_it_is_not_called_ours_when_the_report_may_explain_it(all_said_to, crash_of, more):
    reply = all_said_to(report(crash_of(CURRENT, "--average"), more))
    assert OURS not in reply
    assert steps(reply)


def test_a_deliberate_error_is_not_ours(all_said_to, crash_of):
    assert OURS not in all_said_to(report(crash_of(CURRENT, min_count=99)))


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
def test_few_reporters_or_an_old_error_are_not(all_said_to, archive_reports, reports):
    assert "regression" not in all_said_to(archive_reports(*((who, days_ago(days)) for who, days in reports)))


def test_a_reply_with_everything_to_say_fits_one_screen(all_said_to, crash_of):
    config = config_with(min_count=99, batch_size=1, epochs=3, dropout=0.5)
    versions = "tinytrain==1.0.0\ntransformers==4.31.0\nnumpy==1.19.0"
    reply = all_said_to(report(crash_of(FIRST, min_count=99), f"```yaml\n{config}```", versions))
    assert "README.md#" in reply
    assert len(re.sub(r"\]\(http\S*?\)|<!--.*", "", reply)) < 1900
    assert len(steps(reply)) <= 3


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
