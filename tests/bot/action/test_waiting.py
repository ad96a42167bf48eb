from dataclasses import replace

import pytest

from bot.action.skipping import TAKEN_LABEL, WAITING_LABEL
from bot.action.waiting import WaitingIssues
from bot.demo.fake_github.tracker import User
from bot.reply.marker import purpose_of
from bot.repository.config.file import PATH
from tests.rigs.fake_github.faults import Fault

NIGHTLY = "schedule", {"schedule": "17 3 * * *"}


@pytest.fixture
def report(actions, repository, crash):
    def report(user=None):
        issue = repository.open_issue(crash.title, crash.body, user or User("someone"))
        actions.run(actions.opened(issue))
        return issue

    return report


@pytest.fixture
def let_an_hour_pass(actions, repository):
    def let_an_hour_pass():
        for comment in (
            comment
            for issue in repository.issues
            for comment in issue.comments
            if comment.user == actions.user
        ):
            comment.created_at = comment.updated_at = "2025-01-01T00:00:00Z"

    return let_an_hour_pass


def states(actions, issues):
    return [(len(actions.said(issue)), WAITING_LABEL in issue.labels) for issue in issues]


def test_a_capped_reply_is_labelled_and_posted_by_the_next_job_ahead_of_its_own(
    actions, repository, report, let_an_hour_pass
):
    repository.files[PATH] = b"replies_per_hour = 2"
    issues = [report() for _ in range(6)]
    assert states(actions, issues) == [(1, False)] * 2 + [(0, True)] * 4
    issues[2].close()
    let_an_hour_pass()
    issues.append(report())
    assert states(actions, issues[2:]) == [(0, False), (1, False), (1, False), (0, True), (0, True)]
    let_an_hour_pass()
    assert "posted" in actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0").summary
    assert states(actions, issues[5:]) == [(1, False)] * 2


def test_someone_over_their_own_cap_holds_up_nobody(actions, repository, report, let_an_hour_pass):
    repository.files[PATH] = b"replies_per_author_per_hour = 1"
    eager = User("eager")
    issues = [report(eager), report(eager), report()]
    assert states(actions, issues) == [(1, False), (0, True), (1, False)]
    let_an_hour_pass()
    report()
    assert states(actions, issues) == [(1, False)] * 3


def test_a_capped_command_waits_and_an_old_order_for_a_run_is_not_taken_with_it(
    actions, repository, report, maintainer, let_an_hour_pass
):
    repository.files[PATH] = b"replies_per_hour = 1"
    issue = report()
    assert "the reply waits" in actions.run(actions.commented(issue, User("asker"), "/medic help")).summary
    issue.add_comment(maintainer, "/medic repro")
    let_an_hour_pass()
    actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0")
    assert states(actions, [issue]) == [(2, False)]
    assert "/medic search" in actions.said(issue)[1]


def test_a_reply_that_another_job_has_claimed_is_left_to_it(actions, github, crash):
    crash.label(WAITING_LABEL, actions.user)
    github.faults.add(Fault("DELETE .*/labels/.*", 404, "Label does not exist"))
    actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0")
    assert actions.said(crash) == []


def test_a_job_that_ends_after_its_claim_drops_no_reply(actions, github, crash):
    crash.label(WAITING_LABEL, actions.user)
    github.faults.add(Fault("DELETE .*/labels/.*", lands="at once"))
    for _ in range(2):
        actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0")
    assert (actions.said(crash), crash.labels) == ([], [TAKEN_LABEL])
    crash.history = [replace(event, created_at="2025-01-01T00:00:00Z") for event in crash.history]
    actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0")
    assert (len(actions.said(crash)), crash.labels) == (1, [])


def test_what_waits_goes_by_the_labels_time_however_long_ago(actions, crash):
    old, held = (crash.add_comment(User("asker"), f"/medic {name}") for name in ("search", "help"))
    old.created_at = old.updated_at = "2024-06-01T00:00:00Z"
    crash.created_at = held.created_at = held.updated_at = "2025-01-01T00:00:00Z"
    crash.label(WAITING_LABEL, actions.user)
    crash.history = [replace(crash.history[0], created_at="2025-01-01T00:01:00Z")]
    actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0")
    assert list(map(purpose_of, actions.said(crash))) == ["diagnosis", f"command-{held.id}"]


def test_a_waiting_reply_that_fails_keeps_its_label(actions, github, crash):
    crash.label(WAITING_LABEL, actions.user)
    github.faults.add(Fault("POST .*/issues/1/comments", 422, "Validation Failed"))
    actions.run(NIGHTLY, code=1, TRAINMEDIC_RETRAIN="0")
    assert states(actions, [crash]) == [(0, True)]


def test_of_two_jobs_that_answer_at_once_the_issues_own_is_left(actions, crash, monkeypatch):
    crash.label(WAITING_LABEL, actions.user)
    drop_double = WaitingIssues.drop_double

    def after_the_other_job(*arguments):
        crash.add_comment(actions.user, "Its own job's.\n\n<!-- trainmedic:diagnosis -->")
        drop_double(*arguments)

    monkeypatch.setattr(WaitingIssues, "drop_double", after_the_other_job)
    actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0")
    assert [said.partition("\n")[0] for said in actions.said(crash)] == ["Its own job's."]


def test_a_preview_leaves_the_labels_alone(actions, github, repository, crash):
    crash.label(WAITING_LABEL, actions.user)
    repository.files[PATH] = b'mode = "preview"'
    actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0")
    assert all(request.startswith("GET") for request in github.requests)


def test_a_crash_that_gets_no_comment_does_not_wait(actions, github, repository, crash):
    repository.files[PATH] = b"cutoff = 1\nkind_labels = true"
    assert "nothing is likely to help" in actions.run(actions.opened(crash)).summary
    assert (actions.said(crash), crash.labels) == ([], ["crash:gpu-oom"])
    github.requests.clear()
    assert "### Issue" not in actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0").summary
    actions.run(actions.commented(crash, User("other"), "Any news?"))
    assert all(request.startswith("GET") for request in github.requests)
    crash.created_at = "2025-01-01T00:00:00Z"
    assert "### Issue" not in actions.run(actions.commented(crash, User("other"), "Any news?")).summary


def test_a_waiting_issue_on_which_nothing_passes_any_more_is_looked_at_once(actions, repository, crash):
    repository.files[PATH] = b"cutoff = 1"
    crash.label(WAITING_LABEL, actions.user)
    summaries = [actions.run(NIGHTLY, TRAINMEDIC_RETRAIN="0").summary for _ in range(2)]
    assert ["nothing is likely to help" in summary for summary in summaries] == [True, False]
    assert (actions.said(crash), crash.labels) == ([], [])
