import re
from datetime import datetime, timedelta

import pytest

from bot.action.log import harmless
from bot.demo.fake_github.tracker import User
from bot.times import timestamp
from tests.rigs.fake_github.faults import Fault


@pytest.fixture
def waits(monkeypatch):
    """Skips the waits between tries, and lists them."""
    waits = []
    monkeypatch.setattr("bot.action.retry_budget.RetryBudget.__init__.__defaults__", (waits.append,))
    return waits


def age(post, **time):
    post.created_at = post.updated_at = timestamp(datetime.fromisoformat(post.created_at) - timedelta(**time))


def test_two_processes_with_no_cache_answer_once(actions, crash):
    job = actions.start(actions.opened(crash))
    log = job.communicate(timeout=300)[0]
    assert job.returncode == 0, log
    assert "answered before" in actions.run(actions.opened(crash)).log
    [answer] = actions.said(crash)
    assert "Likely cause" in answer
    assert actions.token not in log


def test_a_forged_marker_does_not_pass_for_the_answer(actions, crash):
    crash.add_comment(User("stranger"), "Nothing to see.\n\n<!-- trainmedic:diagnosis -->")
    actions.run(actions.opened(crash))
    assert len(actions.said(crash)) == 1


def test_a_personal_token_answers_once_under_its_own_user(actions, github, crash):
    for _ in range(2):
        actions.run(actions.opened(crash), GITHUB_TOKEN=github.token)
    assert [comment.user for comment in crash.comments] == [github.token_user]


def test_a_mute_holds_with_no_cache(actions, github, crash):
    actions.run(actions.opened(crash))
    actions.run(actions.commented(crash, crash.user, "/medic mute"))
    before = actions.said(crash)
    crash.edit(
        f"{crash.body}\n```\nRuntimeError: DataLoader worker (pid 7) is killed by signal: Bus error.\n```"
    )
    actions.run(("issues", github.shapes.issue_event(crash, "edited")))
    assert actions.said(crash) == before


def test_an_edit_whose_job_was_dropped_is_heeded_by_the_next_job(actions, crash):
    actions.run(actions.opened(crash))
    crash.edit("```\nRuntimeError: DataLoader worker (pid 7) is killed by signal: Bus error.\n```")
    actions.run(actions.commented(crash, User("passer-by"), "Following."))
    assert "shared memory" in actions.said(crash)[0].lower()


def test_a_job_gives_the_first_answer_and_the_commands_of_dropped_jobs_once(actions, crash):
    crash.add_comment(crash.user, "/medic help")
    event = actions.commented(crash, User("passer-by"), "Following.")
    for _ in range(2):
        actions.run(event)
    answer, listing = actions.said(crash)
    assert "/medic search" in listing
    assert "Likely cause" in answer


def test_a_mute_whose_job_was_dropped_stops_the_first_answer(actions, crash):
    crash.add_comment(crash.user, "/medic mute")
    actions.run(actions.commented(crash, User("passer-by"), "Following."))
    assert not any("Likely cause" in said for said in actions.said(crash))


def test_a_command_that_got_only_a_reaction_is_not_run_again(actions, crash, maintainer):
    assert "issue_comment.created" in actions.run(actions.commented(crash, maintainer, "/medic mute")).summary
    assert "issue_comment.created" not in actions.run(actions.commented(crash, User("other"), "Hm.")).summary


def test_a_deleted_answer_is_not_given_again(actions, crash):
    actions.run(actions.opened(crash))
    crash.comments.clear()
    actions.run(actions.commented(crash, User("passer-by"), "Following."))
    assert actions.said(crash) == []


def test_neither_the_backlog_nor_a_stale_or_edited_command_is_answered(actions, crash, maintainer):
    age(crash, hours=3)
    age(crash.add_comment(maintainer, "/medic help"), hours=2)
    age(edited := crash.add_comment(maintainer, "Thanks."), minutes=1)
    crash.edit_comment(edited, "/medic help")
    actions.run(actions.commented(crash, User("passer-by"), "Following."))
    assert actions.said(crash) == []


@pytest.mark.parametrize("lands", ["never", "at once"])
def test_a_502_to_the_write_ends_in_one_comment(actions, github, crash, lands):
    fault = github.faults.add(Fault("POST .*/comments", lands=lands))
    actions.run(actions.opened(crash))
    assert fault.struck.is_set()
    assert len(actions.said(crash)) == 1


