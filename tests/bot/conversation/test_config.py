import time
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.answer import Answer
from bot.conversation.previews import post_previewed
from bot.errors import InputError
from bot.stand_in.faults import Fault
from bot.stand_in.tracker import User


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
        lambda: talk.say("/medic kind data", talk.maintainer),
    ):
        assert (deed().status, talk.writes) == ("previewed", [])


def test_a_preview_is_posted_once_at_a_maintainers_word(talk_with, start_bot, logs, clock):
    bot = start_bot(TRAINMEDIC_PREVIEW="1")
    talk = talk_with(bot)

    def approve(times=1):
        previewed = bot.deliveries()[-1].id
        for queued in [post_previewed(bot.settings, bot.engine, previewed) for _ in range(times)]:
            assert bot.worker.take_turn(queued, 1).outcome.status == "posted"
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


def test_the_caps_cover_every_comment_for_an_hour_and_spare_maintainers(
    talk_with, start_bot, logs, monkeypatch
):
    talk, first = talk_with(start_bot(TRAINMEDIC_HOURLY_CAPS="1")), User("first")
    talk.configure("replies_per_hour = 3\nreplies_per_author_per_hour = 1")
    talk.github.faults.add(Fault("POST .*/comments"))
    assert talk.open().status == "posted"
    assert "replies_per_author_per_hour of 1" in talk.edit(logs.disk).warnings[0]
    assert talk.say(f"Same error:\n{logs.module}", first).status == "posted"
    assert "replies_per_author_per_hour of 1" in talk.say("/medic help", first).reason
    assert talk.say("/medic help", User("second")).status == "posted"
    assert ("replies_per_hour of 3" in talk.say("/medic help", User("third")).reason, talk.writes) == (
        True,
        [],
    )
    assert talk.say("/medic help", talk.maintainer).status == "posted"
    monkeypatch.setattr("bot.conversation.caps.time", SimpleNamespace(time=lambda: time.time() + 3601))
    assert talk.say("/medic help", first).status == "posted"


def test_caps_are_off_when_the_server_says_so(talk):
    talk.configure("replies_per_hour = 1")
    assert (talk.open().status, talk.say("/medic help").status) == ("posted", "posted")


def test_with_an_empty_database_the_caps_are_counted_on_github(forgetful, monkeypatch):
    now = datetime.fromisoformat(forgetful.issue.created_at).astimezone(UTC).timestamp()
    monkeypatch.setattr("bot.conversation.caps.time", SimpleNamespace(time=lambda: now))
    forgetful.configure("replies_per_hour = 2\nreplies_per_author_per_hour = 1")
    forgetful.open()
    assert "replies_per_author_per_hour" in forgetful.say("/medic help").reason
    assert forgetful.say("/medic help", User("first")).status == "posted"
    assert "replies_per_hour" in forgetful.say("/medic help", User("second")).reason
