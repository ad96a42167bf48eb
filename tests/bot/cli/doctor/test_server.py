import socket
from types import SimpleNamespace

import pytest

from bot.storage.deliveries import Arrival, Outcome, Status, add_delivery
from bot.storage.heartbeats import beat
from bot.storage.runners import add_runner, all_runners, note_seen
from knowledge.archive.archive import Archive
from knowledge.learning.tables import models
from knowledge.threads import Thread


def test_a_fresh_install_without_a_sandbox_passes_and_is_told_the_next_step(doctor, tmp_path):
    found = doctor(TRAINMEDIC_HOME=str(tmp_path / "home"), PATH=str(tmp_path), XDG_CACHE_HOME=str(tmp_path))
    assert (found.status, found.said("fail")) == (0, "")
    assert "run `trainmedic setup`" in found.said("warn")
    assert "named a known crash" in found.said("ok")
    assert not (tmp_path / "home/trainmedic.db").exists()


def test_a_variable_that_cannot_be_read_is_a_finding(doctor):
    found = doctor("database", TRAINMEDIC_PREVIEW="maybe")
    assert (found.status, "TRAINMEDIC_PREVIEW must be 1 or 0" in found.said("fail")) == (1, True)


def test_a_bot_that_posts_needs_webhooks_or_polling(doctor, github, repository):
    deaf = github.settings() | {"TRAINMEDIC_WEBHOOK_SECRET": ""}
    assert "needs TRAINMEDIC_WEBHOOK_SECRET" in doctor("settings", **deaf).said("fail")
    assert "polled every 60 s" in doctor("settings", **deaf, TRAINMEDIC_POLL_SECONDS="60").said("ok")
    assert "guessed" in doctor("settings", TRAINMEDIC_WEBHOOK_SECRET="abc").said("warn")


def test_jobs_that_wait_for_no_process_fail_and_parked_ones_are_counted(doctor, bot, crash):
    assert doctor("database", **bot.environ).status == 0
    bot.announce(crash)
    assert "none is running, with 1 job waiting" in doctor("database", **bot.environ).said("fail")
    beat(bot.engine, "one")
    with bot.engine.begin() as connection:
        add_delivery(connection, Arrival("guid", "issues.opened"), Outcome(Status.FAILED, "502"))
    found = doctor("database", **bot.environ)
    assert (found.status, "1 job kept failing" in found.said("warn")) == (0, True)
    beat(bot.engine, "one", busy_since=1)
    assert "stalled" in doctor("database", **bot.environ).said("fail")


@pytest.mark.parametrize(
    ("revision", "outcome", "words"),
    [
        ("0012", "fail", "open it once with 28621c7 first"),
        ("0013", "warn", "older trainmedic"),
        ("x", "fail", "newer trainmedic"),
    ],
)
def test_a_database_of_another_version_is_told_and_left_as_it_is(doctor, bot, revision, outcome, words):
    with bot.engine.begin() as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
    assert words in doctor("database", "runners", **bot.environ).said(outcome)
    with bot.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() == revision


def test_a_database_that_is_down_fails_without_its_password(doctor):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/bot"
        found = doctor("database", TRAINMEDIC_DATABASE_URL=url)
    assert (found.status, "Start it" in found.said("fail"), "hunter2" in found.output) == (1, True, False)


def test_a_damaged_file_and_a_full_disk_fail(doctor, tmp_path, monkeypatch):
    (tmp_path / "trainmedic.db").write_text("not a database\n" * 100)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=5 * 1024**2))
    said = doctor("database", TRAINMEDIC_HOME=str(tmp_path)).said("fail")
    assert "file is not a database" in said
    assert "only 5 MiB free" in said


def test_a_model_that_an_upgrade_set_aside_is_told(doctor, bot):
    Archive(bot.engine).save([Thread("https://github.com/a/b/issues/1", "a/b", 1, "Crash", "")])
    row = {"repository": "a/b", "trained_at": 0, "format": 0, "base": "", "lessons": "", "summary": ""}
    with bot.engine.begin() as connection:
        connection.execute(models.insert(), row | {"rolled_back": False, "arrays": b"", "trial_arrays": b""})
    assert "Run `trainmedic train a/b`" in doctor("model", **bot.environ).said("warn")


def test_each_registered_runner_is_told_online_or_not(doctor, bot):
    with bot.engine.begin() as connection:
        for name, repository in [("a", "example/trainer"), ("b", "example/trainer"), ("c", "other/thing")]:
            add_runner(connection, name, [repository])
        first = all_runners(connection)[0]
    note_seen(bot.engine, first, None)
    found = doctor("runners", **bot.environ)
    assert found.said("ok") == "a: online, for example/trainer"
    assert "b: it has never called" in found.said("warn")
    assert "c: it gets no jobs" in found.said("warn")
