"""From the comment to the result, through the real server, a real runner and a real sandbox."""

import json
import re
import uuid
from contextlib import ExitStack
from functools import partial

import pytest

from bot.demo.children import Child
from bot.demo.fake_github.tracker import User
from bot.demo.local_server import LocalServer
from bot.repository.config.file import PATH
from bot.repro.comment import is_final, run_in
from bot.repro.leases import expire
from bot.repro.scripts import hash_of
from tests.bot.repro import reports
from tests.rigs.fake_github.github import FakeGitHub
from tests.rigs.releases import serving_registry
from tests.rigs.waiting import processes_with, silent_once_ready

pytestmark = pytest.mark.system

PROFILES = """
[repro]
runs_per_day = 1000

[repro.profiles.train]
command = ["python3", "train.py", "{{batch_size}}"]
script_command = ["python3", "{{script}}"]
limits = { memory = "256MiB" }
warm_up = "1s"
parameters.batch_size = { type = "int", default = 1, min = 1, max = 8 }

[repro.profiles.fit]
command = ["python3", "-c", "import tinylib; tinylib.fit('toy', batch_size=1)"]
script_command = ["python3", "{{script}}"]
packages = ["tinylib"]

[repro.profiles.watched]
command = ["true"]
script_command = WATCHED
limits = { silence = "3s" }

[repro.profiles.ranks]
command = ["torchrun", "--nproc_per_node=2", "--master_addr=127.0.0.1", "ranks.py"]

[repro.profiles.compiled]
command = ["./kernel"]
setup = { commands = [["cc", "-o", "kernel", "kernel.c"]], inputs = ["kernel.c"] }
""".replace("WATCHED", json.dumps(silent_once_ready("python3", "{{script}}")))
# Longer than any wait of the tests, so none runs out by itself.
LEASE_SECONDS = 240
# Each sample takes 44 MiB, so five fit in the profile's 256 MiB beside the interpreter, and six do not.
TRAIN = b"import sys\nbatch = [b'x' * 44 * 2**20 for _ in range(int(sys.argv[1]))]\nprint('trained')\n"
RANKS = b"""import os, time
if os.environ["RANK"] == "1":
    raise ValueError("the second shard is empty")
time.sleep(3600)
"""
KERNEL = (
    b'#include <stdio.h>\nint main(void) { puts("kernel ran"); fflush(stdout); return *(volatile int *)0; }\n'
)
KEY_ERROR = (
    "```\nTraceback (most recent call last):\n  File \"t.py\", line 2, in <module>\nKeyError: 'labels'\n```"
)
SEGFAULT = "```\nepoch 1\nSegmentation fault (core dumped)\n```"
KILLED = "It runs out of my 32 GB of RAM.\n\n```\nepoch 1\nKilled\n```"


