"""Fills every maintainer's page, by the ways that the product itself does."""

import time
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from click.testing import CliRunner

from bot.cli import main
from bot.demo.fake_github.tracker import User
from bot.repository.training import retrain
from bot.repository.votes.collecting import collect_votes
from bot.runner.protocol import Card, Offer
from bot.settings import read_settings
from bot.storage.heartbeats import beat
from bot.storage.runners import add_runner, all_runners, note_seen
from knowledge.archive.archive import Archive
from knowledge.learning.corrections import correct
from knowledge.threads import ThreadComment
from tests.bot.conftest import OUT_OF_MEMORY
from tests.bot.web.pages.conftest import solved_thread
from tests.rigs.fake_github.faults import Fault

PAGES = [
    f"/maintainer/{name}".rstrip("/")
    for name in [
        "",
        "activity",
        "previews",
        "warnings",
        "parked",
        "runners",
        "votes",
        "replay",
        "kinds",
        "crashes",
        "drafts",
    ]
]
# It is put wherever people's words go.
MARKUP = "<script>alert(1)</script>"
# A follow-up that changes the reply to OUT_OF_MEMORY.
NEWS = "I ran `python train.py --batch_size 48`."
CONFIG = ".github/trainmedic.toml"
FIX = f"I solved it by setting `ledger.retries=5`, and not {MARKUP}."


def report(error):
    frame = '  File "trainer/step.py", line 10, in advance\n    step()'
    return f"It stops.\n```\nTraceback (most recent call last):\n{frame}\n{error}\n```"


def announce(bot, repository, body=OUT_OF_MEMORY):
    """Open an issue and give the bot its turn. Returns the issue, and its delivery's id."""
    issue = repository.open_issue("Training stops", body, User("reporter"))
    bot.announce(issue)
    bot.run_attempt()
    return issue, bot.deliveries()[-1].id


def fill_pages(bot, repository):
    """`bot` is an InProcessBot that serves `repository`, and may post."""
    filled = fill_activity(bot, repository)
    fill_past(bot, repository.full_name)
    fill_runners(bot, repository.full_name)
    return filled


def fill_activity(bot, repository):
    github = bot.github
    answered, _ = announce(bot, repository)
    answered.comments[0].react(answered.user, "-1")
    for login in ("onlooker", "passer-by"):
        answered.comments[0].react(User(login), "+1")
    bot.receive(github.commented(answered, answered.add_comment(answered.user, "Thanks!")))
    bot.receive(github.webhook("star", {"action": "created"}))
    announce(bot, repository, "Could you add a dark theme to the docs?")

    github.faults.add(Fault("POST .*/comments", 403, f"Resource not accessible {MARKUP}"))
    parked, parked_id = announce(bot, repository)

    repository.files[CONFIG] = b'mode = "preview"\ncutoff = 0'
    previewed, previewed_id = announce(
        bot, repository, report(f"ModuleNotFoundError: No module named '{MARKUP}'")
    )
    repository.files[CONFIG] = f'"{MARKUP}" = 1'.encode()
    announce(bot, repository)

    # A comment's votes are first counted a while after it is posted.
    with patch("bot.repository.votes.collecting.time", SimpleNamespace(time=lambda: time.time() + 24 * 3600)):
        collect_votes(bot.settings, bot.engine)
    beat(bot.engine, "jobs")
    return SimpleNamespace(
        answered=answered, parked=parked, parked_id=parked_id, previewed=previewed, previewed_id=previewed_id
    )


def fill_past(bot, name):
    """Threads 101 and 102 have a draft, and 103 to 105 no fix. The reply to 107 quotes 106."""
    ledger, spool = (
        "trainer.errors.LedgerError: the ledger refused ticket 7",
        f"SpoolError: spool {MARKUP} went sour",
    )
    bodies = [report(ledger)] * 2 + [report(spool)] * 3 + [OUT_OF_MEMORY] * 2 + ["Please add a dark theme."]
    threads = []
    for month, body in enumerate(bodies, 1):
        thread = solved_thread(100 + month, f"Training fails {MARKUP}", name, body=body)
        if month != 6:
            thread = replace(thread, state="open", comments=(ThreadComment(FIX, "reporter"),) * (month == 1))
        at = f"2024-{month:02}-01T00:00:00Z"
        comments = tuple(replace(comment, created_at=at) for comment in thread.comments)
        threads.append(replace(thread, created_at=at, comments=comments))
    archive = Archive(bot.engine)
    archive.save(threads)
    with bot.engine.begin() as connection:
        for number, kind in {102: "network", 103: "storage", 106: "gpu-oom", 107: "host-oom"}.items():
            correct(connection, name, number, kind)
    # The config on GitHub may be broken, which stops both.
    offline = bot.environ | {"TRAINMEDIC_GITHUB_TOKEN": ""}
    assert CliRunner().invoke(main, ["replay", name], env=offline).exit_code == 0
    retrain(read_settings(offline), archive, name)


def fill_runners(bot, name):
    with bot.engine.begin() as connection:
        for runner in ("gpu-box", "spare"):
            add_runner(connection, runner, [name])
        first = all_runners(connection)[0]
    cards = (Card(name="NVIDIA A100", total_bytes=80 * 2**30),) * 2
    note_seen(
        bot.engine, first, Offer(name="gpu-box", labels=("a100",), executor="podman", gpus=2, cards=cards)
    )
