import pytest

from bot.answer import Answer
from bot.demo.fake_github.tracker import User
from bot.errors import InputError
from bot.jobs.previews import post_previewed
from tests.rigs.fake_github.faults import Fault


def test_ignored_labels_and_authors_get_no_reply(talk):
    talk.issue.labels = ["Question"]
    talk.configure('ignore_labels = ["question"]')
    assert talk.open().reason == "the issue has the label question, which is in ignore_labels"
    talk.configure('ignore_authors = ["Reporter"]')
    assert talk.open().reason == talk.say("/medic help").reason == "the author is in ignore_authors"
    talk.configure('silence_label = "question"')
    assert (talk.open().reason, talk.own) == ("the issue has the silence label question", [])


def test_preview_mode_writes_nothing_even_when_the_file_then_fails(talk, logs, github):
    talk.configure('mode = "preview"\nfooter = "Ask in our chat."')
    assert "Ask in our chat." in talk.open().reply
    github.faults.add(Fault("GET .*/trainmedic.toml", times=3))
    for deed in (
        lambda: talk.edit(logs.disk),
        lambda: talk.say("/medic diagnose"),
        lambda: talk.say(f"Same error:\n{logs.module}", User("other")),
    ):
        assert (deed().status, talk.writes) == ("previewed", [])
    assert (talk.say("/medic kind data", talk.maintainer).status, talk.writes) == ("skipped", [])


def test_a_preview_is_posted_once_at_a_maintainers_word(talk_with, start_bot, logs, clock):
    bot = start_bot(TRAINMEDIC_PREVIEW="1")
    talk = talk_with(bot)

    def approve(times=1):
        previewed = bot.deliveries()[-1].id
        queued = [post_previewed(bot.settings, bot.engine, previewed) for _ in range(times)]
        done = [bot.worker.run_attempt(number, 1).outcome.status for number in queued]
        assert done == ["posted", *["skipped"] * (times - 1)]
        return previewed

    reply = talk.open().reply
    with pytest.raises(InputError, match="is posted, and holds no preview"):
        post_previewed(bot.settings, bot.engine, approve(times=2))
    assert [comment.body.startswith(reply) for comment in talk.own] == [True]
    talk.edit(logs.module)
    approve()
    talk.say("/medic help")
    approve()
    assert "einops" in talk.own[0].body and talk.purposes == ["diagnosis", "command"]
    talk.say("/medic mute")
    with pytest.raises(InputError, match="was not run"):
        approve()


@pytest.mark.parametrize("has_history", [True, False])
def test_the_kind_label_follows_the_verdict_until_a_person_removes_it(talk, logs, github, has_history):
    if not has_history:
        github.faults.add(Fault("GET .*/events", 404, "Not Found", times=100))
    talk.configure("kind_labels = true")
    talk.issue.labels = ["bug", "crash:triage"]
    talk.open()
    assert talk.issue.labels[2:] == ["crash:gpu-oom"]
    talk.edit(logs.module)
    assert talk.issue.labels[2:] == ["crash:dependency"]
    talk.issue.unlabel("crash:dependency", talk.maintainer)
    talk.edit(logs.disk)
    assert talk.issue.labels == ["bug", "crash:triage"]


def test_a_correction_replaces_the_bots_label_and_leaves_a_persons(forgetful):
    forgetful.configure("kind_labels = true")
    forgetful.open()
    forgetful.issue.label("crash:hang", forgetful.maintainer)
    forgetful.say("/medic kind data", forgetful.maintainer)
    assert forgetful.issue.labels == ["crash:hang", "crash:data"]
    forgetful.issue.unlabel("crash:data", forgetful.maintainer)
    forgetful.deliver(forgetful.last)
    assert forgetful.issue.labels == ["crash:hang"]


def test_only_a_likely_bug_of_the_projects_own_gets_its_label(talk, logs, monkeypatch):
    monkeypatch.setattr(Answer, "may_be_ours", property(lambda answer: answer.kind == "device"))
    talk.configure('ours_label = "ours?"')
    labels = []
    for log in (logs.memory, logs.device, logs.disk):
        talk.edit(log)
        labels.append(list(talk.issue.labels))
    assert labels == [[], ["ours?"], []]
