import pytest

from bot.demo.fake_github.tracker import User
from bot.reply.marker import unmarked
from bot.storage.conversations import get_conversation
from tests.rigs.fake_github.faults import Fault


def test_a_new_verdict_edits_the_comment_and_is_pointed_to_only_once(talk, logs, bot):
    talk.open()
    assert talk.edit(logs.module).reason == "the comment was edited"
    diagnosis, pointer = talk.own
    assert "einops" in diagnosis.body and "\n" not in unmarked(pointer.body)
    assert talk.link(diagnosis) in pointer.body
    assert (talk.deliver(talk.last).reason, talk.writes) == ("the diagnosis has not changed", [])
    talk.edit(logs.disk)
    assert "No space left" in diagnosis.body and talk.purposes == ["diagnosis", "pointer"]
    row = get_conversation(bot.engine, talk.issue.repository.id, talk.issue.number)
    assert (row.kind, row.comment_id, bool(row.cause)) == ("storage", diagnosis.id, True)


def test_ticks_outlast_edits_and_the_same_verdict_is_not_pointed_to(talk, logs):
    talk.configure("cutoff = 0")
    talk.open()
    [comment] = talk.own
    # The report's own figures would leave the step together with the log.
    step = next(line for line in comment.body.splitlines() if line.startswith("- [ ]") and "GiB" not in line)
    ticked = step.replace("[ ]", "[x]", 1)
    comment.body = comment.body.replace(step, ticked).replace("\n", "\r\n")
    assert (talk.edit(logs.memory + "\n").status, talk.writes) == ("skipped", [])
    talk.edit(logs.memory.replace("2.00 GiB", "2.50 GiB"))
    assert "2.50 GiB" in comment.body and ticked in comment.body and talk.purposes == ["diagnosis"]
    talk.edit(logs.module)
    assert f"**Already tried**\n{ticked}" in comment.body and comment.body.count("- [x]") == 1
    assert (talk.edit(logs.module + "\n").status, talk.writes) == ("skipped", [])


def test_a_new_finding_is_pointed_to(talk, logs):
    talk.issue.body = "Training dies.\n```\nProcess finished with exit code 139\n```"
    talk.open()
    talk.say("Namespace(batch_size=4, crop_size=224, jitter_scales='128,160', num_gpus=1)")
    assert "crop_size" in talk.own[0].body and talk.purposes == ["diagnosis", "pointer"]


def test_a_later_log_is_answered_where_the_bot_was_silent_unless_the_issue_is_old(talk, logs):
    talk.issue.title, talk.issue.body = "A question", "Which optimiser did you use for the paper?"
    assert talk.open().reason == "not a crash report"
    created, talk.issue.created_at = talk.issue.created_at, "2024-01-01T00:00:00Z"
    assert "more than 30 days" in talk.say(f"It crashes:\n{logs.memory}").reason
    talk.issue.created_at = created
    assert (talk.deliver(talk.last).kind, talk.purposes) == ("gpu-oom", ["diagnosis"])


def test_an_edit_that_overtakes_the_opening_leaves_one_current_comment(talk, logs, github):
    opened = github.opened(talk.issue)
    talk.edit(logs.disk)
    first_edit = talk.last
    talk.edit(logs.module)
    for late in (opened, first_edit):
        assert (talk.deliver(late).status, talk.writes) == ("skipped", [])
    assert "einops" in talk.own[0].body


@pytest.mark.parametrize("write", ["PATCH .*", "POST .*/comments"])
@pytest.mark.parametrize("lands", ["never", "at once"])
def test_a_502_loses_neither_the_edit_nor_the_pointer_and_doubles_nothing(talk, logs, github, write, lands):
    talk.open()
    fault = github.faults.add(Fault(write, lands=lands))
    assert talk.edit(logs.module).status == "posted" and fault.struck.is_set()
    assert "einops" in talk.own[0].body and talk.purposes == ["diagnosis", "pointer"]


def test_a_kill_between_the_edit_and_the_pointer_loses_nothing(talk, logs, bot, clock, monkeypatch):
    def die(_visit):
        raise SystemExit

    talk.open()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("bot.issues.handlers.follow_up.finish_diagnosis", die)
        talk.edit(logs.module)
    assert talk.purposes == ["diagnosis"]
    assert (bot.finish(clock).status, talk.purposes) == ("posted", ["diagnosis", "pointer"])


