"""Real servers, through the loss of a process, of the database and of the disk's last byte."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
import requests

from bot.storage.deliveries import latest_deliveries
from bot.storage.queue import WORKFLOW, JobQueue
from knowledge.database import open_database
from tests.rigs.fake_github.faults import Fault
from tests.rigs.postgresql import Cluster
from tests.rigs.waiting import until

pytestmark = pytest.mark.system
PASSWORD = "blue-moon-rising"


class Server:
    def __init__(self, command, environ, log):
        self._log = log
        with log.open("wb") as file:
            self.process = subprocess.Popen(command, env=environ, stdout=subprocess.DEVNULL, stderr=file)

    def find(self, pattern):
        """Wait for it in the log, and return its last match."""
        return until(lambda: re.findall(pattern, self.log))[-1]

    @property
    def log(self):
        return self._log.read_text()

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            root = psutil.Process(self.process.pid)
            root.suspend()
            for process in [*root.children(recursive=True), root]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()


@pytest.fixture
def start(github, repository, tmp_path):
    servers = []
    # A request that hangs is ended by a kill, and never by a time-out.
    times = {"TRAINMEDIC_SETTLE_SECONDS": "0.5", "TRAINMEDIC_GITHUB_TIMEOUT": "600"}

    def start(*options, prefix=(), **settings):
        command = [*prefix, sys.executable, "-P", "-m", "bot", "serve", "--port", "0", *options]
        environ = os.environ | github.settings() | times | settings
        servers.append(Server(command, environ, tmp_path / f"{len(servers)}.log"))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.poll() is None:
            server.kill()
        print(server.log[-4000:])


def test_servers_on_postgresql_outlast_a_killed_worker_and_a_stopped_database(
    start, github, repository, crash
):
    taken = github.faults.add(Fault("POST .*/comments", lands="at once", hangs=True))
    with Cluster() as cluster:
        url = cluster.new_database().replace("tester@", f"tester:{PASSWORD}@")
        # All three find the database empty.
        web = start("--web-workers", "2", "--job-processes", "0", TRAINMEDIC_DATABASE_URL=url)
        workers = [start("--web-workers", "0", TRAINMEDIC_DATABASE_URL=url) for _ in range(2)]
        address = web.find(r"listening on (\S+)")
        names = {worker.find(r"running jobs in process \d+, as ([\w-]+)"): worker for worker in workers}
        assert set(names) == {"jobs", "jobs-2"}
        engine = open_database(url)
        until(lambda: any("watching example/trainer" in worker.log for worker in workers))

        def send(issue):
            return github.opened(issue).send(f"{address}/webhook").status_code

        def sent():
            """A poll's deliveries may come between them, and take ids."""
            with engine.connect() as connection:
                found = latest_deliveries(connection, 100)
            return [delivery for delivery in found if not delivery.arrival.guid.startswith("poll-")]

        def statuses():
            return [delivery.outcome.status for delivery in sent()]

        def open_issue():
            return repository.open_issue(crash.title, crash.body, crash.user)

        # While one job of an issue hangs, its next one waits, though a process is idle. Other issues do not.
        send(crash)
        until(taken.struck.is_set)
        again = github.opened(crash)
        again.send(f"{address}/webhook")
        send(open_issue())
        until(lambda: statuses() == ["queued", "queued", "posted"])
        jobs = {job.workflow_id: job for job in JobQueue(engine).jobs(name=WORKFLOW)}
        hanging, waiting = (jobs[f"delivery-{delivery.id}-1"] for delivery in sent()[:2])
        assert (hanging.status, waiting.status) == ("PENDING", "ENQUEUED")

        names.pop(hanging.executor_id).kill()
        [heir] = names.values()
        until(lambda: statuses() == ["posted", "skipped", "posted"])
        heir.find("is gone; jobs taken over: [1-9]")

        cluster.stop()
        late = open_issue()
        assert [send(late) for _ in range(10)] == [503] * 10
        assert requests.get(f"{address}/healthz").status_code == 503
        heir.find("giving up the lock")
        cluster.start()
        assert send(late) == 202
        until(lambda: statuses()[3:] == ["posted"])
        assert [len(issue.comments) for issue in repository.issues] == [1, 1, 1]
        assert requests.get(f"{address}/healthz").status_code == 200
        for _ in range(6):
            metrics = requests.get(f"{address}/metrics").text
            assert 'trainmedic_refused_deliveries_total{code="503"} 10.0' in metrics
            assert "trainmedic_webhook_seconds_count 4.0" in metrics

        for server in web, heir:
            server.process.terminate()
        assert [server.process.wait(60) for server in (web, heir)] == [0, 0]
        engine.dispose()
    log = "".join(server.log for server in (web, *workers))
    assert not [secret for secret in (PASSWORD, github.token, github.webhook_secret) if secret in log]
    guid = again.headers["X-GitHub-Delivery"]
    lines = [line for line in map(json.loads, log.splitlines()) if line.get("delivery") == guid]
    assert [(line["status"], line.get("reason")) for line in lines] == [
        ("queued", None),
        ("skipped", "the issue has been answered before"),
    ]


def test_a_full_disk_is_503_and_what_was_acknowledged_is_answered_once_there_is_room(
    start, github, repository, crash, tmp_path
):
    (home := tmp_path / "small").mkdir()
    # The mount is the server's alone, and goes with it.
    mount = f'mount -t tmpfs -o size=16m tmpfs {home} && exec "$@"'
    server = start(prefix=["unshare", "-rm", "sh", "-c", mount, "sh"], TRAINMEDIC_HOME=str(home))
    address = server.find(r"listening on (\S+)")
    server.find("running jobs in")
    # A job is in the middle of its write when the disk fills.
    taken = github.faults.add(Fault("POST .*/comments", lands="at once", hangs=True))
    github.opened(crash).send(f"{address}/webhook")
    until(taken.struck.is_set)
    ballast = Path(f"/proc/{server.process.pid}/root{home}/ballast")
    with pytest.raises(OSError, match="No space"):
        ballast.write_bytes(bytes(16 * 2**20))

    def send():
        return github.opened(repository.open_issue(crash.title, crash.body, crash.user)).send(
            f"{address}/webhook"
        )

    # The files that SQLite has may hold a few more.
    acknowledged = [crash]
    while (response := send()).status_code == 202:
        acknowledged.append(repository.issues[-1])
    assert (response.status_code, response.json()["error"]) == (
        503,
        "the delivery cannot be stored: redeliver it later",
    )
    github.faults.release()
    server.find('"logger": "dbos".*disk is full')
    ballast.unlink()
    assert send().status_code == 202
    acknowledged.append(repository.issues[-1])
    until(lambda: all(issue.comments for issue in acknowledged))
    server.find(r"example/trainer#1 \(delivery [\w-]+\) posted")
    assert {len(issue.comments) for issue in acknowledged} == {1}
    until(lambda: requests.get(f"{address}/healthz").status_code == 200)
