import pytest

from bot.demo.fake_github.tracker import User
from bot.errors import UsageError
from bot.issues.command import Command, Role
from bot.issues.commands import registered_commands
from bot.repository.config.file import read_config
from tests.rigs.fake_github.faults import Fault

STRANGER, MAINTAINER = User("stranger"), User("maintainer")


@pytest.fixture
def runs(monkeypatch, repository):
    """Registers a few commands, and lists the arguments of each run."""
    repository.permissions["maintainer"] = "write"
    runs = []

    def run(request):
        arguments = request.invocation.arguments
        runs.append(arguments)
        read_config(request.context.github, request.context.repository.full_name)
        if arguments == "wrongly":
            raise UsageError("That is not how.")
        if arguments == "badly":
            raise KeyError(arguments)
        return f"Done: {arguments}"

    commands = {role.name.lower(): Command("/medic it [HOW]", "Does it", role, run) for role in Role}
    monkeypatch.setattr("bot.issues.dispatch.registered_commands", lambda: registered_commands() | commands)
    return runs


def test_help_lists_every_command_and_is_posted_once(bot, github, crash, clock):
    webhook = github.commented(crash, crash.add_comment(STRANGER, "/medic help"))
    for expected in ("posted", "skipped"):
        bot.receive(webhook)
        assert bot.finish(clock).status == expected
    [_, answer] = crash.comments
    assert "| `/medic help` | Lists the commands | anyone |" in answer.body
    assert answer.body.count("\n| `/medic ") == len(registered_commands())


def test_each_command_gets_an_answer_of_its_own_also_on_a_closed_issue(crash, say):
    crash.state = "closed"
    assert [say(crash, STRANGER, "/medic").status for _ in range(2)] == ["posted", "posted"]
    assert len(crash.comments) == 4


@pytest.mark.parametrize(
    ("role", "allowed"), [("anyone", "stranger reporter maintainer"), ("reporter", "reporter maintainer")]
)
def test_a_command_runs_only_for_its_role(crash, say, runs, role, allowed):
    for user in (STRANGER, crash.user, MAINTAINER):
        say(crash, user, f"/medic {role} {user.login}")
    assert runs == allowed.split()


def test_neither_a_name_nor_an_association_stands_in_for_write_access(bot, github, crash, clock, say, runs):
    say(crash, User(crash.user.login), "/medic reporter")
    comment = crash.add_comment(crash.user, "/medic maintainer")
    comment.association = "OWNER"
    bot.receive(github.commented(crash, comment))
    assert "is for people with write access" in bot.finish(clock).reply
    assert runs == []


@pytest.mark.parametrize("status", [200, 403, 404, 502])
def test_any_error_of_the_permission_check_means_no(github, crash, say, runs, status):
    github.faults.add(Fault("GET .*/permission", status))
    assert "did not confirm" in say(crash, MAINTAINER, "/medic maintainer first").reply
    say(crash, MAINTAINER, "/medic maintainer second")
    assert runs == ["second"]


def test_edits_quotes_bots_and_pull_requests_run_nothing(bot, github, crash, say, runs, clock):
    edited = github.commented(crash, crash.add_comment(MAINTAINER, "/medic anyone"), "edited")
    bot.receive(edited)
    assert bot.finish(clock).status == "skipped"
    assert say(crash, MAINTAINER, "> /medic anyone").status == "skipped"
    for user in (User("ci[bot]", "Bot"), github.token_user, User("ghost"), None):
        assert say(crash, user, "/medic anyone").status == "skipped"
    crash.is_pull_request = True
    assert say(crash, MAINTAINER, "/medic anyone").reason == "it is a pull request"
    assert (runs, len(crash.comments)) == ([], 7)


