"""A database that a released version has written opens whole. `released/write.py` makes the dumps."""

import gzip
import json
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from click.testing import CliRunner
from dbos import DBOS

from bot.cli import main
from bot.demo.fake_github.tracker import User
from bot.demo.local_server import LocalServer
from bot.repository.config.file import PATH
from bot.settings import read_settings
from bot.storage.queue import JobQueue
from bot.storage.runners import runner_with
from bot.storage.schema import prepare_database

DUMPS, NAME = Path(__file__).with_name("released"), "example/trainer"


@pytest.fixture(params=["28621c7"])
def released(request, dialect, tmp_path):
    dump, facts = (
        gzip.decompress((DUMPS / f"{request.param}-{dialect}.{end}.gz").read_bytes())
        for end in ("dump", "json")
    )
    environ = {"TRAINMEDIC_HOME": str(tmp_path), "TRAINMEDIC_DATABASE_URL": ""}
    if dialect == "sqlite":
        (tmp_path / "trainmedic.db").write_bytes(dump)
    else:
        url = environ["TRAINMEDIC_DATABASE_URL"] = request.getfixturevalue("postgresql").new_database()
        subprocess.run(["psql", "--set=ON_ERROR_STOP=1", url], input=dump, capture_output=True, check=True)

    def run(*arguments, input=None):
        result = CliRunner().invoke(main, arguments, input=input, env=environ, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return SimpleNamespace(environ=environ, run=run, **json.loads(facts))


def test_the_migrations_lead_to_the_tables_that_a_new_database_has(released, dialect, request, tmp_path):
    def schema(environ):
        engine = prepare_database(read_settings(environ))
        DBOS.migrate(read_settings(environ).database_url)
        found = sa.inspect(engine)
        described = {
            table: (
                {(c["name"], str(c["type"]), c["nullable"], c["default"]) for c in found.get_columns(table)},
                found.get_pk_constraint(table)["constrained_columns"],
                {(i["name"], i["unique"], *i["column_names"]) for i in found.get_indexes(table)},
                {tuple(u["column_names"]) for u in found.get_unique_constraints(table)},
                {(k["referred_table"], str(k["options"])) for k in found.get_foreign_keys(table)},
            )
            for table in found.get_table_names()
        }
        engine.dispose()
        return described

    url = request.getfixturevalue("postgresql").new_database() if dialect == "postgresql" else ""
    new = schema({"TRAINMEDIC_HOME": str(tmp_path / "new"), "TRAINMEDIC_DATABASE_URL": url})
    assert "held_replies" in new and schema(released.environ) == new


def test_every_thread_is_there_with_its_quote_mended_and_its_secret_masked(released):
    exported = list(map(json.loads, released.run("export").splitlines()))
    changed = {}
    for old, new in zip(released.export, exported, strict=True):
        changed |= {(old["title"], field): new[field] for field in old if old[field] != new[field]}
    assert changed.keys() <= {("No memory", "body"), ("No memory", "resolution"), ("Out of memory", "body")}
    assert "chunk_bytes = 218" in json.dumps(released.export)
    assert (
        changed["No memory", "resolution"]["text"] == "You need to set `chunk_bytes = 2**18` in the config."
    )
    assert released.secret in json.dumps(released.export) and released.secret not in json.dumps(exported)
    assert [thread["title"] for thread in exported if "named_fix" in thread] == ["It hangs"]
    assert "2**18" in released.run("search", "CUDA out of memory", "--resolved")


def test_a_diagnosis_is_the_first_command_and_quotes_the_mended_fix(released):
    log = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
    assert "2**18" in released.run("diagnose", "-", "--repo", NAME, "--json", input=log)


def test_corrections_the_model_tokens_and_deliveries_are_there(released):
    assert released.run("correct", NAME) == released.corrections
    assert released.run("train", NAME, "--history") == released.models and "running" in released.models
    listed = list(map(json.loads, released.run("deliveries", "--json").splitlines()))
    assert [row | {"reply": None} for row in listed] == [row | {"reply": None} for row in released.deliveries]
    assert "Likely cause" in listed[0]["reply"] and "218" not in listed[0]["reply"].partition("<!--")[0]
    engine = prepare_database(read_settings(released.environ))
    with engine.connect() as connection:
        assert runner_with(connection, released.runner_token).name == "gpu-box"
        assert released.secret not in str(connection.exec_driver_sql("SELECT * FROM deliveries").all())
    engine.dispose()


def test_a_repository_that_was_private_is_known_to_be(released, tmp_path):
    (tmp_path / "in").write_text('{"repo": "example/secret", "number": 2, "title": "Internal"}')
    assert "0 public, 1 private" in released.run("import", "--public", str(tmp_path / "in"))


def test_the_queued_job_is_run_with_the_repositorys_own_model(released, github, repository, tmp_path):
    repository.files[PATH] = b"cutoff = 0"
    repository.id, told = released.repository_id, released.waiting
    while len(repository.issues) < told["number"]:
        issue = repository.open_issue(told["title"], told["body"], User("third"))
    issue.id = told["id"]
    engine = prepare_database(read_settings(released.environ))
    with engine.begin() as connection:
        JobQueue(engine).add_work(connection, "do_chore", "chore-watch-0.000", (0, 0), 0)
    with LocalServer(tmp_path, github.settings() | released.environ) as server:
        [delivery] = [d for d in server.finish() if d.id == released.deliveries[-1]["id"]]
    assert (delivery.outcome.status, delivery.outcome.kind, len(issue.comments)) == ("posted", "storage", 1)
    assert JobQueue(engine).jobs(name="do_chore") == []
    engine.dispose()
