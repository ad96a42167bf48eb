import os
import signal
import uuid

import pytest

from bot.action.hand_over import unpack
from bot.repository.config.file import PATH
from bot.repro.comment import is_final
from bot.repro.scripts import hash_of
from tests.bot.repro import reports
from tests.rigs.releases import serving_registry
from tests.rigs.waiting import processes_with, until

PROFILES = """
[repro]
runs_per_day = 2

[repro.profiles.train]
command = ["python3", "train.py", "{{batch_size}}"]
script_command = ["python3", "{{script}}"]
parameters.batch_size = { type = "int", default = 1, min = 1, max = 8 }
"""
TRAIN = b"import sys\nassert int(sys.argv[1]) < 6, 'too large'\nprint('trained on', sys.argv[1])\n"
SELF_HOSTED = {"RUNNER_ENVIRONMENT": "self-hosted"}
# Looks for the token in all that the sandbox shows. It is backwards, so that the script is no find.
LOOK_AROUND = """
import glob, os
wanted = {token!r}[::-1].encode()
files = glob.glob("/proc/[0-9]*/environ") + glob.glob("/proc/[0-9]*/cmdline")
for top in ("/job", "/tmp", "/etc", {runner!r}):
    files += [os.path.join(folder, name) for folder, _, names in os.walk(top) for name in names]
def holds(path):
    try:
        return wanted in open(path, "rb").read()
    except OSError:
        return False
print("files:", [path for path in files if holds(path)])
print("variables:", [name for name in os.environ if name.startswith(("GITHUB", "ACTIONS", "RUNNER"))])
print("runner:", os.path.exists({runner!r}), "outer process:", os.path.exists("/proc/{outside}"))
"""


@pytest.fixture
def ask(actions, repository, crash, maintainer):
    """Runs the hosted job for a comment. Returns the event, and what is handed over."""
    repository.files |= {PATH: PROFILES.encode(), "train.py": TRAIN}
    crash.created_at = "2020-01-01T00:00:00Z"

    def ask(text, user=maintainer):
        event = actions.commented(crash, user, text)
        return event, actions.run(event, "--hand-over").outputs.get("runs")

    return ask


@pytest.fixture
def credentials(actions):
    file = actions.folder / "actions-runner" / ".credentials"
    file.write_text(actions.token)
    return file


def test_a_hosted_runner_says_what_is_needed(actions, ask, crash, maintainer):
    assert actions.run(actions.commented(crash, maintainer, "/medic repro")).outputs == {}
    [said] = actions.said(crash)
    assert "needs a self-hosted runner" in said


def test_nothing_of_a_strangers_or_a_mistaken_command_is_handed_over(actions, ask, crash):
    assert ask("/medic repro", crash.user)[1] is None
    assert ask("/medic repro batch_size=99")[1] is None
    assert "people with write access" in actions.said(crash)[0]


def test_a_run_is_handed_over_once_with_its_plan(actions, ask, crash):
    event, runs = ask("/medic repro batch_size=3")
    [ticket] = unpack(runs)
    assert (ticket.plan.filled["batch_size"].value, ticket.run_id) == (3, event[1]["comment"]["id"])
    assert actions.said(crash)[0].startswith("**Queued**\n\nProfile `train`")
    assert actions.run(event, "--hand-over").outputs == {}
    assert "is for a self-hosted runner" in actions.run(event, "--runs", runs, code=2).log


def test_the_daily_quota_and_the_status_go_by_the_comments(actions, ask, crash):
    first, _ = ask("/medic repro")
    ask("/medic repro")
    assert ask("/medic repro")[1] is None
    assert "`runs_per_day` is 2" in actions.said(crash)[-1]
    crash.comments[1].body = crash.comments[1].body.replace("**Queued**", "**Running on `box`**")
    assert ask("/medic status")[1] is None
    assert f"| {first[1]['comment']['id']} | `#1` | `train` | Running on `box` |" in actions.said(crash)[-1]


def test_a_run_that_is_cancelled_while_it_waits_never_starts(actions, github, ask, crash):
    event, runs = ask("/medic repro")
    ask("/medic cancel", crash.user)
    assert not is_final(actions.said(crash)[0])
    ask("/medic cancel")
    assert "is not run" in actions.run(event, "--runs", runs, **SELF_HOSTED).log
    assert actions.said(crash)[0].startswith("**Cancelled**")
    assert not any("tarball" in request for request in github.requests)


def test_a_profile_that_does_not_fit_is_refused_at_once(actions, repository, ask, crash):
    repository.files[PATH] += b'labels = ["a100"]'
    event, runs = ask("/medic repro")
    actions.run(event, "--runs", runs, **SELF_HOSTED)
    assert "do not fit this runner" in actions.said(crash)[0]
    assert is_final(actions.said(crash)[0])