@pytest.mark.parametrize("change", ["edit", "delete"])
def test_a_command_that_is_changed_before_its_turn_is_not_run(start_bot, github, crash, clock, runs, change):
    bot = start_bot(TRAINMEDIC_SETTLE_SECONDS="0.01")
    comment = crash.add_comment(MAINTAINER, "/medic maintainer a")
    bot.receive(github.commented(crash, comment))
    if change == "edit":
        comment.body = "/medic maintainer b"
    else:
        crash.comments.clear()
    assert (bot.finish(clock).reason, runs) == ("the command was changed or deleted", [])


def test_a_comment_that_is_not_listed_yet_is_waited_for(start_bot, github, crash):
    bot = start_bot(TRAINMEDIC_SETTLE_SECONDS="1000")
    bot.receive(github.commented(crash, crash.add_comment(STRANGER, "/medic help")))
    comment = crash.comments.pop()
    assert bot.run_attempt().again_in == 1
    crash.comments.append(comment)
    assert bot.run_attempt().outcome.status == "posted"


@pytest.mark.parametrize("lands", ["never", "at once"])
def test_a_failed_write_neither_runs_the_command_again_nor_answers_twice(github, crash, say, runs, lands):
    github.faults.add(Fault("POST .*/comments", lands=lands))
    assert say(crash, MAINTAINER, "/medic maintainer ab").status == "posted"
    assert runs == ["ab"]
    assert [comment.body.split("\n")[0] for comment in crash.comments[1:]] == ["Done: ab"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("/medic anyone wrongly", "That is not how.\n\nUsage: `/medic it [HOW]`"),
        ("/medic hlep", "There is no command `hlep`. Did you mean `/medic help`?"),
        ("/medic `@everyone", "There is no command `@everyone`. "),
        ("/medic anyone\n\n" + "x" * 20_000, "A comment with a command may have up to 20,000 characters."),
    ],
    ids=["usage", "typo", "mention", "long"],
)
def test_a_mistake_is_answered(crash, say, runs, text, answer):
    say(crash, STRANGER, text)
    assert crash.comments[-1].body.startswith(answer)


def test_broken_settings_are_answered_and_an_internal_error_is_not(repository, crash, say, runs):
    assert (say(crash, STRANGER, "/medic anyone badly").status, len(crash.comments)) == ("failed", 1)
    repository.files[".github/trainmedic.toml"] = b'"@everyone" = 1'
    assert "```text\n.github/trainmedic.toml: @everyone is not" in say(crash, STRANGER, "/medic anyone").reply


def test_a_preview_posts_nothing_and_runs_only_what_changes_nothing(start_bot, github, crash, clock, runs):
    bot = start_bot(TRAINMEDIC_PREVIEW="1")
    for text, reply in [("/medic help", "Lists the commands"), ("/medic maintainer", "not run in preview")]:
        bot.receive(github.commented(crash, crash.add_comment(MAINTAINER, text)))
        outcome = bot.finish(clock)
        assert (outcome.status, reply in outcome.reply) == ("previewed", True)
    assert (runs, len(crash.comments)) == ([], 2)


def test_a_rate_limit_on_the_permission_check_delays_the_command(bot, github, crash, runs):
    github.faults.add(Fault("GET .*/permission", 429))
    bot.receive(github.commented(crash, crash.add_comment(MAINTAINER, "/medic maintainer")))
    progress = bot.run_attempt()
    assert (progress.outcome.status, progress.outcome.reply, runs) == ("queued", None, [])
    assert progress.again_in


def test_a_diagnosis_that_had_to_wait_between_its_writes_counts_as_posted(bot, github, crash):
    github.faults.add(Fault("POST .*/reactions", 429, "Too Many Requests", {"Retry-After": "1"}))
    webhook = github.commented(crash, crash.add_comment(crash.user, "/medic diagnose"))
    bot.receive(webhook)
    assert [bot.run_attempt().outcome.status for _ in range(2)] == ["queued", "posted"]
    bot.receive(webhook)
    assert (bot.run_attempt().outcome.status, len(crash.comments)) == ("skipped", 2)
