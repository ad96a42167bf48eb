import json
import time
from dataclasses import replace

import pytest

from bot.demo.fake_github.tracker import User
from bot.jobs.previews import post_previewed
from bot.reply.quoted_threads import THREAD_IS_GONE
from bot.reply.state import headline, is_reworded
from bot.repository.config.file import PATH
from bot.repository.votes.collecting import collect_votes
from bot.repository.votes.schedule import open_ballots
from bot.storage.ballots import ballots
from knowledge.scoring.scorer import Scorer
from tests.rigs.fake_github.faults import Fault

NAME = "example/trainer"


@pytest.fixture
def quoted(past, repository, crash, outcome_of, say, run, everything):
    """The past thread is quoted in a preview, an answer to a command and a replay."""
    repository.files[PATH] = b'mode = "preview"\ncutoff = 0'
    later = repository.open_issue(crash.title, crash.body, User("later"))
    assert "quokka" in outcome_of(later).reply
    assert "quokka" in say(later, User("anyone"), "/medic search").reply
    run("sync", NAME)
    assert "quokka" in run("replay", NAME, "--issue", later.number)
    return past


@pytest.mark.parametrize(
    "how", ["deleted", "transferred", "forgotten", "forgotten with all", "renamed and deleted"]
)
def test_a_thread_that_goes_leaves_every_stored_copy(
    quoted, bot, repository, run, deliver, about, everything, how
):
    if how.startswith("forgotten"):
        run("forget", NAME if how.endswith("all") else f"{NAME}#{quoted.issue.number}")
    else:
        if how.startswith("renamed"):
            repository.rename("example/renamed")
            deliver(about(repository, "renamed"))
            assert "quokka" in bot.deliveries()[0].outcome.reply
        deliver(about(quoted.issue, how.split()[-1]))
    assert "quokka" not in everything() and "zanzibar" not in everything()
    if how != "forgotten with all":
        preview = bot.deliveries()[0].outcome.reply
        assert "Likely cause" in preview and "redirect.github.com" not in preview and not is_reworded(preview)


@pytest.mark.parametrize("has_steps", [True, False])
@pytest.mark.parametrize("is_heard", [True, False])
def test_a_preview_that_a_thread_led_does_not_announce_it_once_it_is_gone(
    bot, repository, crash, solve, run, outcome_of, deliver, about, monkeypatch, has_steps, is_heard
):
    def score(_scorer, proposed, *_):
        chances = {("thread", "step"): 0.9, ("cause", "step"): 0.5 * has_steps}
        return [
            replace(s, chance=chances.get((s.source, s.role), 0), risk=s.role == "cause") for s in proposed
        ]

    monkeypatch.setattr(Scorer, "score", score)
    repository.files[PATH] = b'mode = "preview"'
    frame = '  File "train.py", line 4, in load\n    row = rows[n]'
    crash.edit(f"```\nTraceback (most recent call last):\n{frame}\nIndexError: list index out of range\n```")
    past = solve(repository)
    run("sync", NAME)
    later = repository.open_issue(crash.title, crash.body, User("later"))
    assert headline(outcome_of(later).reply) == "**This has come up before**"
    previewed, heading = bot.deliveries()[-1].id, "**Worth checking first**" if has_steps else THREAD_IS_GONE
    past.issue.deleted = True
    if is_heard:
        deliver(about(past.issue, "deleted"))
        stored = bot.deliveries()[0].outcome.reply
        assert headline(stored) == heading and "quokka" not in stored and not is_reworded(stored)
    queued = post_previewed(bot.settings, bot.engine, previewed)
    assert bot.worker.run_attempt(queued, 1).outcome.status == ("posted" if has_steps else "skipped")
    assert [headline(comment.body) for comment in later.comments] == [heading] * has_steps
    assert not any("quokka" in comment.body for comment in later.comments)


@pytest.mark.parametrize("action", ["deleted", "edited"])
def test_a_fix_that_is_taken_back_leaves_them_too(quoted, bot, github, deliver, clock, everything, action):
    if action == "deleted":
        quoted.issue.comments.remove(quoted.fix)
    else:
        quoted.issue.edit_comment(quoted.fix, "Never mind.")
    deliver(github.commented(quoted.issue, quoted.fix, action))
    bot.finish(clock)
    assert "quokka" not in everything()


