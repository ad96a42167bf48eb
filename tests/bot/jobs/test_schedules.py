import itertools
from types import SimpleNamespace

import pytest

from bot.jobs.schedules import Chore, Chores
from bot.storage.chores import chore_records
from bot.storage.queue import CHORE_WORKFLOW, JobQueue


@pytest.fixture
def now(monkeypatch):
    now = SimpleNamespace(seconds=6000)
    monkeypatch.setattr("bot.jobs.schedules.time", SimpleNamespace(time=lambda: now.seconds))
    return now


def test_several_processes_queue_one_run_a_period(bot, now):
    processes = [Chores(bot.settings, bot.engine, [Chore("sweep", print, 60)]) for _ in range(3)]
    for now.seconds in (6000, 6059, 6060, 6061):
        for process in processes:
            process.queue_due()
    queued = sorted(job.workflow_id for job in JobQueue(bot.engine).jobs(name=CHORE_WORKFLOW))
    assert queued == ["chore-sweep-6000.000", "chore-sweep-6060.000"]


def test_a_chore_for_the_start_runs_again_after_a_restart(bot, now):
    for _ in range(2):
        Chores(bot.settings, bot.engine, [Chore("look", print, 60, at_start=True)]).queue_due()
    assert len(JobQueue(bot.engine).jobs(name=CHORE_WORKFLOW)) == 2


def test_failures_are_counted_and_runs_that_piled_up_are_dropped(bot, now, caplog):
    runs = []
    both = [Chore("broken", lambda *_: 1 / 0, 60), Chore("sound", lambda *_: runs.append(1), 60)]
    chores = Chores(bot.settings, bot.engine, both)
    for name, queued_at in (
        ("broken", 6000),
        ("broken", 6000),
        ("sound", 5000),
        ("sound", 6000),
        ("gone", 6000),
    ):
        chores.run(name, queued_at)
    with bot.engine.connect() as connection:
        assert [(c.name, c.failures) for c in chore_records(connection)] == [("broken", 2), ("sound", 0)]
    assert runs == [1]
    assert "ZeroDivisionError" in caplog.text


def test_runs_do_not_pile_up_faster_than_the_queue_takes_them(bot, monkeypatch):
    periods = itertools.count()
    monkeypatch.setattr(Chore, "period", lambda _: next(periods))
    chores, queue = Chores(bot.settings, bot.engine, [Chore("watch", print, 0.5)]), JobQueue(bot.engine)
    for _ in range(10):
        chores.queue_due()
    waiting = queue.jobs(status="ENQUEUED")
    assert len(waiting) == 3
    queue.delete([waiting[0].workflow_id])
    chores.queue_due()
    assert len(queue.jobs(status="ENQUEUED")) == 3
