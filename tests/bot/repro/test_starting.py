import subprocess
import sys

import pytest

from bot.demo.fake_github.tracker import User
from bot.issues.commands import repro
from bot.repository.config.file import PATH
from bot.storage.locks import file_lock
from tests.rigs.fake_github.faults import Fault


def assert_nothing_runs(desk):
    desk.look()
    assert desk.runs() == []
    assert desk.runner.claim() is None


def test_the_reporters_settings_fill_the_parameters_within_their_bounds(desk):
    comment = desk.command("/medic repro")
    job = desk.runner.claim()["job"]
    assert job["command"] == ["python", "train.py", "--batch=64", "--workers", "8"]
    assert (job["gpus"], job["environment"]) == (2, "new")
    assert (job["limits"]["seconds"], job["limits"]["memory_bytes"]) == (600, 16 * 2**30)
    assert "`batch_size=64` (from the report), `workers=8` (the nearest allowed" in comment.body
    assert f"branch `main` (`{job['commit'][:12]}`)" in comment.body


def test_the_command_outranks_the_report(desk):
    desk.command("/medic repro train batch_size=4 amp=True env=old")
    job = desk.runner.claim()["job"]
    assert job["command"][2:] == ["--batch=4", "--workers", "8", "--amp"]
    assert job["environment"] == "old"


def test_nothing_that_changes_after_the_command_changes_the_job(desk, github):
    commit = github.api.commits.push(desk.repository, "heads/fix", {"a.py": b"1"})
    desk.command("/medic repro ref=fix")
    desk.issue.body = desk.issue.body.replace("size 64", "size 200")
    desk.repository.files[PATH] = b"[repro.profiles.train]\ncommand = ['other']"
    github.api.commits.push(desk.repository, "heads/fix", {"a.py": b"2"})
    desk.look()
    job = desk.runner.claim()["job"]
    assert (job["commit"], job["command"][2]) == (commit, "--batch=64")


def test_an_edit_that_the_maintainer_cannot_have_seen_does_not_count(desk, github, clock):
    desk.bot.receive(github.commented(desk.issue, desk.issue.add_comment(desk.maintainer, "/medic repro")))
    desk.issue.body = desk.issue.body.replace("size 64", "size 200")
    desk.issue.add_comment(desk.issue.user, "```\nNamespace(batch_size=100)\n```")
    desk.bot.finish(clock)
    desk.look()
    assert desk.runner.claim()["job"]["command"][2] == "--batch=64"


def test_no_text_of_a_report_reaches_a_job(desk):
    desk.issue.body += "\n```\nNamespace(amp='true; touch planted', workers='$(touch planted)')\n```"
    desk.issue.body += "\n```python\nopen('planted', 'w')\n```"
    desk.command("/medic repro")
    job = desk.runner.claim()["job"]
    assert "planted" not in str(job)
    assert job["script"] is None


def test_a_script_comes_from_the_command_and_needs_a_profile_that_allows_one(desk):
    desk.configure(after="[repro.profiles.plain]\ncommand = ['true']")
    assert "has no `script_command`" in desk.command("/medic repro plain\n```\nprint(1)\n```").body
    assert_nothing_runs(desk)
    desk.command("/medic repro train\n```python\nprint(1)\n```")
    job = desk.runner.claim()["job"]
    assert (job["command"], job["script"]) == (["python", "trainmedic_script.py"], "print(1)\n")


@pytest.mark.parametrize("login", ["reporter", "stranger"])
@pytest.mark.parametrize("text", ["/medic repro", "/medic cancel", "/medic status"])
def test_a_strangers_command_runs_nothing(desk, login, text):
    user = desk.issue.user if login == "reporter" else User(login)
    assert "is for people with write access" in desk.command(text, user).body
    assert_nothing_runs(desk)


@pytest.mark.parametrize("status", [403, 404, 502])
def test_an_error_from_the_permission_endpoint_means_no(desk, github, status):
    github.faults.add(Fault("GET .*/permission", status))
    assert "did not confirm" in desk.command("/medic repro").body
    assert_nothing_runs(desk)


def test_an_edited_comment_runs_nothing(desk, github, clock):
    comment = desk.issue.add_comment(desk.maintainer, "/medic repro")
    desk.bot.receive(github.commented(desk.issue, comment, "edited"))
    assert desk.bot.finish(clock).status == "skipped"
    assert_nothing_runs(desk)


@pytest.mark.parametrize("text", ["> /medic repro", "```\n/medic repro\n```", "Try `/medic repro` next."])
def test_a_quoted_command_runs_nothing(desk, text):
    assert desk.command(text).body == text
    assert_nothing_runs(desk)


def test_a_profile_that_mounts_the_root_runs_nothing(desk):
    for path in ("/", "/.", "//", "/data/.."):
        desk.configure(after=f"[repro.profiles.all]\ncommand = ['true']\nmounts = ['{path}']")
        assert "repro.profiles.all" in desk.command("/medic repro all").body
    assert_nothing_runs(desk)