def test_a_server_without_credentials_erases_a_deleted_issue_too(start_bot, crash, deliver, about, clock):
    bot = start_bot(TRAINMEDIC_GITHUB_TOKEN="")
    bot.announce(crash)
    assert bot.finish(clock).reply
    deliver(about(crash, "deleted"), to=bot)
    assert [(d.arrival.payload, d.outcome.reply) for d in bot.deliveries()] == [(None, None)] * 2


def test_a_new_issue_that_the_api_does_not_show_yet_keeps_its_job(bot, github, crash, deliver):
    github.faults.add(Fault("GET .*/issues/1", 404, "Not Found", times=10))
    crash.deleted = True
    deliver(github.opened(crash))
    assert bot.deliveries()[0].outcome.status == "queued"


@pytest.mark.parametrize("target", [f"{NAME}#2", NAME])
def test_nothing_that_happens_later_brings_a_forgotten_thread_back(
    past, run, deliver, about, say, everything, target
):
    run("forget", target)
    past.issue.label("bug", User("owner"))
    deliver(about(past.issue, "labeled"))
    assert say(past.issue, past.issue.user, "/medic help").status == "posted"
    deliver()
    assert "zanzibar" not in everything()
    run("sync", NAME)
    assert ("zanzibar" in run("export")) == (target == NAME)


@pytest.mark.parametrize("dialect", ["sqlite"])
def test_forgetting_leaves_nothing_in_the_databases_files(quoted, bot, run):
    run("forget", f"{NAME}#{quoted.issue.number}")
    files = b"".join(file.read_bytes() for file in bot.settings.home.glob("trainmedic.db*"))
    assert b"quokka" not in files and b"zanzibar" not in files and b"out of memory" in files


@pytest.fixture
def taught(bot, github, repository, crash, outcome_of, say, run, waiting):
    """An issue with a vote, a correction and a named fix, and a correction of one that is not archived."""
    maintainer = User("maintainer")
    repository.permissions["maintainer"] = "write"
    outcome_of(crash)
    crash.comments[0].react(maintainer, "+1")
    open_ballots(bot.engine, time.time())
    with bot.engine.begin() as connection:
        connection.execute(ballots.update().values(due_at=0))
    collect_votes(bot.settings, bot.engine)
    fix = crash.add_comment(User("helper"), "Our kiosk dashboard hogs card zero.")
    say(crash, maintainer, f"So it was this:\n\n/medic solved #issuecomment-{fix.id}")
    say(crash, maintainer, "/medic kind hardware")
    say(repository.open_issue("Not synced", "", User("other")), maintainer, "/medic kind none")
    return fix


def test_export_forget_and_import_lose_nothing_that_people_taught(taught, run):
    exported = run("export")
    thread, alone = map(json.loads, exported.splitlines())
    assert (thread["correction"]["kind"], thread["correction"]["author"]) == ("hardware", "maintainer")
    assert (thread["named_fix"], thread["votes"]["maintainers_vote"]) == (taught.id, 1)
    assert (alone["number"], alone["correction"]["kind"]) == (2, "none")
    run("forget", NAME)
    assert run("export") == ""
    run("import", file=exported)
    assert run("export") == exported


def test_an_older_export_does_not_undo_a_later_correction(taught, run):
    exported = run("export")
    run("correct", NAME, 1, "data")
    run("import", file=exported)
    assert run("correct", NAME) == "1,data\n2,none\n"


def test_the_votes_of_a_forgotten_issue_are_not_collected_again(taught, bot, run):
    run("forget", f"{NAME}#1")
    open_ballots(bot.engine, time.time())
    with bot.engine.connect() as connection:
        assert connection.execute(ballots.select()).all() == []


@pytest.mark.parametrize("says", [{}, {"private": False}])
def test_an_import_never_opens_a_repository_that_is_known_to_be_private(past, repository, run, found, says):
    thread = json.loads(run("export").splitlines()[1])
    del thread["private"]
    repository.private = True
    run("sync", NAME)
    run("forget", NAME)
    assert "0 public, 1 private" in run("import", "--public", file=json.dumps(thread | says))
    assert not found()
    repository.private = False
    run("sync", NAME)
    assert found()
