import pytest

from bot.demo.fake_github.tracker import User
from tests.rigs.fake_github.faults import Fault


def test_a_crash_report_gets_one_comment_that_quotes_its_error(github, crash, outcome_of):
    outcome = outcome_of(crash)
    [comment] = crash.comments
    assert (outcome.status, outcome.kind, comment.user) == ("posted", "gpu-oom", github.token_user)
    assert "CUDA out of memory. Tried to allocate 2.00 GiB" in comment.body
    assert comment.body == f"{outcome.reply.rstrip()}\n\n<!-- trainmedic:diagnosis -->"


def test_a_feature_request_gets_silence(repository, outcome_of):
    issue = repository.open_issue(
        "Feature request: a cosine schedule",
        "Would you accept a pull request that adds one?",
        User("reporter"),
    )
    assert (outcome_of(issue).reason, issue.comments) == ("not a crash report", [])


def test_the_issue_is_read_as_it_is_now(bot, crash, clock):
    log, crash.body = crash.body, "To follow."
    bot.announce(crash)
    crash.body = log
    assert "Tried to allocate 2.00 GiB" in bot.finish(clock).reply


def test_only_the_reporters_comments_are_part_of_the_report(crash, outcome_of):
    log, crash.body = crash.body, None
    crash.add_comment(User("bystander"), "Mine says: Segmentation fault (core dumped)")
    crash.add_comment(crash.user, log)
    reply = outcome_of(crash).reply
    assert "Tried to allocate 2.00 GiB" in reply
    assert "Segmentation" not in reply


def test_a_null_body_is_diagnosed_from_the_title(repository, outcome_of):
    issue = repository.open_issue("RuntimeError: CUDA out of memory during training", None, User("reporter"))
    assert (outcome_of(issue).kind, len(issue.comments)) == ("gpu-oom", 1)


@pytest.mark.parametrize("user", [None, User("ghost")])
def test_a_deleted_users_report_is_answered(crash, outcome_of, user):
    crash.user = user
    assert outcome_of(crash).status == "posted"


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("is_pull_request", True, "it is a pull request"),
        ("user", User("nightly[bot]", "Bot"), "the author is a bot"),
        ("association", "OWNER", "the author is a maintainer"),
        ("locked", True, "the issue is locked"),
        ("state", "closed", "the issue is closed"),
        ("deleted", True, "the issue was deleted"),
    ],
)
@pytest.mark.parametrize("since_the_webhook", [False, True])
def test_each_silence_has_its_reason(bot, crash, clock, name, value, reason, since_the_webhook):
    if not since_the_webhook:
        setattr(crash, name, value)
    bot.announce(crash)
    setattr(crash, name, value)
    outcome = bot.finish(clock)
    assert (outcome.status, crash.comments) == ("skipped", [])
    assert outcome.reason.startswith(reason)


def test_the_bots_own_issue_gets_silence(github, crash, outcome_of):
    crash.user = github.token_user
    assert outcome_of(crash).reason == "the bot's own account opened the issue"


@pytest.mark.parametrize(
    ("association", "permission", "status"),
    [
        ("CONTRIBUTOR", "write", "skipped"),
        ("MEMBER", "read", "posted"),
        ("MEMBER", "forbidden", "skipped"),
        ("NONE", "forbidden", "posted"),
    ],
)
def test_a_maintainer_is_told_by_permission_where_it_can_be_read(
    github, repository, crash, outcome_of, association, permission, status
):
    crash.association, repository.permissions["reporter"] = association, permission
    if permission == "forbidden":
        github.faults.add(Fault("GET .*/permission", 403, "Must have push access"))
    assert outcome_of(crash).status == status


def test_an_issue_that_is_locked_just_before_the_write_is_skipped(github, crash, outcome_of):
    github.faults.add(Fault("POST .*/comments", 403, "Unable to create comment because issue is locked."))
    assert outcome_of(crash).reason == "the issue is locked"


def test_a_moved_issue_is_answered_in_neither_place(start_bot, github, crash, clock):
    other = github.add_repository("example/other")
    bot = start_bot()
    bot.announce(crash)
    moved = crash.move(other)
    assert bot.finish(clock).reason == "the issue has moved to example/other"
    bot.receive(
        github.webhook("issues", {**github.shapes.issue_opened(moved), "changes": {"old_issue": {"id": 1}}})
    )
    assert bot.finish(clock).reason == "the issue was moved here, and is not a new report"
    assert crash.comments == moved.comments == []


def test_a_renamed_repository_is_answered_under_its_new_name(start_bot, repository, crash, clock):
    bot = start_bot(TRAINMEDIC_REPOS="example")
    bot.announce(crash)
    repository.rename("example/renamed")
    assert (bot.finish(clock).status, len(crash.comments)) == ("posted", 1)


def test_without_credentials_it_records_the_reply_and_asks_github_nothing(start_bot, github, crash, clock):
    bot = start_bot(TRAINMEDIC_GITHUB_TOKEN="")
    bot.announce(crash)
    outcome = bot.finish(clock)
    assert (outcome.status, github.requests) == ("previewed", [])
    assert "CUDA out of memory" in outcome.reply


@pytest.mark.parametrize("setting", [{"TRAINMEDIC_PREVIEW": "1"}, {"TRAINMEDIC_REPOS": ""}])
def test_a_preview_with_credentials_only_reads(start_bot, github, crash, clock, setting):
    bot = start_bot(**setting)
    bot.announce(crash)
    assert bot.finish(clock).status == "previewed"
    assert {request.split()[0] for request in github.requests} == {"GET"}