def test_a_job_gives_up_on_a_github_that_stays_down(actions, github, crash, waits):
    github.faults.add(Fault(".*", times=1000))
    assert "502" in actions.run(actions.opened(crash), code=1).log
    assert 0 < sum(waits) <= 180


def test_a_job_does_not_sit_out_a_long_rate_limit(actions, github, crash, waits):
    github.faults.add(Fault("POST .*/comments", 429, headers={"Retry-After": "3000"}))
    assert "failed" in actions.run(actions.opened(crash), code=1).summary
    assert sum(waits) < 180


def test_a_missing_permission_is_named(actions, github, crash):
    github.faults.add(Fault("POST .*/comments", 403, "Resource not accessible by integration"))
    assert "`issues: write`" in actions.run(actions.opened(crash), code=1).log


def test_a_preview_goes_to_the_summary(actions, github, crash):
    assert "Likely cause" in actions.run(actions.opened(crash), TRAINMEDIC_PREVIEW="true").summary
    assert all(request.startswith("GET") for request in github.requests)


def test_what_reaches_the_log_is_no_workflow_command(actions, crash, monkeypatch):
    def fail(*_):
        raise ValueError(f"x\n::add-mask::x\r  ::error::y ##[error]z \x1b[2J {actions.token}")

    monkeypatch.setattr("bot.issues.routing.Router.handle", fail)
    job = actions.run(actions.opened(crash), code=1)
    assert "add-mask" in job.log
    assert not re.search(rf"::|##\[|\x1b|{actions.token}", job.log + job.summary)


def test_a_run_of_colons_leaves_no_pair():
    assert harmless(":::error:::\u2028#\0#[x]") == ": : :error: : :\n## [x]"


@pytest.mark.parametrize(
    ("payload", "variables", "said"),
    [
        ({}, {"GITHUB_TOKEN": ""}, "GITHUB_TOKEN is not set"),
        ({}, {"GITHUB_EVENT_NAME": ""}, "GITHUB_EVENT_NAME is not set"),
        ({}, {"GITHUB_EVENT_PATH": "/no/event.json"}, "cannot read the event file"),
        ([], {}, "does not hold a JSON object"),
        ({"action": "opened"}, {}, "is not that of `issues`"),
        ({}, {"GITHUB_REPOSITORY": "../x/y"}, "OWNER/REPO"),
        ({}, {"TRAINMEDIC_ACTION_RUNS": "junk"}, "`runs` cannot be read"),
    ],
)
def test_bad_input_is_refused_with_its_cause(actions, github, payload, variables, said):
    assert said in actions.run(("issues", payload), code=2, **variables).log
    assert github.requests == []


def test_other_events_and_pull_requests_cost_no_request(actions, github, crash):
    crash.is_pull_request = True
    for event in (("push", {}), actions.commented(crash, crash.user, "/medic help")):
        assert "does not act on this event" in actions.run(event).log
    assert github.requests == []


def test_the_settings_of_a_server_on_the_same_machine_are_left_alone(actions, crash, tmp_path):
    database = tmp_path / "server.db"
    actions.run(
        actions.opened(crash), TRAINMEDIC_DATABASE_URL=f"sqlite:///{database}", TRAINMEDIC_REPOS="other"
    )
    assert len(actions.said(crash)) == 1
    assert not database.exists()


@pytest.mark.parametrize("status", [403, 404])
def test_the_job_of_a_deletion_does_not_post_it_again_even_without_reactions(actions, github, crash, status):
    github.faults.add(Fault(r"\w+ .*/(reactions|issues/comments)", status, "No", times=1000))
    crash.add_comment(crash.user, "/medic help").react(User("onlooker"), "+1")
    crash.add_comment(User("other"), "Same error:\n```\nModuleNotFoundError: No module named 'einops'\n```")
    actions.run(actions.opened(crash))
    own = [comment for comment in crash.comments if comment.user == actions.user]
    assert len(own) == 3
    for comment in own:
        crash.comments.remove(comment)
        actions.run(("issue_comment", github.shapes.comment_event(crash, comment, "deleted")))
        assert len(actions.said(crash)) == 2
        crash.comments.append(comment)
