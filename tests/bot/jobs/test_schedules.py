import pytest

from bot.demo.local_server import LocalServer
from bot.jobs.schedules import PeriodicJob, every, periodic_jobs
from bot.storage.periodic_jobs import latest_runs
from bot.storage.queue import JobQueue
from tests.rigs.fake_github.faults import Fault


def failures(bot):
    with bot.engine.connect() as connection:
        return {run.name: run.failures for run in latest_runs(connection)}


@pytest.mark.parametrize(
    ("seconds", "cron"),
    [
        (0.5, "* * * * * *"),
        (30, "*/30 * * * * *"),
        (45, "*/30 * * * * *"),
        (60, "*/1 * * * *"),
        (420, "*/6 * * * *"),
        (3600, "0 */1 * * *"),
        (9999, "0 */2 * * *"),
    ],
)
def test_a_period_is_rounded_down_to_one_that_cron_keeps_evenly(seconds, cron):
    assert every(seconds) == cron


def test_failures_in_a_row_are_counted_and_a_success_clears_them(bot, caplog):
    for _ in range(2):
        PeriodicJob("sweep", lambda *_: 1 / 0, every(60)).run(bot.settings, bot.engine)
    assert failures(bot) == {"sweep": 2}
    assert "ZeroDivisionError" in caplog.text
    PeriodicJob("sweep", lambda *_: None, every(60)).run(bot.settings, bot.engine)
    assert failures(bot) == {"sweep": 0}


def test_a_run_that_cannot_be_recorded_is_not_an_error_for_the_queue_to_repeat(bot, caplog):
    with bot.engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE periodic_jobs")
    PeriodicJob("sweep", lambda *_: None, every(60)).run(bot.settings, bot.engine)
    assert "cannot write to the database" in caplog.text


def test_runs_wait_behind_a_slow_one_and_are_then_dropped(bot, github):
    slow = github.faults.add(Fault("GET .*/issues/comments", hangs=True))
    settings = {"TRAINMEDIC_POLL_SECONDS": "1", "TRAINMEDIC_GITHUB_TIMEOUT": "8"}

    def runs():
        return JobQueue(bot.engine).jobs(schedule_name="watch")

    with LocalServer(bot.settings.home, bot.environ | settings) as server:
        server.wait_until(lambda: slow.struck.is_set() and len(runs()) > 3)
        piled_up = runs()
        assert [run.status for run in piled_up].count("PENDING") <= 1
        server.wait_until(lambda: "watching example/trainer" in server.log)
        assert {run.workflow_id for run in piled_up} - {run.workflow_id for run in runs()}


def test_training_is_not_scheduled_where_it_is_switched_off(bot, start_bot):
    def names(bot):
        return {job.name for job in periodic_jobs(bot.settings, bot.engine)}

    assert names(bot) - names(start_bot(TRAINMEDIC_RETRAIN="0")) == {"retrain"}
