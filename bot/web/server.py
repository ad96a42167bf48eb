"""Starting a server: checking its set-up, opening its port and preparing its database."""

import errno
import logging
import os
import socket
import sys
import time
from typing import NoReturn

import sqlalchemy as sa
from dbos import DBOS

from bot.attachments.hosts import Hosts
from bot.errors import InputError
from bot.github.account import Account
from bot.log import start_logging
from bot.settings import Settings
from bot.storage.schema import prepare_database
from bot.storage.sign_ins import LINK_MINUTES, cookie_key, new_link
from bot.web.webhook import NO_SECRET

log = logging.getLogger(__name__)

# The worker of a server that was killed holds the port for a moment longer.
_PORT_WAIT_SECONDS = 3


def serve(settings: Settings, host: str, port: int, web_workers: int = 1, job_processes: int = 1) -> NoReturn:
    """Become the supervisor, until SIGTERM or Ctrl-C. A mistake in the set-up is raised before that."""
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
    arguments = [str(job_processes)]
    if listener:
        address = "http://{}:{}".format(f"[{host}]" if ":" in host else host, listener.getsockname()[1])
        if link := _first_sign_in_link(engine):
            print(f"Sign in to the pages within {LINK_MINUTES} minutes, once: {address}{link}", flush=True)
        listener.set_inheritable(True)
        arguments += [str(web_workers), str(listener.fileno()), address]
    engine.dispose()
    # The process keeps its id, and gives back the memory of all that the set-up has loaded.
    os.execv(sys.executable, [sys.executable, "-P", "-m", "bot.web.supervisor", *arguments])


def _first_sign_in_link(engine: sa.Engine) -> str | None:
    """Only for a terminal: anything else may be a log, and the link opens private threads."""
    _, is_first_start = cookie_key(engine)
    return new_link(engine) if is_first_start and sys.stdout.isatty() else None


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
