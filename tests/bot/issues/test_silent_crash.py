"""A crash on which no statement passes."""

import pytest

from bot.reply.state import headline, is_reworded

NOTHING_PASSES = "cutoff = 1\n"
LABELS = "kind_labels = true\n"
REASON = "nothing is likely to help"


@pytest.fixture
def vague(logs):
    return logs.of("ValueError: bad flux")


def test_it_gets_no_comment_but_its_kinds_label(talk):
    talk.configure(NOTHING_PASSES + LABELS)
    outcome = talk.open()
    assert (outcome.status, outcome.reason, outcome.kind) == ("skipped", REASON, "gpu-oom")
    assert (talk.own, talk.issue.labels, len(talk.writes)) == ([], ["crash:gpu-oom"], 1)
    assert (talk.deliver(talk.github.opened(talk.issue)).reason, talk.writes) == (REASON, [])


def test_its_label_follows_an_edit(talk, logs):
    talk.configure(NOTHING_PASSES + LABELS)
    talk.open()
    assert (talk.edit(logs.module).reason, talk.own, talk.issue.labels) == (REASON, [], ["crash:dependency"])


@pytest.mark.parametrize("config", ["", LABELS + 'mode = "preview"'], ids=["by default", "in preview"])
def test_it_gets_no_label(talk, config):
    talk.configure(NOTHING_PASSES + config)
    assert (talk.open().reason, talk.writes) == (REASON, [])


def test_an_unsure_kind_gets_no_label(talk, vague):
    talk.configure(NOTHING_PASSES + LABELS)
    talk.issue.edit(vague)
    assert (talk.open().reason, talk.writes) == (REASON, [])


def test_someone_who_asks_gets_steps_that_are_marked_as_general(talk):
    talk.configure(NOTHING_PASSES)
    talk.open()
    talk.say("/medic diagnose")
    assert talk.purposes == ["diagnosis"]
    said = talk.own[0].body
    assert said.startswith("**Probably: ") and "these steps are only general" in said and "- [ ] " in said
    assert (talk.edit(talk.issue.body + "\n").reason, talk.writes) == ("the diagnosis has not changed", [])


def test_an_edit_that_leaves_nothing_passing_rewrites_the_comment_without_a_pointer(talk, logs):
    talk.open()
    [comment] = talk.own
    talk.configure(NOTHING_PASSES)
    assert talk.edit(logs.module).reason == "the comment was edited"
    assert "einops" in comment.body and "only general" in comment.body and "2.00 GiB" not in comment.body
    assert talk.purposes == ["diagnosis"] and not is_reworded(comment.body)
    talk.configure("")
    talk.edit(logs.disk)
    assert talk.purposes == ["diagnosis", "pointer"] and headline(comment.body) in talk.own[1].body


def test_a_later_comment_with_the_error_gets_a_first_reply(talk, logs, vague):
    talk.issue.edit(vague)
    assert talk.open().reason == REASON
    outcome = talk.say(f"This is the whole log:\n{logs.memory}")
    assert (outcome.status, outcome.kind, talk.purposes) == ("posted", "gpu-oom", ["diagnosis"])
    assert "2.00 GiB" in talk.own[0].body and "only general" not in talk.own[0].body


def test_a_lower_cutoff_lets_weak_advice_through(talk, vague):
    talk.issue.edit(vague)
    assert talk.open().reason == REASON
    talk.configure("cutoff = 0")
    assert talk.open().status == "posted" and "- [ ] " in talk.own[0].body


def test_below_the_threshold_no_cause_is_proposed_whatever_the_cutoff(talk, logs):
    talk.issue.edit(logs.module)
    talk.configure(f"{LABELS}cutoff = 0\nthreshold = 1")
    talk.open()
    assert not any("- [ ] " in comment.body for comment in talk.own) and talk.issue.labels == []
    talk.configure(f"{LABELS}cutoff = 0\nthreshold = 0.5")
    talk.edit(logs.module + "\n")
    assert "- [ ] " in talk.own[0].body and talk.issue.labels == ["crash:dependency"]
