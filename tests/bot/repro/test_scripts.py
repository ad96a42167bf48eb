import hashlib
import re

import pytest

from bot.repository.config.file import PATH
from bot.repro.script_settings import settings_in, with_setting
from bot.repro.scripts import scripts_in
from tests.bot.repro.reports import SCRIPT, report, traceback

HASH = hashlib.sha256(SCRIPT.encode()).hexdigest()


def test_a_script_is_shown_first_and_then_runs_by_its_hash(desk):
    desk.open_issue(report("It fails.", SCRIPT).replace("\n", "\r\n"))
    shown = desk.command("/medic repro script").body
    assert (
        f"```python\n{SCRIPT}```\n\nOnce you have read it, give the command again with `script={HASH}`."
        in shown
    )
    assert desk.runs() == []
    text = desk.run(f"/medic repro script={HASH}", lambda job: {})
    assert [(job["command"], job["script"]) for job in desk.jobs] == [
        (["python", "trainmedic_script.py"], SCRIPT)
    ]
    assert f"| Script | 1 script | taken, with the hash `{HASH[:12]}` |" in text


@pytest.mark.parametrize(("script", "given"), [(f"{SCRIPT}print(2)\n", HASH), (SCRIPT, HASH[:12])])
def test_an_edited_script_or_a_short_hash_runs_nothing(desk, script, given):
    desk.open_issue(report("It fails.", script))
    shown = desk.command(f"/medic repro script={given}").body
    assert "None has the one you gave" in shown
    assert f"```python\n{script}```" in shown
    assert desk.runs() == []


def test_the_reporters_later_scripts_count_and_nobody_elses(desk):
    desk.open_issue(report("It fails.", SCRIPT))
    desk.issue.add_comment(desk.issue.user, "Shorter:\n```\nimport tinylib\n```")
    desk.issue.add_comment(desk.maintainer, "```\nimport other\n```")
    shown = desk.command("/medic repro script").body
    assert re.findall(r"(Script \d):\n\n```python\n(.*)", shown) == [
        ("Script 1", "import tinylib"),
        ("Script 2", "import tinylib"),
    ]


def test_the_reporter_cannot_approve_it(desk):
    desk.open_issue(report("It fails.", SCRIPT))
    assert "write access" in desk.command(f"/medic repro script={HASH}", desk.issue.user).body
    assert desk.runs() == []


@pytest.mark.parametrize(
    ("script", "objection"),
    [
        ("import os  # \u202e\n", "cannot be seen"),
        ("# coding: utf-7\nimport os\n", "another encoding"),
        (f"import os\ntoken = 'ghp_{'a1B2' * 9}'\n", "hold a credential"),
        ("import os\n" * 3001, "more than 30,000 characters"),
    ],
    ids=["hidden", "encoding", "credential", "long"],
)
def test_a_script_that_would_not_run_as_it_reads_is_refused(desk, script, objection):
    desk.open_issue(report("It fails.", script))
    shown = desk.command(f"/medic repro script={hashlib.sha256(script.encode()).hexdigest()}").body
    assert objection in shown
    assert ("script=" not in shown, desk.runs()) == (True, [])


def test_it_takes_a_script_and_a_profile_that_allows_one(desk):
    assert "has no Python script" in desk.command("/medic repro script").body
    assert "not both" in desk.command("/medic repro script\n```\nprint(1)\n```").body
    desk.repository.files[PATH] = b'[repro.profiles.script]\ncommand = ["true"]'
    assert "has no `script_command`" in desk.command("/medic repro script script").body
    assert desk.command("/medic repro script").body.startswith("**Queued")


def test_a_script_that_its_author_takes_back_leaves_the_bots_comment(desk, github, clock):
    desk.open_issue(before := report("It fails.", SCRIPT))
    shown = desk.command("/medic repro script")
    desk.say(desk.issue, desk.issue.user, "It fails on Python 3.12 too.")
    assert HASH in shown.body
    desk.issue.body = report("It fails.")
    edit = github.shapes.issue_opened(desk.issue) | {
        "action": "edited",
        "changes": {"body": {"from": before}},
    }
    desk.bot.receive(github.webhook("issues", edit))
    desk.bot.finish(clock)
    assert shown.body.startswith("The report's script has changed")
    assert "imdb" not in shown.body


@pytest.mark.parametrize(
    "block",
    [
        traceback(),
        'Traceback (most recent call last):\n  File "a.py", line 1\nimport torch\nImportError: no',
        "Namespace(lr=0.1, batch_size=4)",
        "lr = 0.1\nepochs = 3",
        "python train.py --lr 0.1",
        "model: resnet(50)\ndata: load(1)",
    ],
)
def test_logs_settings_and_commands_are_no_scripts(block):
    assert scripts_in([f"```python\n{block}\n```"]) == ()


def test_a_script_in_a_list_loses_its_indentation():
    assert scripts_in(["1. Run:\n   ```\n   x = f()\n   if x:\n       g()\n   ```"]) == (
        "x = f()\nif x:\n    g()\n",
    )


def test_a_setting_is_changed_where_it_stands_and_nothing_else_is():
    script = (
        "name = 'é'; load(batch_size=64, fp16=True)  # batch_size=64\n"
        "config = {'batch_size': 64}\nload(batch_size=8)\nparser.add_argument('--num-workers', default=4)\n"
    )
    assert settings_in(script) == {"batch_size": 64, "fp16": True, "num_workers": 4}
    assert with_setting(script, "batch_size", "32") == script.replace("=64,", "=32,").replace(": 64", ": 32")
