"""A secret that one post names, and that stands bare in another."""

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.demo.fake_github.tracker import User
from bot.storage.tables import deliveries

KEY = "3f9a1c7e5b" * 4
NAMED = f"I run it with WANDB_API_KEY={KEY}"


@pytest.fixture
def bare(logs):
    return logs.of(f"RuntimeError: CUDA out of memory in {KEY}. Tried to allocate 2.00 GiB")


def stored(bot):
    with bot.engine.connect() as connection:
        return str(connection.execute(deliveries.select()).all())


def shows_a_mask(comment):
    return "out of memory in [masked" in comment.body and KEY not in comment.body


def test_it_is_masked_in_a_follow_up(talk, bot, bare):
    talk.issue.edit("It crashes.")
    talk.say(NAMED)
    talk.say(bare)
    assert shows_a_mask(talk.own[0]) and KEY not in stored(bot)


@pytest.mark.parametrize("is_taken_over", [False, True])
def test_a_name_that_comes_later_takes_it_out(talk, bot, bare, is_taken_over):
    talk.issue.edit(bare)
    assert KEY in talk.open().reply
    if is_taken_over:
        talk.issue.add_comment(talk.maintainer, "I will look.")
    talk.say(NAMED)
    assert shows_a_mask(talk.own[0]) and KEY not in stored(bot)


def test_somebody_elses_name_for_it_counts(talk, bot, bare):
    talk.issue.edit(bare)
    talk.open()
    talk.say(f"Mind that you have posted your key, as in WANDB_API_KEY={KEY}", User("bystander"))
    talk.say("It happens with a batch size of 2 too.")
    assert shows_a_mask(talk.own[0]) and KEY not in stored(bot)


@pytest.mark.parametrize("setting", ["talk", "forgetful"])
def test_it_does_not_come_back_when_its_name_is_edited_out(request, bot, bare, setting):
    talk = request.getfixturevalue(setting)
    talk.issue.edit(f"{NAMED}\n{bare}")
    talk.open()
    talk.edit(bare)
    talk.say("It happens with a batch size of 2 too.")
    assert shows_a_mask(talk.own[0]) and KEY not in stored(bot)


def test_a_command_that_holds_it_is_answered_without_it(talk, bot, bare):
    talk.issue.edit(NAMED)
    talk.say(f"/medic diagnose\n{bare}", User("bystander"))
    assert shows_a_mask(talk.own[0]) and KEY not in stored(bot)


@pytest.mark.parametrize("settings", [{}, {"TRAINMEDIC_GITHUB_TOKEN": ""}], ids=["live", "payload alone"])
def test_it_is_masked_in_an_attached_log(talk_with, start_bot, bare, monkeypatch, settings):
    monkeypatch.setattr("bot.attachments.reading.download", lambda *_, **__: bare.encode())
    talk = talk_with(bot := start_bot(**settings))
    talk.issue.edit(f"{NAMED}\n[run.log](https://github.com/user-attachments/files/1/run.log)")
    assert "out of memory in [masked" in talk.open().reply and KEY not in stored(bot)


def test_it_is_masked_in_the_title_of_a_past_thread(talk, bot, repository, logs):
    past = repository.open_issue(f"CUDA out of memory in {KEY}", logs.memory, User("earlier"))
    past.add_comment(past.user, NAMED)
    assert CliRunner().invoke(main, ["sync", "example/trainer"], env=bot.environ).exit_code == 0
    talk.say("/medic search CUDA out of memory")
    assert shows_a_mask(talk.own[0])
