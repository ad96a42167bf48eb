"""Write the dumps in this folder. Run it with the Python of a checkout of the release, and name the release.

    cd CHECKOUT && .venv/bin/python THIS_FILE 28621c7

Everything is stored by that release's own commands and server, against its stand-in for GitHub.
"""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.stand_in.github import StandInGitHub
from bot.stand_in.tracker import User

from bot.demo.local_server import LocalServer
from bot.settings import read_settings
from bot.web.app import create_app
from knowledge.database import open_database
from tests.rigs.postgresql import Cluster

HERE, RELEASE, NAME = Path(__file__).parent, sys.argv[1], "example/trainer"
ERRORS = {
    "network": "trainer.errors.LedgerError: the ledger refused ticket {}",
    "storage": "trainer.errors.SpoolError: spool {} went sour",
}
OUT_OF_MEMORY = "```\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n```"
# Made up, in a form that the release does not mask.
SECRET = "9c1f4e7a20d6b8534f0a7c3e91b2d6485e0f7a31"


def fill(home, url):
    with StandInGitHub() as github:
        repository, reporter, owner = github.add_repository(NAME), User("reporter"), User("owner")
        repository.permissions["owner"] = "admin"
        environ = github.settings() | {"TRAINMEDIC_HOME": str(home), "TRAINMEDIC_DATABASE_URL": url}

        def run(*arguments, text=None):
            command = [sys.executable, "-m", "bot", *arguments]
            done = subprocess.run(
                command, env=os.environ | environ, input=text, capture_output=True, text=True, check=True
            )
            return done.stdout

        kinds = {number: list(ERRORS)[number % 2] for number in range(1, 21)}
        for number, kind in kinds.items():
            frame = f'  File "trainer/{kind[0]}_step.py", line {number}, in advance\n    step()'
            log = f"Traceback (most recent call last):\n{frame}\n{ERRORS[kind].format(number)}"
            repository.open_issue("Training fails", f"It stops.\n```\n{log}\n```", reporter)
        solved = repository.open_issue(
            "No memory", f"MLFLOW_TRACKING_TOKEN={SECRET}\n{OUT_OF_MEMORY}", reporter
        )
        solved.add_comment(owner, "You need to set `chunk_bytes = 2**18` in the config.", "OWNER")
        solved.add_comment(reporter, "Thanks, that fixed it!")
        named = repository.open_issue("It hangs", "Nothing happens.", reporter)
        fix = named.add_comment(owner, "Our kiosk dashboard hogs card zero.", "OWNER")
        github.add_repository("example/secret").private = True
        github.api.repositories[-1].open_issue("Internal", OUT_OF_MEMORY, reporter)
        run("sync", NAME)
        run("sync", "example/secret")
        run("correct", NAME, "--file", "-", text="".join(f"{n},{kind}\n" for n, kind in kinds.items()))
        assert "The new model now runs" in run("train", NAME)
        token = run("tokens", "add", "gpu-box", NAME).strip()
        answered = repository.open_issue("Out of memory", solved.body, User("second"))
        with LocalServer(home, environ) as server:
            server.deliver(github.opened(answered))
            server.deliver(
                github.commented(named, named.add_comment(owner, f"/medic solved #issuecomment-{fix.id}"))
            )
            server.finish()
        # With no job process, so that the jobs stay queued.
        waiting = repository.open_issue("It stops", repository.issues[0].body, User("third"))
        settings, webhook = read_settings(environ), github.opened(waiting)
        engine = open_database(settings.database_url)
        receipt = (
            create_app(settings, engine)
            .test_client()
            .post("/webhook", data=webhook.body, headers=webhook.headers)
        )
        assert receipt.json["status"] == "queued"
        engine.dispose()
        return {
            "repository_id": repository.id,
            "waiting": {
                "id": waiting.id,
                "number": waiting.number,
                "title": waiting.title,
                "body": waiting.body,
            },
            "runner_token": token,
            "secret": SECRET,
            "export": list(map(json.loads, run("export").splitlines())),
            "corrections": run("correct", NAME),
            "models": run("train", NAME, "--history"),
            "deliveries": list(map(json.loads, run("deliveries", "--json").splitlines())),
        }


def write(dialect, dump, facts):
    (HERE / f"{RELEASE}-{dialect}.dump.gz").write_bytes(gzip.compress(dump))
    (HERE / f"{RELEASE}-{dialect}.json.gz").write_bytes(gzip.compress(json.dumps(facts).encode()))


with TemporaryDirectory() as folder:
    facts = fill(Path(folder), "")
    with closing(sqlite3.connect(Path(folder, "trainmedic.db"))) as database:
        database.execute("VACUUM INTO ?", [f"{folder}/copy.db"])
    write("sqlite", Path(folder, "copy.db").read_bytes(), facts)

with TemporaryDirectory() as folder, Cluster() as cluster:
    facts = fill(Path(folder), url := cluster.new_database())
    write("postgresql", subprocess.check_output(["pg_dump", "--no-owner", "--no-comments", url]), facts)
