import pytest

from bot.jobs.schedules import PeriodicJob, every, periodic_jobs
from bot.storage.periodic_jobs import latest_runs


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


def test_a_job_never_runs_beside_itself_and_holds_up_no_other(bot):
    ran = []

    def run(name, work):
        PeriodicJob(name, work, every(60)).run(bot.settings, bot.engine)

    def slow(*_):
        run("slow", lambda *_: ran.append("beside itself"))
        run("other", lambda *_: ran.append("other"))

    run("slow", slow)
    run("slow", lambda *_: ran.append("afterwards"))
    assert ran == ["other", "afterwards"]


def test_training_is_not_scheduled_where_it_is_switched_off(bot, start_bot):
    def names(bot):
        return {job.name for job in periodic_jobs(bot.settings, bot.engine)}

    assert names(bot) - names(start_bot(TRAINMEDIC_RETRAIN="0")) == {"retrain"}