class Lab:
    """A server with one repository, on which a maintainer gives commands."""

    def __init__(self, github, home, stack):
        self.github, self.home, self.stack = github, home, stack
        self.repository = github.add_repository("example/trainer")
        self.repository.private = True
        self.repository.permissions["maintainer"] = "write"
        self.repository.files |= {PATH: PROFILES.encode(), "train.py": TRAIN, "ranks.py": RANKS}
        self.repository.files["kernel.c"] = KERNEL
        self.settings = github.settings() | {"TRAINMEDIC_LEASE_SECONDS": str(LEASE_SECONDS)}
        self.server = stack.enter_context(LocalServer(home / "server", self.settings))
        self.token = self.server.add_runner("box", "example/trainer")

    def runner(self, config="", **variables):
        (file := self.home / "runner.toml").write_text(config)
        arguments = ["runner", "--server", self.server.url, "--config", str(file)]
        return Child(self.home / "runner", arguments, variables | {"TRAINMEDIC_RUNNER_TOKEN": self.token})

    def ask(self, words="", report=KEY_ERROR, script=None):
        issue = self.open_issue(report)
        self.say(issue, f"/medic repro {words}" + (f"\n```python\n{script}\n```" if script else ""))
        self.server.wait_until(lambda: len(issue.comments) == 2)
        assert "trainmedic run" in issue.comments[1].body
        return issue

    def say(self, issue, text):
        webhook = self.github.commented(issue, issue.add_comment(User("maintainer"), text))
        webhook.send(f"{self.server.url}/webhook").raise_for_status()

    def answer(self, issue):
        return self.final_text(issue.comments[1])

    def answer_to(self, issue, text):
        """To a further command, once that is final."""
        count = len(issue.comments)
        self.say(issue, text)
        self.server.wait_until(lambda: len(issue.comments) == count + 2)
        return self.final_text(issue.comments[-1])

    def final_text(self, comment):
        """Each edit starts the wait anew, so that it is for one job and not for a whole run."""
        while "trainmedic run" in (body := comment.body) and not is_final(body):
            self.server.wait_until(lambda: comment.body != body)
        return body

    def open_issue(self, report):
        return self.repository.open_issue("Training fails", report, User("reporter"))

    def run(self, *arguments, **options):
        return self.answer(self.ask(*arguments, **options))

    def start_sleeper(self):
        """Ask for a job that fails once its sleeping child is killed. Return its issue, and a finder."""
        mark = uuid.uuid4().hex
        child = ["python3", "-c", "import time; time.sleep(3600)", mark]
        script = f"import subprocess\nsubprocess.run({child})\n{{}}['labels']"
        sleepers = partial(processes_with, mark)
        issue = self.ask("train", script=script)
        self.server.wait_until(sleepers)
        return issue, sleepers


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with ExitStack() as stack:
        yield Lab(stack.enter_context(FakeGitHub()), tmp_path_factory.mktemp("lab"), stack)


@pytest.fixture(scope="class")
def default_runner(lab):
    with lab.runner() as runner:
        yield runner


