import itertools
import json
import logging
import os
import shutil
import signal
import subprocess
import sys
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from bot.action import cache
from bot.cli import main
from bot.demo.fake_github import tracker
from bot.demo.fake_github.tracker import User
from knowledge.database import open_database

TOKEN = "token-of-the-job-3f9c1d7e"


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    """The fake GitHub's clock starts now, since a job asks for the comments of the last hour or day."""
    behind = datetime.now(UTC) - datetime.fromisoformat(tracker.tick())
    monkeypatch.setattr(
        tracker, "_seconds", itertools.count(next(tracker._seconds) + int(behind.total_seconds()))
    )


@pytest.fixture
def maintainer(repository):
    repository.permissions["maintainer"] = "write"
    return User("maintainer")


class Actions:
    """Gives `trainmedic action` what a runner gives a job."""

    token = TOKEN

    def __init__(self, github, repository, folder):
        self.github, self.repository, self.folder = github, repository, folder
        self.user = github.api.app_user = github.api.tokens[TOKEN] = User("github-actions[bot]", "Bot")
        self.cache = folder / "cache"
        self.temp = folder / "actions-runner" / "_work" / "_temp"
        self.workspace = self.temp.parent / "trainer"
        self.temp.mkdir(parents=True)
        self.workspace.mkdir()
        self.jobs = itertools.count()

    def opened(self, issue):
        return "issues", self.github.shapes.issue_opened(issue)

    def commented(self, issue, user, text):
        return "issue_comment", self.github.shapes.comment_event(
            issue, issue.add_comment(user, text), "created"
        )

    def said(self, issue):
        return [comment.body for comment in issue.comments if comment.user == self.user]

    def environ(self, event):
        files = self.temp / f"job-{next(self.jobs)}"
        files.mkdir()
        (files / "event.json").write_text(json.dumps(event[1]))
        (files / "summary").touch()
        (files / "output").touch()
        return {
            "GITHUB_EVENT_NAME": event[0],
            "GITHUB_EVENT_PATH": str(files / "event.json"),
            "GITHUB_STEP_SUMMARY": str(files / "summary"),
            "GITHUB_OUTPUT": str(files / "output"),
            "GITHUB_API_URL": self.github.shapes.api_url,
            "GITHUB_REPOSITORY": self.repository.full_name,
            "GITHUB_WORKSPACE": str(self.workspace),
            "RUNNER_TEMP": str(self.temp),
            "RUNNER_ENVIRONMENT": "github-hosted",
            "TRAINMEDIC_PACE_SECONDS": "0",
            "TRAINMEDIC_SETTLE_SECONDS": "0.05",
            "TRAINMEDIC_LEASE_SECONDS": "0.5",
        }

    def result(self, environ, code, log):
        with open(environ["GITHUB_STEP_SUMMARY"]) as summary, open(environ["GITHUB_OUTPUT"]) as output:  # noqa: PTH123
            outputs = dict(line.rstrip("\n").split("=", 1) for line in output)
            return SimpleNamespace(code=code, log=log, summary=summary.read(), outputs=outputs)

    def run(self, event, *options, code=0, **variables):
        """In this process, which saves the imports."""
        environ = self.environ(event) | {"GITHUB_TOKEN": TOKEN} | variables
        ran = CliRunner().invoke(main, ["action", *map(str, options)], env=environ, catch_exceptions=False)
        assert ran.exit_code == code, ran.output
        return self.result(environ, ran.exit_code, ran.output)

    def start(self, event, *options, **variables):
        environ = os.environ | self.environ(event) | {"GITHUB_TOKEN": TOKEN} | variables
        command = [sys.executable, "-I", "-m", "bot", "action", *map(str, options)]
        return subprocess.Popen(
            command, env=environ, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )


@pytest.fixture
def _ready_tables(empty_database, monkeypatch):
    """Making them is most of a job's time. Jobs with a cache, or in a process of their own, still do."""
    prepare = cache._prepare

    def copy_or_prepare(settings):
        if any(settings.home.glob("*.db")):
            return prepare(settings)
        shutil.copytree(empty_database, settings.home, dirs_exist_ok=True)
        return open_database(settings.database_url)

    monkeypatch.setattr(cache, "_prepare", copy_or_prepare)


@pytest.fixture
def actions(github, repository, tmp_path, monkeypatch, _ready_tables):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr("bot.repository.sync.rounds.PAUSE_SECONDS", 0)
    levels = {logger: logger.level for logger in (logging.root, logging.getLogger("bot"))}
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield Actions(github, repository, tmp_path)
    logging.captureWarnings(False)
    for logger, level in levels.items():
        logger.setLevel(level)
    for number, handler in handlers.items():
        signal.signal(number, handler)
