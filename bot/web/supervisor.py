"""The supervisor: gunicorn's arbiter, which keeps the web workers and the job processes alive.

`trainmedic serve` turns into it. It loads nothing that only a worker uses: a fork would share that only until
the worker's first full garbage collection, which writes to every object, and then it would be held twice.
"""

import logging
import os
import signal
import sys
import time
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from bot.jobs.processes import JobProcesses
from bot.log import start_logging
from bot.settings import Settings, read_settings
from bot.web.webhook_figures import shared_by_workers

log = logging.getLogger("bot.web.server")

# A worker's sign of life and its counters are files, and it must work on a full disk too.
_MEMORY_FOLDER = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


def main(job_processes: str, web_workers: str = "", listener: str = "", address: str = "") -> None:
    """`listener` is the descriptor of the open port. Without it, only jobs run."""
    settings = read_settings()
    start_logging(settings)
    jobs = JobProcesses(int(job_processes))
    if not listener:
        _run_jobs_only(jobs)
        return
    with shared_by_workers(_MEMORY_FOLDER):
        log.info(
            "listening on %s for webhooks and pages; `trainmedic sign-in` gives a link to the pages", address
        )
        _Supervisor(_WebApplication(settings, int(listener), int(web_workers)), jobs).run()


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


class _Log(Logger):  # type: ignore[misc]
    """Leaves gunicorn's lines to the server's own handler."""

    def setup(self, _config: object) -> None:
        self.loglevel = logging.WARNING
        self.error_log.setLevel(self.loglevel)
        self.error_log.propagate = True


class _WebApplication(BaseApplication):  # type: ignore[misc]
    """Unlike gunicorn's command line, this neither imports from the working directory nor reads it."""

    def __init__(self, settings: Settings, listener: int, workers: int) -> None:
        self._settings, self._listener, self._workers = settings, listener, workers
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

    def load(self) -> WSGIApplication:
        """Each worker calls it, after the fork."""
        from bot.web.app import create_app
        from knowledge.database import open_database

        return create_app(self._settings, open_database(self._settings.database_url))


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


if __name__ == "__main__":
    main(*sys.argv[1:])