@pytest.mark.parametrize("shown", ["actions-runner", "actions-runner/_work/trainer"])
def test_a_mount_that_would_show_a_token_is_refused(actions, repository, ask, crash, credentials, shown):
    repository.files[PATH] += f'mounts = ["{actions.folder / shown}"]'.encode()
    (config := actions.folder / "runner.toml").write_text(f'mounts = ["{actions.folder}"]')
    event, runs = ask("/medic repro")
    actions.run(event, "--runs", runs, "--runner-config", config, **SELF_HOSTED)
    assert "would show a job the runner's own folder or token" in actions.said(crash)[0]


def test_the_runners_credentials_are_found_above_its_work_folder(actions, credentials, tmp_path):
    from bot.action.runner_config import sandbox_config

    assert credentials in sandbox_config(None, {"RUNNER_TEMP": str(actions.temp)}, tmp_path / "home").private


@pytest.mark.system
def test_one_self_hosted_job_sees_an_experiment_through(actions, ask, crash, maintainer):
    actions.run(actions.commented(crash, maintainer, "/medic repro vary batch_size"), **SELF_HOSTED)
    [said] = actions.said(crash)
    assert is_final(said)
    assert said.startswith("**The largest `batch_size` that passes is 5; 6 fails**")


@pytest.mark.system
def test_what_the_reporters_script_proves_is_remembered_without_a_database(actions, repository, ask, crash):
    repository.files[PATH] += b'packages = ["tinylib"]'
    crash.body = reports.report("tinylib==1.3.0", reports.SCRIPT)
    assert ask("/medic repro script")[1] is None
    assert hash_of(reports.SCRIPT) in actions.said(crash)[-1]
    event, runs = ask(f"/medic repro versions tinylib script={hash_of(reports.SCRIPT)}")
    with serving_registry() as registry:
        reports.publish_tinylib(registry)
        (config := actions.folder / "runner.toml").write_text(f'package_index = "{registry.url}"')
        actions.run(event, "--runs", runs, "--runner-config", config, **SELF_HOSTED)
    assert actions.said(crash)[-1].startswith("**Passes on tinylib 1.1.0, fails on 1.3.0**")

    def reply_to_a_duplicate():
        duplicate = repository.open_issue("It stops", reports.report(), crash.user)
        actions.run(actions.opened(duplicate))
        return "".join(actions.said(duplicate))

    assert 'Run `pip install "tinylib==1.1.0"`.\n\nVerified by a run in [issue 1]' in reply_to_a_duplicate()
    ask("/medic withdraw")
    assert "tinylib==1.1.0" not in reply_to_a_duplicate()


@pytest.mark.system
def test_a_profiles_memory_limit_holds(actions, repository, ask, crash):
    repository.files[PATH] += b'limits.memory = "64MiB"'
    repository.files["train.py"] = b"block = b'x' * 2**30"
    event, runs = ask("/medic repro")
    log = actions.run(event, "--runs", runs, **SELF_HOSTED).log
    assert "finished (exit 137)" in log, actions.said(crash)


@pytest.mark.system
def test_the_plan_that_runs_is_the_one_of_the_commands_time(actions, repository, ask, crash):
    event, runs = ask("/medic repro batch_size=3")
    repository.files |= {PATH: b"", "train.py": b"print('changed')"}
    actions.run(event, "--runs", runs, **SELF_HOSTED)
    assert "trained on 3" in actions.said(crash)[0]


@pytest.mark.system
def test_the_token_is_out_of_the_jobs_reach(actions, repository, ask, crash, credentials):
    # The one copy that the job is meant to find shows that its search works.
    repository.files["planted"] = actions.token.encode()
    (actions.workspace / "config").write_text(actions.token)
    script = LOOK_AROUND.format(
        token=actions.token[::-1], runner=str(credentials.parent), outside=os.getpid()
    )
    event, runs = ask(f"/medic repro\n```python{script}```")
    assert runs, actions.said(crash)
    job = actions.start(event, "--runs", runs, ACTIONS_RUNTIME_TOKEN=actions.token, **SELF_HOSTED)
    log = job.communicate(timeout=300)[0]
    assert job.returncode == 0, log
    [said] = actions.said(crash)
    assert "files: ['/job/source/planted']\nvariables: []\nrunner: False outer process: False" in said


@pytest.mark.system
@pytest.mark.parametrize("how", ["command", "signal", "deletion"])
def test_a_running_job_is_stopped(actions, ask, crash, how):
    word = f"1000.{uuid.uuid4().int % 10**9}"
    event, runs = ask(f"/medic repro\n```python\nimport os\nos.execvp('sleep', ['sleep', '{word}'])\n```")
    with actions.start(event, "--runs", runs, **SELF_HOSTED) as job:
        try:
            until(lambda: processes_with(word) and actions.said(crash)[0].startswith("**Running"))
            if how == "command":
                ask("/medic cancel")
            elif how == "signal":
                job.send_signal(signal.SIGINT)
            else:
                crash.comments.pop()
            log = job.communicate(timeout=300)[0]
        finally:
            job.kill()
    assert job.returncode == 0, log
    assert processes_with(word) == []
    if how != "deletion":
        assert actions.said(crash)[0].startswith("**Cancelled")
        assert is_final(actions.said(crash)[0])
