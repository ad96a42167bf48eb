"""Rows of earlier schemas that the dump of release 28621c7 does not hold."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from bot.repro.plan import Pin, Variant
from bot.repro.records import jobs_of
from bot.settings import read_settings
from bot.storage.schema import prepare_database
from bot.storage.trackers import expected_comments, with_missed_files

DUMP = Path(__file__).with_name("released") / "28621c7-sqlite.dump.gz"
PIN = {"label": "branch `main`", "commit": "a" * 40}
TOKEN = "ghp_" + "a1B2c3" * 6


def test_a_stored_job_keeps_its_variant_and_has_its_log_masked_again(tmp_path):
    (tmp_path / "trainmedic.db").write_bytes(gzip.decompress(DUMP.read_bytes()))
    trial = {"pin": PIN, "environment": None, "change": ["batch_size", 4]}
    with closing(sqlite3.connect(tmp_path / "trainmedic.db")) as released, released:
        released.execute(
            "INSERT INTO repro_jobs (run_id, trial, state, since, attempts, is_cancelled, result) "
            "VALUES (7, ?, 'ended', 0, 1, 0, ?)",
            [json.dumps(trial), json.dumps({"status": "finished", "log": f"signed in with {TOKEN}"})],
        )
    engine = prepare_database(read_settings({"TRAINMEDIC_HOME": str(tmp_path)}))
    with engine.connect() as connection:
        [job] = jobs_of(connection, 7)
    engine.dispose()
    assert job.variant == Variant(pin=Pin(**PIN), change=("batch_size", 4))
    assert job.result.log.startswith("signed in with") and TOKEN not in job.result.log


def test_a_missed_attachment_of_schema_0016_is_still_to_be_fetched(tmp_path):
    (database := tmp_path / "trainmedic.db").write_bytes(gzip.decompress(DUMP.read_bytes()))
    config = Config()
    config.set_main_option("script_location", "bot.storage:migrations")
    with sa.create_engine(f"sqlite:///{database}", poolclass=sa.NullPool).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0016")
        connection.exec_driver_sql("INSERT INTO listed_issues VALUES (99, -4, 0), (99, 5, 2)")
    engine = prepare_database(read_settings({"TRAINMEDIC_HOME": str(tmp_path)}))
    assert (with_missed_files(engine, 99), expected_comments(engine, 99, 10)) == ({4}, {5: 2})
    engine.dispose()
