import itertools
import time
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from bot.demo.fake_github.tracker import User
from bot.jobs.syncing import SyncWorker
from bot.settings import read_settings
from bot.storage.deliveries import latest_deliveries
from bot.storage.queue import JobQueue
from knowledge.archive.archive import Archive
from knowledge.database import open_database
from tests.rigs.fake_github.github import FakeGitHub

OUT_OF_MEMORY = """Training stops at the first step.

```
Traceback (most recent call last):
  File "train.py", line 88, in <module>
    loss.backward()
RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 10.76 GiB total capacity; 9.1 GiB already allocated; 1.2 GiB free; 9.3 GiB reserved in total by PyTorch)
```
"""  # noqa: E501


@pytest.fixture
def github(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with FakeGitHub() as fake:
        yield fake


@pytest.fixture
def repository(github):
    return github.add_repository("example/trainer")


@pytest.fixture
def crash(repository):
    """An open issue that deserves an answer."""
    return repository.open_issue("Crash in backward", OUT_OF_MEMORY, User("reporter"))


@pytest.fixture
def store_threads(github, bot):
    """Put threads into the archive as an import does, and on GitHub, which is asked before one is quoted."""

    def store(*threads):
        for thread in threads:
            known = (r for r in github.api.repositories if r.full_name == thread.repo)
            home = next(known, None) or github.add_repository(thread.repo)
            while len(home.issues) < thread.number:
                home.open_issue("Filler", "", None).deleted = True
            if (issue := home.issues[thread.number - 1]).deleted:
                issue.deleted, issue.title, issue.body = False, thread.title, thread.body
                for comment in thread.comments:
                    issue.add_comment(User(comment.author), comment.body)
        Archive(bot.engine).save(threads)

    return store


@pytest.fixture(scope="session")
def app_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@pytest.fixture
def as_app(github, app_key):
    """The settings that replace the token with an App."""
    pem = serialization.Encoding.PEM
    public = app_key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    private = app_key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    github.api.app_public_key = public.decode()
    return {
        "TRAINMEDIC_GITHUB_TOKEN": "",
        "TRAINMEDIC_GITHUB_APP_ID": str(github.shapes.app_id),
        "TRAINMEDIC_GITHUB_APP_KEY": private.decode(),
    }


class InProcessBot:
    """The real web app and the real worker. The test, and not DBOS, says when a job takes its turn."""

    def __init__(self, github, environ):
        from bot.issues.worker import Worker
        from bot.web.app import create_app

        self.github = github
        self.environ = environ
        self.settings = read_settings(environ)
        self.engine = open_database(self.settings.database_url)
        if self.engine.dialect.name == "sqlite":
            # No test cuts the power, so none need wait for the disk.
            sa.event.listen(self.engine, "connect", lambda raw, _: raw.execute("PRAGMA synchronous=OFF"))
        self.web = create_app(self.settings, self.engine).test_client()
        self.worker = Worker(self.settings, self.engine)
        self.attempts = 0
        # For a test's own SQL. On PostgreSQL, DBOS has a schema to itself.
        self.jobs_table = ("" if self.engine.dialect.name == "sqlite" else "dbos.") + "workflow_status"

    def receive(self, webhook):
        return self.web.post("/webhook", data=webhook.body, headers=webhook.headers)

    def deliveries(self):
        with self.engine.connect() as connection:
            return latest_deliveries(connection, limit=100)

    def run_attempt(self):
        self.attempts += 1
        return self.worker.run_attempt(self.deliveries()[-1].id, self.attempts)

    def announce(self, issue):
        assert self.receive(self.github.opened(issue)).json["status"] == "queued"

    def finish(self, clock):
        """Make attempts at the latest delivery until it is done or held, and return the stored outcome."""
        while (progress := self.run_attempt()).again_in is not None and not progress.is_held:
            clock.skipped += progress.again_in
        return self.deliveries()[-1].outcome


@pytest.fixture
def clock(monkeypatch):
    """Lets a test skip the waits between attempts."""
    now = time.time()
    clock = SimpleNamespace(skipped=0, time=lambda: now + clock.skipped)
    monkeypatch.setattr("bot.issues.one_comment.time", clock)
    return clock


@pytest.fixture
def start_bot(github, repository, new_storage):
    """Start a bot that posts with a token, unless the given settings say otherwise."""
    bots = []

    def start(**settings):
        # A bot that is given another's data folder shares that one's database too.
        home = str(settings.get("TRAINMEDIC_HOME"))
        storage = next((bot.environ for bot in bots if str(bot.settings.home) == home), None) or new_storage()
        place = {name: storage.get(name, "") for name in ("TRAINMEDIC_HOME", "TRAINMEDIC_DATABASE_URL")}
        bots.append(InProcessBot(github, github.settings() | place | settings))
        return bots[-1]

    yield start
    for bot in bots:
        bot.engine.dispose()


@pytest.fixture
def bot(start_bot):
    return start_bot()


@pytest.fixture
def say(bot, github, clock):
    """Comment on an issue, see the work through, and return the stored outcome."""

    def say(issue, user, text):
        receipt = bot.receive(github.commented(issue, issue.add_comment(user, text)))
        return bot.finish(clock) if receipt.json["status"] == "queued" else bot.deliveries()[-1].outcome

    return say


@pytest.fixture
def outcome_of(bot, clock):
    """Announce an issue to the bot, and see the work through."""

    def outcome_of(issue):
        bot.announce(issue)
        return bot.finish(clock)

    return outcome_of


@pytest.fixture
def waiting(monkeypatch):
    """The archive's queued attempts, with their delays. The test, and not DBOS, runs them."""
    attempts = []

    def add(_queue, _connection, job, tasks, attempt=1, delay=0):
        attempts.append(SimpleNamespace(arguments=(job, attempt, tasks), delay=delay))

    monkeypatch.setattr(JobQueue, "add_sync_tasks", add)
    monkeypatch.setattr("bot.repository.sync.rounds.PAUSE_SECONDS", 0)
    return attempts


@pytest.fixture
def deliver(bot, waiting, monkeypatch):
    """Send webhooks a minute apart, and run all the attempts that are due within a minute."""
    keepers = {}
    monkeypatch.setattr("bot.jobs.intake.time", SimpleNamespace(time=itertools.count(4e9, 60).__next__))

    def deliver(*webhooks, to=bot):
        keeper = keepers.setdefault(to, SyncWorker(to.settings, to.engine))
        for webhook in webhooks:
            assert to.receive(webhook).status_code == 202
        while due := next((attempt for attempt in waiting if attempt.delay < 60), None):
            waiting.remove(due)
            keeper.run_attempt(*due.arguments)

    return deliver


@pytest.fixture
def about(github):
    def about(subject, action):
        if hasattr(subject, "number"):
            return github.webhook("issues", github.shapes.issue_opened(subject) | {"action": action})
        return github.webhook(
            "repository", {"action": action, "repository": github.shapes.repository(subject)}
        )

    return about
