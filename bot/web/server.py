"""The server: gunicorn's arbiter, which supervises the web workers and the job processes."""

import errno
import logging
import os
import signal
import socket
import sys
import time
from typing import Any

import sqlalchemy as sa
from dbos import DBOS
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from bot.answer.attachments.hosts import Hosts
from bot.errors import InputError
from bot.github.account import Account
from bot.jobs.processes import JobProcesses
from bot.log import start_logging
from bot.settings import Settings
from bot.storage.schema import prepare_database
from bot.storage.sign_ins import LINK_MINUTES, cookie_key, new_link
from bot.web.app import create_app
from bot.web.webhook import NO_SECRET
from bot.web.webhook_figures import shared_by_workers

log = logging.getLogger(__name__)

# The worker of a server that was killed holds the port for a moment longer.
_PORT_WAIT_SECONDS = 3
# A worker's sign of life and its counters are files, and it must work on a full disk too.
_MEMORY_FOLDER = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


def serve(settings: Settings, host: str, port: int, web_workers: int = 1, job_processes: int = 1) -> None:
    """Run until SIGTERM or Ctrl-C. A mistake in the set-up is raised before anything starts."""
    if not web_workers and not job_processes:
        raise InputError("with no web worker and no job process there is nothing to run")
    if job_processes > 1 and settings.database_url.startswith("sqlite"):
        raise InputError("SQLite takes one job process: for more, set TRAINMEDIC_DATABASE_URL to PostgreSQL")
    Account(settings.github)  # checks an App's key
    Hosts.from_environment()  # checks the list
    listener = _listen(host, port) if web_workers else None
    start_logging(settings)
    engine = prepare_database(settings)
    DBOS.migrate(settings.database_url)
    if listener and not settings.webhook_secret and not settings.poll_seconds:
        log.warning(NO_SECRET)
    if settings.preview_reason:
        log.warning(
            "in preview, since %s: `trainmedic deliveries` shows the replies", settings.preview_reason
        )
    else:
        log.info("posting on %s for %s", settings.github.web_host, ", ".join(sorted(settings.repos)))
    jobs = JobProcesses(job_processes)
    if listener is None:
        engine.dispose()
        _run_jobs_only(jobs)
        return
    with shared_by_workers(_MEMORY_FOLDER):
        _run_web_and_jobs(settings, engine, host, listener, web_workers, jobs)


def _run_web_and_jobs(
    settings: Settings,
    engine: sa.Engine,
    host: str,
    listener: socket.socket,
    workers: int,
    jobs: JobProcesses,
) -> None:
    # The workers share what is made before the fork. No connection may cross it.
    app = create_app(settings, engine)
    link = _first_sign_in_link(engine)
    engine.dispose()
    address = "http://{}:{}".format(f"[{host}]" if ":" in host else host, listener.getsockname()[1])
    log.info(
        "listening on %s for webhooks and pages; `trainmedic sign-in` gives a link to the pages", address
    )
    if link:
        print(f"Sign in to the pages within {LINK_MINUTES} minutes, once: {address}{link}", flush=True)
    _Supervisor(_WebApplication(app, listener.detach(), workers), jobs).run()


def _first_sign_in_link(engine: sa.Engine) -> str | None:
    """Only for a terminal: anything else may be a log, and the link opens private threads."""
    _, is_first_start = cookie_key(engine)
    return new_link(engine) if is_first_start and sys.stdout.isatty() else None


def _run_jobs_only(jobs: JobProcesses) -> None:
    signals: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda received, _frame: signals.append(received))
    log.info("running jobs only, with no port open")
    while not signals:
        jobs.keep_alive()
        time.sleep(0.2)
    jobs.ask_to_stop()
    jobs.wait()


def _listen(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _PORT_WAIT_SECONDS
    while True:
        try:
            return socket.create_server(
                (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            )
        except OSError as error:
            if error.errno != errno.EADDRINUSE or time.monotonic() > deadline:
                cause = str(error.strerror).partition(" (")[0]
                raise InputError(f"cannot listen on {host}:{port} ({cause}): see --host and --port") from None
            time.sleep(0.2)


class _Log(Logger):  # type: ignore[misc]
    """Leaves gunicorn's lines to the server's own handler."""

    def setup(self, _config: object) -> None:
        self.loglevel = logging.WARNING
        self.error_log.setLevel(self.loglevel)
        self.error_log.propagate = True


class _WebApplication(BaseApplication):  # type: ignore[misc]
    """Unlike gunicorn's command line, this neither imports from the working directory nor reads it."""

    def __init__(self, app: Flask, listener: int, workers: int) -> None:
        self._app, self._listener, self._workers = app, listener, workers
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{self._listener}",
            "workers": self._workers,
            "worker_class": "gthread",
            "threads": 8,
            "graceful_timeout": 5,
            "logger_class": _Log,
            "control_socket_disable": True,
            "worker_tmp_dir": _MEMORY_FOLDER,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._app


class _Supervisor(Arbiter):  # type: ignore[misc]
    """Keeps the job processes alive from the loop in which gunicorn does the same for its workers."""

    def __init__(self, application: _WebApplication, jobs: JobProcesses) -> None:
        self._jobs = jobs
        super().__init__(application)

    def manage_workers(self) -> None:
        super().manage_workers()
        self._jobs.keep_alive()

    def halt(self, *arguments: Any, **options: Any) -> None:
        self._jobs.ask_to_stop()
        try:
            super().halt(*arguments, **options)
        finally:
            self._jobs.wait()
