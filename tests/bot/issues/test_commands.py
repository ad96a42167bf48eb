from dataclasses import replace

from bot.cli.taught import Taught
from bot.cli.thread_json import thread_json
from bot.demo.fake_github.tracker import User
from bot.reply.marker import purpose_of
from knowledge.archive.archive import Archive
from knowledge.archive.stored import to_stored
from knowledge.learning.corrections import corrected_kinds
from tests.rigs.fake_github.faults import Fault

STRANGER = User("stranger")


def test_a_command_gets_a_thumb_and_a_refusal_a_frown_also_after_a_502(talk, github):
    github.faults.add(Fault("POST .*/reactions"))
    assert (talk.say("/medic mute", STRANGER).status, talk.said.reactions) == ("posted", {"confused": 1})
    assert (talk.say("/medic help", STRANGER).status, talk.said.reactions) == ("posted", {"+1": 1})
    github.faults.add(Fault("POST .*/reactions", 403, "Resource not accessible by integration"))
    assert "did without a reaction" in talk.say("/medic help").warnings[0]
    assert talk.purposes == ["command"] * 3
    assert talk.open().status == "posted"


def test_a_mute_is_read_from_the_thread_and_can_be_undone(forgetful, logs):
    forgetful.say("/medic mute")
    assert (forgetful.said.reactions, forgetful.own) == ({"+1": 1}, [])
    assert forgetful.open().reason == "the reporter has muted the bot on the issue"
    forgetful.say("/medic unmute")
    assert forgetful.edit(logs.module).status == "posted"


def test_only_a_maintainer_undoes_a_maintainers_mute_or_label(talk, logs):
    talk.say("/medic mute", talk.maintainer)
    assert talk.say("/medic unmute").reason == "a maintainer has muted the bot on the issue"
    assert talk.open().reason == "a maintainer has muted the bot on the issue"
    talk.issue.label("medic:mute", talk.maintainer)
    talk.say("/medic unmute", talk.maintainer)
    unmute = talk.last
    assert (talk.issue.labels, talk.edit(logs.module).status) == ([], "posted")
    talk.issue.label("medic:mute", talk.maintainer)
    talk.deliver(unmute)
    assert talk.issue.labels == ["medic:mute"]


def test_diagnose_posts_the_one_comment_on_a_maintainers_issue_and_later_edits_it(talk, logs, github):
    talk.issue.user = talk.maintainer
    assert talk.open().reason == "the author is a maintainer"
    github.faults.add(Fault("POST .*/comments", lands="at once"))
    talk.say("/medic diagnose")
    talk.deliver(talk.last)
    assert (talk.purposes, talk.said.reactions) == (["diagnosis"], {"+1": 1})
    talk.issue.edit(logs.module)
    assert "is up to date" in talk.say("/medic diagnose").reply
    assert "einops" in talk.own[0].body and talk.purposes == ["diagnosis", "command"]


def test_after_a_deletion_only_a_maintainer_gets_a_new_diagnosis(talk):
    talk.open()
    talk.issue.comments.clear()
    assert "is for people with write access" in talk.say("/medic diagnose").reply
    assert "CUDA out of memory" in talk.say("/medic diagnose", talk.maintainer).reply


def test_diagnose_takes_one_comment_of_ones_own_or_for_the_reporter_any(talk, logs):
    link = talk.link(talk.issue.add_comment(STRANGER, logs.module))
    for user in (STRANGER, talk.issue.user):
        reply = talk.say(f"/medic diagnose {link}", user).reply
        assert "einops" in reply and "out of memory" not in reply
    assert "No space left" in talk.say(f"/medic diagnose\n{logs.disk}", STRANGER).reply
    assert "is for the reporter" in talk.say(f"/medic diagnose {link}", User("third")).reply
    assert "is for the reporter" in talk.say("/medic diagnose", STRANGER).reply
    assert "not on this issue" in talk.say(f"/medic diagnose {link}0").reply
    assert "Copy link" in talk.say("/medic diagnose please").reply


def test_the_latest_kind_is_learned_in_whatever_order_the_commands_arrive(talk, bot, github):
    earlier = github.commented(talk.issue, talk.issue.add_comment(talk.maintainer, "/medic kind data"))
    talk.say("/medic kind `host-oom`", talk.maintainer)
    assert "write access" in talk.say("/medic kind code").reply
    assert "Did you mean `shape`?" in talk.say("/medic kind shapes", talk.maintainer).reply
    talk.deliver(earlier)
    with bot.engine.connect() as connection:
        assert corrected_kinds(connection, "example/trainer") == {1: "host-oom"}


