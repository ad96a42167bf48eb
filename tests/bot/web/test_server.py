"""The real processes: gunicorn, the job process and DBOS."""

import os
import re
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
import requests

from bot.demo.local_server import LocalServer
from bot.errors import InputError
from bot.settings import read_settings
from bot.storage.periodic_jobs import latest_runs
from bot.web.app import create_app
from bot.web.server import serve
from knowledge.archive.archive import Archive
from knowledge.database import open_database
from tests.rigs.fake_github.faults import Fault

WRITE = "POST .*/comments"


@pytest.fixture
def new_server(github, repository, tmp_path):
    # A request that hangs is ended by a kill, and never by a time-out.
    times = {"TRAINMEDIC_SETTLE_SECONDS": "0.5", "TRAINMEDIC_GITHUB_TIMEOUT": "600"}
    return lambda: LocalServer(tmp_path, github.settings() | times)


def job_process(server):
    return int(re.findall(r"running jobs in process (\d+)", server.log)[-1])


def test_simultaneous_redeliveries_and_502s_leave_one_comment_each(new_server, github, repository, crash):
    for _ in range(3):
        repository.open_issue(crash.title, crash.body, crash.user)
    github.faults.add(Fault(WRITE, lands="at once", times=2))
    github.faults.add(Fault(WRITE))
    webhooks = [github.opened(issue) for issue in repository.issues]
    with new_server() as server, ThreadPoolExecutor(8) as pool:
        url = f"{server.url}/webhook"
        assert {r.status_code for r in pool.map(lambda webhook: webhook.send(url), webhooks * 3)} == {202}
        assert requests.post(url, data=(b" " * 2**20 for _ in range(30))).status_code == 413
        server.finish()
        assert requests.get(f"{server.url}/healthz").status_code == 200
    assert [len(issue.comments) for issue in repository.issues] == [1, 1, 1, 1]
    assert not any(request.startswith("DELETE") for request in github.requests)
    assert server.process.returncode == 0
    with pytest.raises(ProcessLookupError):
        os.kill(job_process(server), 0)


def test_kills_in_the_middle_of_a_write_and_of_a_sync_leave_one_comment_and_a_whole_archive(
    new_server, github, repository, crash, tmp_path
):
    repository.open_issue("Older", "", crash.user).add_comment(crash.user, "Same here")
    # The catch-up poll hangs on this too, as a slow periodic job.
    stuck = github.faults.add(Fault("GET .*/issues/comments", hangs=True, times=100))
    lost = github.faults.add(Fault(WRITE, hangs=True))
    taken = github.faults.add(Fault(WRITE, lands="at once", hangs=True))
    with new_server() as server:
        url = f"{server.url}/webhook"
        github.webhook("ping", {"repository": github.shapes.repository(repository)}).send(url)
        server.wait_until(lambda: stuck.struck.is_set() and "syncing example" in server.log)
        # The answer does not wait for the sync.
        github.opened(crash).send(url)
        server.wait_until(lambda: lost.struck.is_set() and "running jobs" in server.log)
        os.kill(job_process(server), signal.SIGKILL)
        # The server starts another job process, which resumes both. Then the server itself dies.
        server.wait_until(lambda: taken.struck.is_set() and server.log.count("syncing example") == 2)
        with open_database(f"sqlite:///{tmp_path / 'trainmedic.db'}").connect() as connection:
            server.wait_until(lambda: len(latest_runs(connection)) >= 3)
            assert "watch" not in [run.name for run in latest_runs(connection)]
        server.process.kill()
    stuck.times = 0
    with new_server() as server:
        server.wait_until(lambda: f"{repository.full_name} is in the archive" in server.log)
        delivery = server.finish()[1]
    assert (delivery.outcome.status, len(crash.comments)) == ("posted", 1)
    assert sum(request.startswith("POST") for request in github.requests) == 2
    archive = Archive(open_database(f"sqlite:///{tmp_path / 'trainmedic.db'}"))
    assert [comment.body for comment in archive.get(repository.full_name, 2).thread.comments] == ["Same here"]


def test_a_job_that_is_under_way_is_finished_before_the_server_stops(new_server, github, crash):
    slow = github.faults.add(Fault(WRITE, hangs=True, status=403, message="Resource not accessible"))
    with new_server() as server:
        github.opened(crash).send(f"{server.url}/webhook")
        server.wait_until(slow.struck.is_set)
        server.process.terminate()
        server.wait_until(lambda: "stopping the jobs" in server.log)
        github.faults.release()
        assert server.process.wait(60) == 0
        assert server.deliveries()[0].outcome.reason.endswith("403 Resource not accessible")


def test_the_supervisor_holds_none_of_what_the_workers_load(new_server):
    def has_numpy(process):
        return any("numpy" in mapped.path for mapped in process.memory_maps())

    with new_server() as server:
        requests.get(server.url)
        supervisor = psutil.Process(server.process.pid)
        assert any(has_numpy(child) for child in supervisor.children() if "bot.jobs" not in child.cmdline())
        assert not has_numpy(supervisor)


def test_a_worker_starts_while_the_database_is_away(tmp_path):
    settings = read_settings({"TRAINMEDIC_HOME": str(tmp_path / "gone")})
    app = create_app(settings, open_database(settings.database_url))
    assert app.test_client().get("/healthz").status_code == 503


@pytest.mark.parametrize(("counts", "said"), [((1, 2), "SQLite takes one"), ((0, 0), "nothing to run")])
def test_impossible_numbers_of_processes_are_refused(counts, said):
    with pytest.raises(InputError, match=said):
        serve(read_settings(), "127.0.0.1", 0, *counts)


def test_a_port_in_use_gets_a_plain_message(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.web.server._PORT_WAIT_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="already in use"):
        serve(read_settings({"TRAINMEDIC_HOME": str(tmp_path)}), *taken.getsockname())


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ATTACHMENT_HOSTS", "ftp://files"),
        ("DATABASE_URL", "postgresql://u:s3cret@h:port/d"),
        ("DATABASE_URL", "postgresql://u:a@s3cret@127.0.0.1/d"),
    ],
)
def test_a_mistake_in_a_setting_stops_the_start(tmp_path, monkeypatch, name, value):
    monkeypatch.setenv(f"TRAINMEDIC_{name}", value)
    monkeypatch.setattr("bot.web.server.start_logging", lambda _settings: None)
    with pytest.raises(InputError, match=name) as refusal:
        serve(read_settings({**os.environ, "TRAINMEDIC_HOME": str(tmp_path)}), "127.0.0.1", 0)
    assert "s3cret" not in str(refusal.value)


def test_no_sign_in_link_goes_to_an_output_that_may_be_a_log(new_server):
    with new_server() as server:
        assert requests.get(server.url).url == f"{server.url}/sign-in"
    assert "/sign-in/" not in server.output.read_text() + server.log


def test_only_the_first_start_shows_a_terminal_a_sign_in_link(new_server):
    screen, terminal = os.openpty()
    os.set_blocking(screen, False)

    def started():
        server = new_server()
        server.output = Path(os.ttyname(terminal))
        return server

    with started() as server:
        requests.get(server.url)
        link = os.read(screen, 1000).decode().split()[-1]
        assert "Search past resolutions" in requests.Session().get(link).text
    assert link.rpartition("/")[2] not in server.log
    with started() as server:
        requests.get(server.url)
    with pytest.raises(BlockingIOError):
        os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