def test_a_mistake_runs_nothing_and_gets_the_usage(desk):
    mistakes = {
        "batch_size=8;reboot": "must be a whole number from 1 to 256, not `8;reboot`",
        "batch_size=$(id)": "must be a whole number",
        "batch_size=`id`": "not `id`",
        "batch_size=257": "from 1 to 256",
        "batch_size=٨": "from 1 to 256",
        "amp=true&&id": "must be one of true, false",
        "batch_size=8 | id": "`|` is not `NAME=VALUE`",
        "batch_size=8 batch_size=9": "given twice",
        "lr=1": "no parameter `lr`. It has `batch_size`, `workers`",
        "evaluate": "no profile `evaluate`. This repository has `train`",
        "env=../x": "no environment",
        "ref=../../x": "not the name of a branch",
        "ref=absent": "no branch or tag `absent`",
        "ref=#9": "no pull request 9",
        "gpu_memory=lots": "a size such as",
        "vary": "needs the name",
        "vary amp": "needs an `int` parameter",
        "vary batch_size fixes": "one experiment",
        "fixes env=new,old": "one ref and one environment",
        "ref=a,b,c,d,e,f,g env=new,old": "takes 14 jobs",
    }
    for words, explanation in mistakes.items():
        reply = desk.command(f"/medic repro {words}").body
        assert explanation in reply
        assert "Usage: `/medic repro [PROFILE]" in reply
    assert_nothing_runs(desk)


def test_a_repository_without_profiles_is_told_how_to_get_one(desk):
    del desk.repository.files[PATH]
    assert "`trainmedic profile init`" in desk.command("/medic repro").body


def test_a_pull_request_runs_only_with_its_whole_and_current_hash(desk, github):
    read = github.api.commits.push(desk.repository, "pull/7", {"a.py": b"read"})
    head = github.api.commits.push(desk.repository, "pull/7", {"a.py": b"pushed since"})
    for ref in ("#7", f"#7@{head[:12]}", f"#7@{read}"):
        assert f"write `ref=#7@{head}`" in desk.command(f"/medic repro ref={ref}").body
    for ref in (head, "pull/7/head", "refs/pull/7/head"):
        assert "no branch or tag" in desk.command(f"/medic repro ref={ref}").body
    assert_nothing_runs(desk)
    desk.command(f"/medic repro ref=#7@{head}")
    assert desk.runner.claim()["job"]["commit"] == head


def test_a_tag_is_followed_to_its_commit(desk, github):
    commit = github.api.commits.push(desk.repository, "tags/v1.2", {"a.py": b""})
    assert f"tag `v1.2` (`{commit[:12]}`)" in desk.command("/medic repro ref=v1.2").body
    assert desk.runner.claim()["job"]["commit"] == commit


def test_a_redelivered_command_makes_one_run_and_one_comment(desk, github, clock):
    webhook = github.commented(desk.issue, desk.issue.add_comment(desk.maintainer, "/medic repro"))
    github.faults.add(Fault("POST .*/comments", lands="at once"))
    for _ in range(2):
        desk.bot.receive(webhook)
        desk.bot.finish(clock)
    assert (len(desk.runs()), len(desk.issue.comments)) == (1, 2)


def test_nothing_runs_before_its_comment_is_posted(desk, github):
    github.faults.add(Fault("POST .*/comments", 403, "Unable to create comment because issue is locked."))
    desk.command("/medic repro")
    assert len(desk.runs()) == 1
    assert desk.runner.claim() is None


def test_quotas_hold_and_pass(desk, later):
    desk.configure("[repro]\nruns_per_day = 2\nruns_at_once = 1")
    desk.command("/medic repro")
    assert "has 1 open run, and its `runs_at_once` is 1" in desk.command("/medic repro").body
    desk.command("/medic cancel")
    later(3600)
    desk.run("/medic repro", lambda job: {})
    assert "`runs_per_day` is 2. Ask again in 23 hours" in desk.command("/medic repro").body
    later(23 * 3600)
    assert desk.command("/medic repro").body.startswith("**Queued**")
    assert len(desk.runs()) == 3


def test_the_quota_is_counted_under_a_lock_that_other_processes_see(desk, monkeypatch):
    desk.configure("")
    over_quota, exits = repro._over_quota, []

    def look_from_outside(connection, repository_id, settings):
        lock = file_lock(connection.engine, f"runs-{repository_id}").lock_file
        take = f"import filelock; filelock.FileLock({lock!r}).acquire(timeout=0)"
        exits.append(subprocess.run([sys.executable, "-c", take], capture_output=True, text=True).stderr)
        return over_quota(connection, repository_id, settings)

    monkeypatch.setattr(repro, "_over_quota", look_from_outside)
    assert desk.command("/medic repro").body.startswith("**Queued**")
    assert "could not be acquired" in exits[0]


def test_the_comment_says_when_no_fitting_runner_is_online(desk, later):
    desk.runner.claim(gpus=1)
    comment = desk.command("/medic repro")
    assert "No fitting runner is online. It takes one with 2 GPUs, the label `lab`" in comment.body
    assert desk.runner.claim(gpus=1) is None
    assert desk.runner.claim(labels=["other"]) is None
    later(25 * 3600)
    desk.look()
    assert comment.body.startswith("**The runner failed**")
    assert "no fitting runner took the job within 24 hours" in comment.body
    desk.runner.claim()
    assert "No fitting runner" not in desk.command("/medic repro").body


def test_status_lists_open_runs_and_runners(desk):
    assert "No run is open.\n\nRunners online: none." in desk.command("/medic status").body
    desk.command("/medic repro")
    desk.runner.claim()
    status = desk.command("/medic status").body
    assert "| 1 | `#1` | `train` | Running on `gpu-box` |" in status
    assert "`gpu-box` (bubblewrap, 2 GPUs, `lab`). 1 run in the last 24 hours." in status
