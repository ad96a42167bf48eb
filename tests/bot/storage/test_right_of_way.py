import threading

import pytest
import sqlalchemy as sa

from bot.storage.right_of_way import give_way, right_of_way
from knowledge.database import open_database


@pytest.fixture
def engines(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.storage.right_of_way._MOST_COURTESY_SECONDS", 600)
    web, jobs = (open_database(f"sqlite:///{tmp_path / 'db'}") for _ in range(2))
    give_way(jobs)
    with web.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE writers (name TEXT UNIQUE)")
    return web, jobs


def write(engine, name):
    with engine.begin() as connection:
        connection.exec_driver_sql("INSERT INTO writers VALUES (?)", (name,))


def writers(engine):
    with engine.connect() as connection:
        return connection.exec_driver_sql("SELECT name FROM writers ORDER BY rowid").scalars().all()


def test_a_job_may_read_but_writes_only_after_the_webhook(engines):
    web, jobs = engines
    job = threading.Thread(target=write, args=[jobs, "job"])
    with right_of_way(web):
        job.start()
        job.join(0.2)
        assert writers(jobs) == []
        write(web, "webhook")
    job.join()
    assert writers(web) == ["webhook", "job"]


def test_a_write_that_fails_ends_its_turn(engines):
    _, jobs = engines
    write(jobs, "first")
    with pytest.raises(sa.exc.IntegrityError):
        write(jobs, "first")
    with jobs.connect() as connection:
        connection.exec_driver_sql("INSERT INTO writers VALUES ('lost')")
        connection.invalidate()
    write(jobs, "second")
    assert writers(jobs) == ["first", "second"]
