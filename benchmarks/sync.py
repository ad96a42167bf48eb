"""Sync a tracker that is past both of the fake GitHub's listing caps, killing the command on the way.

python benchmarks/sync.py [--issues 10500] [--kills 5] [--database-url URL]
"""

import os
import random
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

import click

from bot.demo.fake_github.tracker import User
from bot.settings import read_settings
from bot.storage.schema import prepare_database
from knowledge.archive.archive import Archive
from tests.rigs.fake_github.github import FakeGitHub
from tests.rigs.fake_github.tracker import Repository

COMMENTS_EACH = 3


def fill(repository: Repository, count: int) -> None:
    """`count` issues, with a pull request after every tenth."""
    someone = User("someone")
    for index in range(count + count // 10):
        issue = repository.open_issue(f"Run {index} stops", f"KeyError: 'layer{index}'", someone)
        issue.is_pull_request = index % 11 == 10
        for number in range(COMMENTS_EACH):
            issue.add_comment(someone, f"Attempt {number} on run {index} ends the same way.")


def differences(repository: Repository, archive: Archive) -> int:
    wanted = {(i.number, *(c.body for c in i.comments)) for i in repository.issues if not i.is_pull_request}
    stored = (stored.thread for stored in archive.threads(repository.full_name))
    return len(wanted ^ {(t.number, *(c.body for c in t.comments)) for t in stored})


@click.command(help=__doc__)
@click.option("--issues", default=10_500)
@click.option("--kills", default=5)
@click.option("--database-url", default="", help="An empty database. The default is a new SQLite file.")
def main(issues: int, kills: int, database_url: str) -> None:
    with FakeGitHub() as github, TemporaryDirectory() as home:
        repository = github.add_repository("example/trainer")
        fill(repository, issues)
        place = {"TRAINMEDIC_HOME": home, "TRAINMEDIC_DATABASE_URL": database_url, "no_proxy": "127.0.0.1"}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("TRAINMEDIC_")}
        environ = inherited | github.settings() | place
        command = [sys.executable, "-m", "bot", "sync", repository.full_name]
        pages = len(repository.issues) * (1 + COMMENTS_EACH) // 100
        started, chance = time.monotonic(), random.Random(0)
        for kill in range(1, kills + 1):
            with subprocess.Popen(command, env=environ) as process:
                while process.poll() is None and len(github.requests) < pages * kill / (kills + 1):
                    time.sleep(0.01)
                time.sleep(chance.uniform(0, 0.3))
                process.kill()
        subprocess.run(command, env=environ, check=True)
        seconds, requests = time.monotonic() - started, len(github.requests)
        subprocess.run(command, env=environ, check=True)
        wrong = differences(repository, Archive(prepare_database(read_settings(environ))))
    print(f"{issues} issues, {kills} kills: {seconds:.0f} s, {requests} requests for {pages} pages of posts")
    print(f"a second sync: {len(github.requests) - requests} requests; threads that differ: {wrong}")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
