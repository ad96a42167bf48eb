from types import SimpleNamespace

from bot.jobs.activity import Activity
from bot.jobs.takeover import Takeover
from bot.storage.queue import JobQueue


def test_a_job_that_is_on_record_as_running_here_and_is_not_is_noticed(bot, crash, monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr("bot.jobs.takeover.time", SimpleNamespace(monotonic=lambda: now.seconds))
    monkeypatch.setattr(
        "dbos.DBOS.list_workflows", lambda status, **_: JobQueue(bot.engine).jobs(status=status)
    )
    bot.announce(crash)
    with bot.engine.begin() as connection:
        change = "status = 'PENDING', executor_id = 'jobs'"
        connection.exec_driver_sql(f"UPDATE {bot.jobs_table} SET {change} WHERE queue_name = 'deliveries'")
    activity = Activity()
    takeover = Takeover(bot.engine, SimpleNamespace(name="jobs"), activity)
    with activity.running("delivery-1-1", is_brief=True):
        assert [takeover.check_jobs() for now.seconds in (0, 100)] == [True, True]
    assert [takeover.check_jobs() for now.seconds in (101, 102, 200)] == [True, True, False]
