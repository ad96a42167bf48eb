import pytest

from bot.demo.fake_github.tracker import User
from tests.rigs.fake_github.faults import Fault

OTHER = User("other")


def test_another_failure_gets_one_brief_note_even_after_a_maintainers_answer(talk, logs, github):
    talk.open()
    talk.issue.add_comment(talk.maintainer, "Try a smaller batch.")
    github.faults.add(Fault("POST .*/comments", lands="at once"))
    assert talk.say(f"I have the same error:\n{logs.module}", OTHER).kind == "dependency"
    note = talk.own[1].body
    assert "a different failure" in note and "einops" in note and talk.link(talk.said) in note
    assert len(note) < 900
    assert (talk.deliver(talk.last).status, talk.purposes) == ("skipped", ["diagnosis", "note"])


def test_an_issue_gets_two_notes_and_a_person_one_also_with_an_empty_database(forgetful, logs):
    said = [(OTHER, logs.module), (OTHER, logs.disk), (User("b"), logs.module), (User("c"), logs.device)]
    reasons = [forgetful.say(f"Same problem here.\n{log}", user).reason for user, log in said]
    assert reasons == [
        None,
        "the comment's author has had a note here",
        None,
        "the issue has had its 2 notes",
    ]


def test_every_doubt_means_no_note(talk, logs):
    kernel = logs.of("RuntimeError: CUDA error: an illegal memory access was encountered")
    talk.issue.add_comment(User("earlier"), logs.device)
    for text, user, reason in [
        (f"I had the same error. After upgrading I get\n{logs.module}", OTHER, "seems to know"),
        (f"Same error:\n{kernel}", OTHER, "a related one"),
        (f"Same error as above:\n{logs.device}", OTHER, "an error in common"),
        ("Same error, it failed for me.", OTHER, "no clear failure"),
        (f"Same error:\n{logs.disk}", talk.maintainer, "a maintainer's"),
    ]:
        assert reason in talk.say(text, user).reason
    assert talk.own == []


@pytest.mark.parametrize(
    "deed",
    [
        lambda t: t.issue.close(),
        lambda t: t.say("/medic mute"),
        lambda t: t.issue.comments.clear(),
        lambda t: t.configure('ignore_authors = ["Other"]'),
    ],
)
def test_a_note_keeps_to_the_issues_silence(talk, logs, deed):
    talk.open()
    deed(talk)
    assert (talk.say(f"Same error:\n{logs.module}", OTHER).status, talk.writes) == ("skipped", [])


def test_with_an_empty_database_a_deleted_note_stays_deleted_and_counts(forgetful, logs):
    for user in (OTHER, User("b")):
        forgetful.say(f"Same problem here.\n{logs.module if user == OTHER else logs.disk}", user)
        forgetful.issue.comments.remove(forgetful.own[0])
        assert (forgetful.deliver(forgetful.last).status, forgetful.own) == ("skipped", [])
    assert forgetful.say(f"Same error:\n{logs.device}", User("c")).reason == "the issue has had its 2 notes"
