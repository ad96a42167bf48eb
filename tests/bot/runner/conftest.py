import io
import os
import queue
import secrets
import subprocess
import sys
import tarfile
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bot.runner.config import RunnerConfig
from bot.runner.instruments import nvml
from bot.runner.protocol import Card, Heartbeat, Job, Lease, Offer, Orders, Result
from bot.runner.running import run_job

TOKEN = "runner-token-for-tests"


def make_job(command, **fields):
    """A string is a Python program."""
    command = ["python", "-c", command] if isinstance(command, str) else command
    known = {"id": "job-1", "repository": "example/trainer", "commit": "a" * 40}
    return Job.model_validate(known | {"command": command} | fields)


class Bench:
    """A runner's config and a source folder."""

    def __init__(self, folder, toml):
        self.source = folder / "source"
        self.source.mkdir()
        self.settings = {"folder": folder / "runner", "name": "bench", **tomllib.loads(toml)}

    @property
    def config(self):
        return RunnerConfig.model_validate(self.settings)

    def write(self, name, text):
        (self.source / name).parent.mkdir(parents=True, exist_ok=True)
        (self.source / name).write_text(text)

    def run(self, command, cancel=None, on_output=None, **fields):
        result = run_job(make_job(command, **fields), self.source, self.config, cancel, on_output)
        assert not list(self.config.folder.glob("jobs/trainmedic-*")), "the job's folder was left"
        return result


@pytest.fixture
def bench(request, tmp_path, monkeypatch):
    """With no isolation, unless a test names an executor through indirect parametrisation."""
    executor = getattr(request, "param", "none")
    rig = request.getfixturevalue(executor) if executor in ("podman", "slurm") else None
    for name, value in (rig.variables if rig else {}).items():
        monkeypatch.setenv(name, value)
    yield Bench(tmp_path, rig.toml if rig else f'executor = "{executor}"')
    assert not (rig and rig.left_over())


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a shell script first on the PATH. Returns the file that gets a line for each call of it."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")

    def write(name, script):
        (folder / name).write_text(f'#!/bin/sh\necho "$*" >>"$0.calls"\n{script}\n')
        (folder / name).chmod(0o755)
        return folder / f"{name}.calls"

    return write


@pytest.fixture
def dev(tmp_path, monkeypatch):
    """The /dev of a machine that has just booted, with one card that is /dev/nvidia3."""
    card = nvml.Device(Card(uuid="GPU-0", name="T4"), "GPU-0", minor=3, handle=None)
    monkeypatch.setattr(nvml, "devices", lambda: [card])
    monkeypatch.setattr(nvml, "ask", lambda *_: None)
    monkeypatch.setattr("pynvml.nvmlEventSetCreate", lambda: None)
    monkeypatch.setattr("bot.runner.executors.gpu_nodes.DEV", folder := tmp_path / "dev")
    folder.mkdir()
    for name in ("nvidiactl", "nvidia2", "nvidia3"):
        (folder / name).touch()
    return folder


@pytest.fixture
def mark():
    """An argument by which a job's processes can be found from outside."""
    return f"mark-{secrets.token_hex(8)}"


class PlayedServer(ThreadingHTTPServer):
    """The routes of the protocol. `statuses` overrides what a route answers."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Routes)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.leases, self.results = queue.Queue(), queue.Queue()
        self.offers, self.phases, self.asked, self.statuses = [], [], [], {}
        self.cancel, self.files = False, {}

    def give(self, command, lease_seconds=60, **fields):
        job = make_job(command, **fields)
        lease = Lease(id=secrets.token_hex(8), job=job, heartbeat_seconds=0.1, lease_seconds=lease_seconds)
        self.leases.put(lease.model_dump_json().encode())

    def result(self):
        return self.results.get(timeout=90)

    def answer(self, route, body):
        if route == "claim":
            self.offers.append(Offer.model_validate_json(body))
            try:
                return self.leases.get(timeout=0.5)
            except queue.Empty:
                return b""
        if route == "heartbeat":
            self.phases.append(Heartbeat.model_validate_json(body).phase)
            return Orders(cancel=self.cancel).model_dump_json().encode()
        if route == "result":
            self.results.put(Result.model_validate_json(body))
            return b"{}"
        with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:gz") as tar:
            for name, content in self.files.items():
                member = tarfile.TarInfo(f"example-trainer-aaaaaaa/{name}")
                member.size = len(content)
                tar.addfile(member, io.BytesIO(content))
        return archive.getvalue()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Routes(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        route = self.path.partition("?")[0].rpartition("/")[2]
        status = (
            self.server.statuses.get(route) if self.headers["Authorization"] == f"Bearer {TOKEN}" else 401
        )
        self.server.asked.append(route)
        answer = b"" if status else self.server.answer(route, body)
        self.send_response(status or (200 if answer else 204))
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with PlayedServer() as played:
        threading.Thread(target=played.serve_forever, args=(0.02,), daemon=True).start()
        yield played
        played.shutdown()


@pytest.fixture
def start_runner(server, tmp_path):
    """Start the real command. With no `toml` it has no isolation."""
    started = []

    def start(toml="", *options, **variables):
        config = tmp_path / "runner.toml"
        config.write_text(f'folder = "{tmp_path / "runner"}"\n{toml}')
        command = [
            sys.executable,
            "-m",
            "bot",
            "runner",
            "--server",
            server.url,
            "--config",
            config,
            *options,
        ]
        command += [] if "executor" in toml else ["--no-isolation"]
        variables = os.environ | {"TRAINMEDIC_RUNNER_TOKEN": TOKEN, "no_proxy": "127.0.0.1"} | variables
        started.append(subprocess.Popen(command, env=variables))
        return started[-1]

    yield start
    for runner in started:
        runner.terminate()
        runner.wait(90)