@pytest.mark.usefixtures("default_runner")
class TestInBubblewrap:
    def test_a_success_is_not_reproduced_and_says_what_differs(self, lab):
        text = lab.run("train", f"Python 3.6, with a GTX 1080.\n\n{KEY_ERROR}")
        assert text.startswith("**Not reproduced**")
        assert "| Exit | code 0 after" in text
        assert "| GPU memory | not measured |" in text
        assert "| GPU | `GTX 1080` | none |" in text

    def test_the_same_exception_is_reproduced_and_another_is_not(self, lab):
        text = lab.run("train", script="{}['labels']")
        assert text.startswith("**Reproduced")
        assert "```text\nKeyError: 'labels'\n```" in text
        assert lab.run("train", script="import absent").startswith("**Failed differently")

    def test_a_segfault_comes_with_its_python_stack(self, lab):
        text = lab.run("train", SEGFAULT, "import ctypes\ndef load():\n    ctypes.string_at(0)\nload()")
        assert text.startswith("**Reproduced")
        assert "| Exit | code 139 (SIGSEGV)" in text
        assert "line 3 in load" in text

    def test_an_oom_kill_at_the_reporters_batch_size(self, lab):
        text = lab.run("train", f"{KILLED}\n\n`python train.py --batch_size 8`")
        assert text.startswith("**Reproduced: it ran out of RAM**")
        assert "killed by the kernel for lack of RAM" in text

    def test_a_hang_shows_where_it_waits(self, lab):
        script = "import threading\ndef fetch():\n    open('ready', 'w'); threading.Event().wait()\nfetch()"
        text = lab.run("watched", "Training hangs forever after the first epoch, with no error.", script)
        assert text.startswith("**Reproduced: it hung**")
        assert "line 3 in fetch" in text

    def test_a_leak_is_measured_and_projected(self, lab):
        script = (
            "import time\nkept, start = [], time.monotonic()\n"
            "while (now := time.monotonic() - start) < 8:\n"
            "    kept += [b'x' * 2**20 for _ in range(int(now * 10) - len(kept))]\n    time.sleep(0.02)"
        )
        text = lab.run("train", KILLED, script)
        found = re.search(
            r"RAM grows (\d+) MiB a minute\*\*; the reporter's 32.0 GiB would last (\d+) min", text
        )
        assert found, text
        assert (int(found[1]), int(found[2])) == pytest.approx((600, 55), rel=0.15)

    def test_the_rank_that_failed_first_is_the_root_cause(self, lab):
        text = lab.run(
            "ranks", KEY_ERROR.replace("KeyError: 'labels'", "ValueError: the second shard is empty")
        )
        assert text.startswith("**Reproduced"), text
        assert "rank 1: code 1" in text
        assert "rank 0: code 143 (SIGTERM)" in text

    def test_a_cancel_kills_the_job(self, lab):
        issue, sleepers = lab.start_sleeper()
        lab.say(issue, "/medic cancel")
        assert lab.answer(issue).startswith("**Cancelled**")
        assert sleepers() == []

    def test_a_set_up_step_compiles_once(self, lab):
        first, second = (lab.run("compiled", SEGFAULT) for _ in range(2))
        assert first.startswith("**Reproduced")
        assert "kernel ran" in first
        assert ["| Set-up | from the cache |" in text for text in (first, second)] == [False, True]

    def test_a_bug_on_one_ref_is_fixed_on_another(self, lab):
        lab.github.api.commits.push(lab.repository, "tags/v1", {"train.py": b"{}['labels']"})
        fix = lab.github.api.commits.push(lab.repository, "pull/5", {"train.py": b"{}.get('labels')"})
        text = lab.run(f"train ref=v1,#5@{fix}")
        assert text.startswith("**Reproduced on tag `v1`; not reproduced on pull request 5**")

    def test_a_bisection_finds_the_true_limit(self, lab):
        text = lab.run("train vary batch_size batch_size=6", KILLED)
        assert text.startswith("**The largest `batch_size` that passes is 5; 6 fails**"), text

    def test_a_mount_that_the_runners_owner_did_not_list_runs_nothing(self, lab, tmp_path, monkeypatch):
        (tmp_path / "notes").write_text("private words")
        profile = f"[repro.profiles.p]\ncommand = ['cat', '{tmp_path}/notes']\nmounts = ['{tmp_path}']"
        monkeypatch.setitem(lab.repository.files, PATH, profile.encode())
        text = lab.run()
        assert text.startswith("**The runner failed: it refused the job**")
        assert "private words" not in text


@pytest.fixture(scope="class")
def runner_with_an_index(lab):
    with serving_registry() as registry, lab.runner(f'package_index = "{registry.url}"') as runner:
        reports.publish_tinylib(registry)
        yield runner


