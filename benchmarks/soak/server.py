"""A real `trainmedic serve` on a database of its own, which can be measured, killed and started again."""

import http.client
import re
import shutil
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil
import sqlalchemy as sa

from bot.answer import NOTHING_TO_SAY
from bot.demo.fake_github.github import Webhook
from bot.demo.local_server import LocalServer
from bot.settings import read_settings
from bot.storage.conversations import counted_comments
from bot.storage.deliveries import Status, count_deliveries
from bot.storage.held_replies import all_held_replies
from bot.storage.paces import changing_pace
from bot.storage.queue import ARCHIVE_WORKFLOW, WORKFLOW
from bot.storage.tables import deliveries
from knowledge.database import open_database
from tests.rigs.postgresql import Cluster

# How long GitHub waits for an acknowledgement.
_WEBHOOK_SECONDS = 10

database_option = click.option("--database", type=click.Choice(["sqlite", "postgresql"]), default="sqlite")
log_option = click.option("--log", type=click.Path(path_type=Path), help="Keep the server's log here.")


class Server:
    def __init__(self, home: Path, settings: Mapping[str, str]) -> None:
        self._home, self._settings = home, {**settings, "TRAINMEDIC_HOME": str(home)}
        self.engine = open_database(read_settings(self._settings).database_url)
        self._running: LocalServer | None = None
        self._port: int | None = None
        self._acknowledged: set[str] = set()
        self.whole_log = home / "whole.log"

    def start(self) -> None:
        """Deliveries can be sent as soon as the port is open. This returns once jobs run too."""
        self._running = running = LocalServer(self._home, self._settings).__enter__()
        self._port = int(re.findall(r"listening on http://127\.0\.0\.1:(\d+)", running.log)[0])
        running.wait_until(lambda: "running jobs" in running.log)

    def kill(self) -> None:
        """SIGKILL for every process of the server."""
        # Suspended, it starts no process in the place of a killed one.
        self._root().suspend()
        processes, self._port = self._processes(), None
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def stop(self) -> None:
        running, self._running, self._port = self._running, None, None
        if running:
            running.__exit__()
            with self.whole_log.open("a") as log:
                log.write(running.log)

    def deliver(self, webhook: Webhook) -> bool:
        """Send once, on a new connection as GitHub does, and say whether it was acknowledged."""
        if (port := self._port) is None:
            return False
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=_WEBHOOK_SECONDS)
        try:
            connection.request("POST", "/webhook", webhook.body, webhook.headers)
            reply = connection.getresponse()
            with suppress(OSError, http.client.HTTPException):
                reply.read()
        except (OSError, http.client.HTTPException):
            return False
        finally:
            connection.close()
        if acknowledged := reply.status // 100 == 2:
            self._acknowledged.add(webhook.headers["X-GitHub-Delivery"])
        return acknowledged

    def backlog(self, *workflows: str) -> int:
        """The jobs that are running, due or put off: those of deliveries and of the archive, unless named."""
        schema = "dbos" if self.engine.dialect.name == "postgresql" else None
        jobs = sa.table("workflow_status", sa.column("name"), sa.column("status"), schema=schema)
        query = sa.select(sa.func.count()).where(
            jobs.c.status.in_(["PENDING", "ENQUEUED", "DELAYED"]),
            jobs.c.name.in_(workflows or [WORKFLOW, ARCHIVE_WORKFLOW]),
        )
        with self.engine.connect() as connection:
            return connection.scalar(query) or 0

    def held_only(self) -> int:
        """How many deliveries wait for an hourly cap, if no other is queued; otherwise 0."""
        with self.engine.connect() as connection:
            queued = count_deliveries(connection)[Status.QUEUED]
        return queued if len(all_held_replies(self.engine)) == queued else 0

    def skip_an_hour(self) -> None:
        """The caps and the hourly pace go by stored times, so moving those back moves their clock on."""
        with self.engine.begin() as connection:
            connection.execute(
                counted_comments.update().values(counted_at=counted_comments.c.counted_at - 3600)
            )
        with changing_pace(self.engine, "token") as pace:
            pace.writes = [at - 3600 for at in pace.writes]

    def megabytes(self) -> float:
        """The summed PSS of the server's processes. PostgreSQL's own are not among them."""
        total = 0
        for process in self._processes():
            with suppress(psutil.NoSuchProcess):
                total += process.memory_full_info().pss
        return total / 1e6

    def cpu_seconds(self) -> Counter[str]:
        """The processor time so far of the "web" processes and of those that run "jobs"."""
        seconds: Counter[str] = Counter()
        for process in self._processes():
            with suppress(psutil.NoSuchProcess):
                seconds["jobs" if "bot.jobs" in process.cmdline() else "web"] += sum(process.cpu_times()[:2])
        return seconds

    def declined(self) -> set[tuple[str, int]]:
        """The issues that the bot read as crashes, and had no advice for."""
        issues = sa.select(deliveries.c.repository, deliveries.c.issue_number)
        with self.engine.connect() as connection:
            return set(connection.execute(issues.filter_by(reason=NOTHING_TO_SAY)).tuples())

    def report(self) -> list[str]:
        """Print what the database and the log hold, and return the misses."""
        with self.engine.connect() as connection:
            counts = count_deliveries(connection)
            lost = self._acknowledged - set(connection.scalars(sa.select(deliveries.c.guid)))
            failed = sa.select(deliveries.c.reason).filter_by(status=Status.FAILED).distinct().limit(5)
            reasons = connection.scalars(failed).all()
        wrong = {
            "acknowledged deliveries not stored": len(lost),
            "deliveries failed": counts[Status.FAILED],
            "deliveries still queued": counts[Status.QUEUED],
            "jobs unfinished": self.backlog(),
        }
        for name, count in wrong.items():
            print(f"{name}: {count}")
        for reason in reasons:
            print(f"  a delivery failed with: {reason}")
        return [name for name, count in wrong.items() if count]

    def _root(self) -> psutil.Process:
        assert self._running, "the server is not running"
        return psutil.Process(self._running.process.pid)

    def _processes(self) -> list[psutil.Process]:
        root = self._root()
        return [root, *root.children(recursive=True)]


@contextmanager
def serving(database: str, settings: Mapping[str, str], log: Path | None) -> Iterator[Server]:
    """Both databases wait for the disk, as they do in production. Nightly training is off."""
    # A `kill` of the benchmark must stop its server and its cluster too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(prefix="soak-")))
        url = stack.enter_context(Cluster(durable=True)).new_database() if database == "postgresql" else ""
        server = Server(home, {**settings, "TRAINMEDIC_DATABASE_URL": url, "TRAINMEDIC_RETRAIN": "0"})
        try:
            server.start()
            yield server
        finally:
            server.stop()
            server.engine.dispose()
            if log and server.whole_log.exists():
                shutil.copyfile(server.whole_log, log)


def wait_for(condition: Callable[[], object], seconds: float, pause: float = 0.25) -> bool:
    """Say whether the condition came true in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(pause)
    return True


def conclude(misses: list[str]) -> None:
    print(f"MISSED: {'; '.join(misses)}" if misses else "all targets met")
    raise SystemExit(bool(misses))
