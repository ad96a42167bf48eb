import os
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from bot.action.skipping import TAKEN_LABEL, WAITING_LABEL
from bot.demo.fake_github.tracker import User
from bot.times import timestamp

OTHER = User("passer-by")


@pytest.fixture
def is_skipped(actions):
    def is_skipped(event, **variables):
        """With -S, Python sees none of the installed libraries."""
        environ = os.environ | actions.environ(event) | {"GITHUB_TOKEN": actions.token} | variables
        command = [sys.executable, "-E", "-S", "-m", "bot.action.skipping"]
        done = subprocess.run(command, cwd=Path(__file__).parents[3], env=environ, check=True)
        return actions.result(environ, done.returncode, "").outputs == {"skip": "true"}

    return is_skipped


@pytest.fixture
def quiet(crash):
    """An issue on which nothing has happened for hours."""
    crash.created_at = timestamp(datetime.fromisoformat(crash.created_at) - timedelta(hours=3))
    return crash


def test_other_events_and_pull_requests_are_skipped(actions, github, crash, is_skipped):
    assert is_skipped(("push", {}))
    assert is_skipped(("issues", github.shapes.issue_event(crash, "labeled")))
    crash.is_pull_request = True
    assert is_skipped(actions.commented(crash, crash.user, "/medic help"))


def test_reports_edits_deletions_and_upkeep_are_not(actions, github, crash, is_skipped):
    deleted = github.shapes.comment_event(crash, crash.add_comment(OTHER, "+1"), "deleted")
    events = [actions.opened(crash), ("issues", github.shapes.issue_event(crash, "edited"))]
    events += [("issue_comment", deleted), ("schedule", {}), ("workflow_dispatch", {})]
    assert not any(map(is_skipped, events))


@pytest.mark.parametrize(
    ("by_reporter", "text", "state", "expected"),
    [
        (True, "Thanks, I will try that!", "open", True),
        (True, "It is an A100.", "open", False),
        (True, "It is an A100.", "closed", True),
        (False, "+1", "open", True),
        (False, "That error comes from the loader.", "open", True),
        (False, "Same error here: RuntimeError: CUDA out of memory", "open", False),
        (False, "/Medic help", "closed", False),
    ],
)
def test_a_comment_is_skipped_when_the_handlers_have_no_task(
    actions, quiet, is_skipped, by_reporter, text, state, expected
):
    quiet.state = state
    event = actions.commented(quiet, quiet.user if by_reporter else OTHER, text)
    assert is_skipped(event) is expected
    assert ("issue_comment.created skipped" in actions.run(event).log) is expected


def test_thanks_on_a_new_issue_may_stand_for_its_dropped_job(actions, crash, is_skipped):
    assert not is_skipped(actions.commented(crash, crash.user, "Thanks!"))
    assert is_skipped(actions.commented(crash, OTHER, "+1"))


def test_thanks_after_a_command_may_stand_for_its_dropped_job(actions, quiet, is_skipped):
    quiet.add_comment(OTHER, "/medic help")
    assert not is_skipped(actions.commented(quiet, quiet.user, "Thanks!"))


def test_in_doubt_nothing_is_skipped(actions, quiet, is_skipped):
    assert not is_skipped(("issues", {"action": "opened"}))
    assert not is_skipped(actions.commented(quiet, quiet.user, "Thanks!"), GITHUB_TOKEN="refused")


@pytest.mark.parametrize("label", [WAITING_LABEL, TAKEN_LABEL])
def test_no_job_is_skipped_while_a_reply_waits_for_one(actions, repository, quiet, is_skipped, label):
    repository.open_issue("Another crash", quiet.body, OTHER).label(label, OTHER)
    assert not is_skipped(actions.commented(quiet, quiet.user, "Any updates?"))