@pytest.mark.usefixtures("runner_with_an_index")
class TestWhatTheReporterRan:
    def test_a_verdict_names_what_differed(self, lab):
        issue = lab.open_issue(
            reports.report("tinylib==1.3.0, with `python my_run.py --data imdb`", reports.SCRIPT)
        )
        text = lab.answer_to(issue, "/medic repro fit tinylib==1.1.0")
        assert text.startswith("**Not reproduced**")
        assert "| Script | 1 script | **not taken**: the profile's |" in text
        assert "| Data | `imdb` | **not taken**: the profile's |" in text
        assert "| Version of `tinylib` | `1.3.0` | **not taken**: `1.1.0` |" in text

    def test_an_approved_script_runs_with_the_reporters_version_and_an_edited_one_does_not(self, lab):
        issue = lab.open_issue(reports.report("tinylib==1.3.0", reports.SCRIPT))
        [approval] = re.findall(r"script=\w{64}", lab.answer_to(issue, "/medic repro fit script"))
        text = lab.answer_to(issue, f"/medic repro fit {approval} versions=reported")
        assert text.startswith("**Reproduced"), text
        assert "fitting imdb" in text
        assert "| Version of `tinylib` | `1.3.0` | taken: `1.3.0` |" in text
        issue.body = issue.body.replace("imdb", "other")
        text = lab.answer_to(issue, f"/medic repro fit {approval} versions=reported")
        assert text.startswith("Nothing was started")
        assert "trainmedic run" not in text

    def test_a_boundary_between_releases_leads_the_reply_to_a_duplicate(self, lab):
        text = lab.answer_to(
            lab.open_issue(reports.report("tinylib==1.3.0")), "/medic repro fit versions tinylib"
        )
        assert text.startswith(
            "**Passes on tinylib 1.1.0, fails on 1.3.0**\n\nBetween them, 1.2.0 neither"
        ), text
        assert "| `tinylib==1.2.0` | not installed |" in text
        duplicate = lab.open_issue(reports.report("It stops at once."))
        lab.github.opened(duplicate).send(f"{lab.server.url}/webhook").raise_for_status()
        lab.server.wait_until(lambda: duplicate.comments)
        assert duplicate.comments[0].body.startswith("**A verified fix for this error**")
        assert 'Run `pip install "tinylib==1.1.0"`.' in duplicate.comments[0].body

    def test_fixes_try_a_pin_and_the_scripts_own_settings(self, lab):
        error = "ValueError: a batch of this size does not fit into the sampler's buffer"
        script = reports.SCRIPT.replace("64", "200")
        issue = lab.open_issue(reports.report("tinylib==1.1.0", script, reports.traceback(error)))
        lab.answer_to(issue, '/medic answer Try `pip install "tinylib<1.1"`.')
        text = lab.answer_to(issue, f"/medic repro fit fixes script={hash_of(script)}")
        assert text.startswith(
            "**Reproduced, and cured by `tinylib==1.0.0` or by `batch_size=100` in the script**"
        )

    def test_the_first_bad_commit_is_found(self, lab):
        commits = []
        for number in range(6):
            code = f"{{'labels': 1}}['labels'] if {number} < 4 else {{}}['labels']".encode()
            commits.append(
                lab.github.api.commits.add(lab.repository, "heads/next", {"train.py": code}, *commits[-1:])
            )
            if not number:
                lab.github.api.commits.push(lab.repository, "tags/good", {"train.py": code})
        assert lab.run("train bisect good..next").startswith(f"**The first bad commit is {commits[4]}**")


@pytest.mark.parametrize("executor", ["slurm", "podman"])
def test_the_same_flow_on_a_cluster_and_in_a_container(lab, executor, request):
    rig = request.getfixturevalue(executor)
    with lab.runner(rig.toml, **rig.variables):
        text = lab.run("compiled", SEGFAULT)
        assert text.startswith("**Reproduced"), text
        assert "kernel ran" in text
        assert "| Exit | code 139 (SIGSEGV)" in text
        assert f"in {executor} |" in text
        assert lab.run("train batch_size=8", KILLED).startswith("**Reproduced: it ran out of RAM**")
        issue, sleepers = lab.start_sleeper()
        lab.say(issue, "/medic cancel")
        assert lab.answer(issue).startswith("**Cancelled**")
        assert (sleepers(), rig.left_over()) == ([], [])


def test_the_job_of_a_killed_runner_is_run_again(lab):
    with lab.runner() as runner:
        issue, sleepers = lab.start_sleeper()
        first = sleepers()
        runner.process.kill()
    with lab.server.engine.begin() as connection:
        # As a look does once the lease's time is over.
        expire(connection, run_in(issue.comments[1].body), lease_seconds=-LEASE_SECONDS)
    with lab.runner():
        lab.server.wait_until(lambda: sleepers() and not set(sleepers()) & set(first))
        sleepers()[0].kill()
        assert lab.answer(issue).startswith("**Reproduced")
    assert len(issue.comments) == 2


def test_a_result_that_is_made_while_the_server_is_down_reaches_the_issue(lab):
    with lab.runner() as runner:
        issue, sleepers = lab.start_sleeper()
        before = runner.log.count(": finished")
        lab.server.process.kill()
        lab.server.process.wait()
        sleepers()[0].kill()
        port = int(lab.server.url.rpartition(":")[2])
        lab.server = lab.stack.enter_context(LocalServer(lab.home / "server", lab.settings, port))
        assert lab.answer(issue).startswith("**Reproduced")
        assert runner.log.count(": finished") == before + 1
