import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from bot.storage.group_commit import GroupCommit
from knowledge.database import open_database


@pytest.mark.parametrize(("names", "commits"), [("abc", 2), ("aba", 3)])
def test_writes_that_have_queued_up_commit_together_and_a_bad_one_fails_alone(tmp_path, names, commits):
    engine = open_database(f"sqlite:///{tmp_path / 'db'}")
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE names (name TEXT UNIQUE)")
    group, holding, go, committed = GroupCommit(engine), threading.Event(), threading.Event(), []
    sa.event.listen(engine, "commit", committed.append)

    def insert(name):
        return group.run(lambda c: c.exec_driver_sql("INSERT INTO names VALUES (?)", (name,)).rowcount)

    with ThreadPoolExecutor(4) as pool:
        pool.submit(group.run, lambda _: holding.set() or go.wait(60))
        holding.wait(60)
        writes, deadline = [pool.submit(insert, name) for name in names], time.monotonic() + 60
        while len(group._waiting) < len(names) and time.monotonic() < deadline:
            time.sleep(0.01)
        go.set()
    errors = [type(write.exception()) for write in writes if write.exception()]
    assert errors == [sa.exc.IntegrityError] * (len(names) - len(set(names)))
    with engine.connect() as connection:
        assert set(connection.exec_driver_sql("SELECT name FROM names").scalars()) == set(names)
    assert len(committed) == commits