def test_solved_names_the_resolution_for_search_and_export_through_later_syncs(
    talk, talk_with, bot, repository
):
    talk.issue.add_comment(STRANGER, "Use a smaller batch size, that fixed it for me.")
    fix = talk.issue.add_comment(User("helper"), "Our kiosk dashboard hogs card zero.")
    talk.say(f"/medic solved {talk.link(fix)}")
    assert (talk.said.reactions, talk.own) == ({"+1": 1}, [])
    archive = Archive(bot.engine)
    thread = archive.get("example/trainer", 1).thread
    archive.save([replace(thread, comments=())])
    archive.save([replace(thread, title="Out of memory")])
    resolution = thread_json(archive.get("example/trainer", 1), Taught())["resolution"]
    assert (resolution["comment"], resolution["text"], resolution["confirmed"]) == (1, fix.body, True)
    later = talk_with(bot, repository.open_issue("No memory", talk.issue.body, STRANGER))
    assert "kiosk dashboard" in later.say("/medic search CUDA out of memory").reply

    def rebuilt(*reactions):
        command = replace(thread.comments[2], reactions=tuple((name, 1) for name in reactions))
        return getattr(
            to_stored(replace(thread, comments=(*thread.comments[:2], command))).resolution, "comment", 0
        )

    assert (rebuilt("+1"), rebuilt(), rebuilt("+1", "confused")) == (1, 0, 0)


def test_solved_refuses_what_cannot_be_a_fix_and_the_reporter_cannot_overrule(talk, bot):
    talk.open()
    first, second = (talk.issue.add_comment(STRANGER, text) for text in ("Reboot.", "Pin numpy."))
    assert "the bot's own" in talk.say(f"/medic solved {talk.link(talk.own[0])}").reply
    assert "no words of its own" in talk.say(f"/medic solved {talk.link(talk.said)}").reply
    assert "did not confirm" in talk.say(f"/medic solved {talk.link(first)}", STRANGER).reply
    talk.say(f"/medic solved <{talk.link(second)}>", talk.maintainer)
    assert "Another comment is named" in talk.say(f"/medic solved {talk.link(first)}").reply
    assert Archive(bot.engine).get("example/trainer", 1).resolution.text == "Pin numpy."
    assert all(purpose_of(comment.body) for comment in talk.own)


def test_a_refused_command_does_not_come_into_force_later(talk, logs, github):
    talk.open()
    github.faults.add(Fault("GET .*/permission"))
    assert "did not confirm" in talk.say("/medic kind data", talk.maintainer).reply
    talk.say("/medic kind shapes", talk.maintainer)
    talk.issue.edit_comment(talk.said, "/medic kind shape")
    assert talk.edit(logs.module).reason == "the comment was edited"


def test_mere_membership_lifts_no_maintainers_mute_where_github_does_not_tell(talk, logs, github):
    def unmute():
        return talk.deliver(github.commented(issue, issue.add_comment(issue.user, "/medic unmute", "MEMBER")))

    issue = talk.issue
    talk.open()
    talk.say("/medic mute", talk.maintainer)
    github.faults.add(Fault("GET .*/reporter/permission", 403, "Must have push access", times=100))
    assert "people with write access" in unmute().reply
    issue.add_comment(issue.user, "/medic unmute", "MEMBER")
    assert talk.edit(logs.memory + logs.module).reason == "a maintainer has muted the bot on the issue"
    issue.label("medic:mute", talk.maintainer)
    assert (unmute().kind, issue.labels) == ("/medic unmute (refused)", ["medic:mute"])


def test_an_onlookers_thumb_is_not_taken_for_the_bots_receipt(talk, github):
    talk.configure("kind_labels = true")
    talk.issue.label("medic:mute", talk.maintainer)
    talk.issue.label("crash:hang", talk.maintainer)
    for text in ("/medic unmute", "/medic kind data"):
        command = talk.issue.add_comment(talk.maintainer, text)
        command.react(STRANGER, "+1")
        talk.deliver(github.commented(talk.issue, command))
    assert talk.issue.labels == ["crash:hang", "crash:data"]
