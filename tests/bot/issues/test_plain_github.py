"""A GitHub that refuses whatever an answer can do without."""

import pytest

from bot.demo.fake_github.tracker import User
from tests.rigs.fake_github.faults import Fault

EXTRAS = r"\w+ .*/(reactions|labels(/.*)?|events|commits|releases|tags|pulls|issues/comments(/\d+)?)"


@pytest.fixture(params=[403, 404])
def _refusals(request, github):
    github.faults.add(Fault(f"(?!PATCH){EXTRAS}", request.param, "No", times=1000))


@pytest.mark.usefixtures("_refusals")
@pytest.mark.parametrize("kind_of_bot", ["talk", "forgetful"])
def test_every_answer_is_posted_once(request, new_storage, kind_of_bot, logs):
    talk = request.getfixturevalue(kind_of_bot)
    talk.configure("kind_labels = true")
    talk.issue.react(User("bystander"), "eyes")
    for deed in (
        talk.open,
        lambda: talk.edit(logs.disk),
        lambda: talk.say(f"Same error:\n{logs.module}", User("other")),
        lambda: talk.say("/medic help"),
    ):
        assert deed().status == "posted"
        assert talk.deliver(talk.last).status == "skipped"
    assert talk.purposes == ["diagnosis", "pointer", "note", "command"]


def test_a_label_is_put_on_although_the_history_is_forbidden(talk, github):
    github.faults.add(Fault("GET .*/events", 403, "No"))
    talk.configure("kind_labels = true")
    assert "did without the history" in talk.open().warnings[0]
    assert talk.issue.labels == ["crash:gpu-oom"]


def test_a_silence_label_that_cannot_be_taken_off_is_said_so(talk, github):
    github.faults.add(Fault("DELETE .*/labels/.*", 403, "No"))
    talk.issue.label("medic:mute", talk.maintainer)
    assert "by hand" in talk.say("/medic unmute", talk.maintainer).reply
    assert talk.said.reactions == {"confused": 1}