@pytest.mark.parametrize(
    ("deed", "reason"),
    [
        (lambda t: t.issue.add_comment(t.maintainer, "I will look."), "a maintainer has taken over"),
        (lambda t: t.issue.add_comment(t.maintainer, "/medic kind data"), "a maintainer has said what kind"),
        (lambda t: t.issue.close(), "the issue is closed"),
        (lambda t: t.issue.comments.clear(), "the bot's comment was deleted"),
        (lambda t: t.issue.edit_comment(t.own[0], f"Wrong: {t.own[0].body}"), "a maintainer has reworded"),
        (lambda t: t.issue.label("Medic:Mute", t.maintainer), "the issue has the silence label"),
    ],
)
def test_each_stop_has_its_reason(talk, logs, bot, github, clock, deed, reason):
    talk.open()
    talk.issue.edit(logs.memory + logs.module)
    edited = github.webhook("issues", github.shapes.issue_event(talk.issue, "edited"))
    deed(talk)
    assert talk.deliver(edited).reason.startswith(reason) and talk.writes == []


def test_neither_a_member_without_write_access_nor_a_command_takes_over(talk, logs):
    talk.open()
    talk.issue.add_comment(User("colleague"), "Try a reboot.", "MEMBER")
    talk.issue.add_comment(talk.maintainer, "/medic help")
    assert talk.edit(logs.module).status == "posted"


def test_comments_that_cannot_matter_cost_no_request(talk, logs, github):
    talk.open()
    for text, user in [
        ("Thanks, I will try that!", None),
        ("Any updates? @maintainer", None),
        (logs.module, User("bystander")),
        (f"Same error here:\n{logs.memory}", User("bystander")),
        (f"Same error here:\n{logs.module}", User("other[bot]", "Bot")),
        (talk.own[0].body, github.token_user),
    ]:
        outcome = talk.say(text, user)
        assert (outcome.status, bool(outcome.reason), github.requests) == ("skipped", True, [])


def test_quoting_the_bot_changes_nothing_and_a_deleted_log_no_longer_counts(talk, logs, github):
    talk.issue.body = "Training crashes after a while."
    talk.open()
    talk.say(logs.memory)
    log = talk.said
    assert talk.say("\n".join(f"> {line}" for line in talk.own[0].body.split("\n"))).status == "skipped"
    talk.issue.comments.remove(log)
    talk.deliver(github.commented(talk.issue, log, "deleted"))
    assert "2.00 GiB" not in talk.own[0].body


def test_with_an_empty_database_github_remembers_the_verdict_and_the_pointer(forgetful, logs):
    forgetful.open()
    assert (forgetful.edit(logs.memory + "\n").status, forgetful.writes) == ("skipped", [])
    forgetful.edit(logs.module)
    forgetful.issue.comments.remove(forgetful.own[1])
    forgetful.edit(logs.disk)
    assert "No space left" in forgetful.own[0].body and forgetful.purposes == ["diagnosis"]


def test_with_an_empty_database_only_the_bots_own_trace_tells_of_a_deleted_comment(forgetful, logs):
    forgetful.issue.react(User("bystander"), "eyes")
    assert forgetful.open().status == "posted"
    forgetful.issue.comments.clear()
    assert forgetful.edit(logs.module).reason == "the bot's comment was deleted"
    assert (forgetful.open().status, forgetful.own) == ("skipped", [])


def test_somebody_elses_edit_brings_no_first_comment_and_keeps_one_true(talk, logs, github):
    def tidy(body):
        talk.issue.edit(body)
        payload = github.shapes.issue_event(talk.issue, "edited", talk.maintainer)
        return talk.deliver(github.webhook("issues", payload))

    assert (tidy(logs.disk).reason, talk.own) == ("the change is not the reporter's", [])
    talk.open()
    tidy(logs.module)
    assert "einops" in talk.own[0].body


def test_a_comment_that_has_lost_its_hidden_line_counts_as_reworded(talk, logs):
    talk.open()
    talk.own[0].body = edited = "Ask the admin for a larger card.\n\n<!-- trainmedic:diagnosis -->"
    assert talk.edit(logs.memory + logs.module).reason == "a maintainer has reworded the bot's comment"
    assert [comment.body for comment in talk.own] == [edited]
