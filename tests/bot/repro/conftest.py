import time
from types import MappingProxyType, SimpleNamespace

import pytest
import sqlalchemy as sa

from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH
from bot.repro.following import Follower
from bot.storage.runners import add_runner
from bot.storage.tables import repro_runs

PROFILE = """
[repro.profiles.train]
command = ["python", "train.py", "--batch={{batch_size}}", "--workers", "{{workers}}", "{{amp}}"]
script_command = ["python", "{{script}}"]
environment = ["new", "old"]
gpus = "{{gpus}}"
labels = ["lab"]
packages = ["tinylib", "Transformers", "peft"]
limits = { time = "10m", memory = "16GiB" }

[repro.profiles.train.parameters]
batch_size = { type = "int", default = 8, min = 1, max = 256 }
workers = { type = "int", default = 2, min = 0, max = 8 }
gpus = { type = "int", default = 1, min = 1, max = 2 }
amp = { type = "choice", default = "false", fix = "true", choices = { true = "--amp", false = "" } }
"""
OUT_OF_MEMORY = """Traceback (most recent call last):
  File "train.py", line 88, in <module>
    loss.backward()
RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 10.76 GiB total capacity)
"""
REPORT = f"""Python 3.9, torch 1.13.1, on an RTX 2080 Ti with 32 GB of RAM.

```
$ torchrun --nproc_per_node=2 train.py --batch-size 64 --workers 32
{OUT_OF_MEMORY}```
"""
OFFER = {"name": "box", "labels": ["lab"], "executor": "bubblewrap", "gpus": 2, "knows_packages": True}


class PlayedRunner:
    """Speaks to the real routes, and reports whatever the test says."""

    def __init__(self, web, token):
        self.web = web
        self.headers = {"Authorization": f"Bearer {token}"}

    def ask(self, **offer):
        return self.web.post("/runner/claim", json=OFFER | offer, headers=self.headers)

    def claim(self, **offer):
        return self.ask(**offer).get_json(silent=True)

    def source(self, lease):
        return self.web.get(f"/runner/leases/{lease['id']}/source", headers=self.headers, buffered=True)

    def beat(self, lease):
        address = f"/runner/leases/{lease['id']}/heartbeat"
        return self.web.post(address, json={"phase": "running"}, headers=self.headers)

    def report(self, lease, **result):
        result = {"status": "finished", "exit": {"code": 0}, "seconds": 12} | result
        return self.web.post(f"/runner/leases/{lease['id']}/result", json=result, headers=self.headers)


class Desk:
    """An issue on the in-process bot. The test says when the runs are looked at."""

    out_of_memory = MappingProxyType({"exit": {"code": 1}, "log": OUT_OF_MEMORY})

    def __init__(self, bot, repository, say):
        self.bot, self.repository, self.say = bot, repository, say
        self.maintainer = User("maintainer")
        repository.permissions["maintainer"] = "write"
        self.configure()
        self.issue = repository.open_issue("Out of memory in backward", REPORT, User("reporter"))
        self.runner = self.add_runner("gpu-box", repository.full_name)
        self.restart()

    def restart(self):
        self.follower = Follower(self.bot.settings, self.bot.engine)

    def configure(self, before="", after=""):
        self.repository.files[PATH] = f"{before}\n{PROFILE}\n{after}".encode()

    def open_issue(self, report, title="Training fails"):
        self.issue = self.repository.open_issue(title, report, User("reporter"))

    def add_runner(self, name, *repositories):
        with self.bot.engine.begin() as connection:
            return PlayedRunner(self.bot.web, add_runner(connection, name, repositories))

    def runs(self):
        with self.bot.engine.connect() as connection:
            return list(connection.scalars(sa.select(repro_runs.c.id)))

    def look(self):
        for run_id in self.runs():
            self.follower.look_at(run_id)

    def command(self, text, user=None):
        """Give a command, and return the comment that answers it."""
        self.say(self.issue, user or self.maintainer, text)
        self.look()
        return self.issue.comments[-1]

    def run(self, text, play):
        """See a run through, with `play` making each job's result. Return the final text."""
        comment = self.command(text)
        self.jobs = []
        while lease := self.runner.claim():
            self.jobs.append(lease["job"])
            assert self.runner.report(lease, **play(lease["job"])).json == {"status": "stored"}
            self.look()
        return comment.body


@pytest.fixture
def desk(bot, repository, say):
    return Desk(bot, repository, say)


@pytest.fixture
def later(monkeypatch):
    """Moves on the time that leases, quotas and runners go by."""
    skipped = []
    clock = SimpleNamespace(time=lambda: time.time() + sum(skipped))
    for module in (
        "repro.leases",
        "repro.following",
        "repro.records",
        "issues.commands.repro",
        "storage.runners",
    ):
        monkeypatch.setattr(f"bot.{module}.time", clock)
    return skipped.append
