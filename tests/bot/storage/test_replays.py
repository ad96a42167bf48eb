import pytest

from knowledge.learning.archive import LearningArchive
from knowledge.learning.results import (
    Fault,
    Replay,
    mined_at,
    read_faults,
    read_replays,
    save_faults,
    save_replay,
)
from knowledge.threads import Thread

NAME, OTHER = "example/my_trainer", "example/my-trainer"


@pytest.fixture
def archive(bot):
    """The reply to issue 3 quotes issue 1, and that to issue 12 another repository's issue 1."""
    archive = LearningArchive(bot.engine)
    keys = [(NAME, 1), (NAME, 2), (NAME, 3), (NAME, 12), (OTHER, 1)]
    archive.save(Thread("", name, number, "Crash", "It stops.") for name, number in keys)
    for number, quoted in {1: [], 2: [], 3: [(NAME, 1)], 12: [(OTHER, 1)]}.items():
        save_replay(bot.engine, NAME.upper(), replay(number), quoted)
    save_faults(bot.engine, NAME, [fault(1, 2), fault(3, 12)])
    return archive


def replay(number):
    return Replay(number, "Crash", "reply", "shape", "Likely cause: ...", [], None, 1.0)


def fault(*numbers):
    return Fault("SpoolError: it went sour", "storage", numbers, 0, None, [])


def kept(archive, name=NAME):
    with archive.engine.connect() as connection:
        replayed = [row.number for row in read_replays(connection, name, None, 0, 10)]
        faults = [row.numbers for row in read_faults(connection, name, "unfixed", 0, 10)]
        return replayed, faults, name in mined_at(connection)


def test_a_forgotten_thread_takes_along_whatever_quotes_it(archive):
    archive.forget(NAME.upper(), 1)
    assert kept(archive) == ([12, 2], [[3, 12]], True)


def test_a_forgotten_repository_takes_along_its_results_and_quotes_of_it(archive):
    archive.forget(OTHER)
    assert kept(archive) == ([3, 2, 1], [[1, 2], [3, 12]], True)
    archive.forget(NAME)
    assert kept(archive) == ([], [], False)


def test_results_follow_a_rename_and_can_be_forgotten_under_the_new_name(archive):
    archive.rename(NAME, "Example/New")
    assert kept(archive) == ([], [], False)
    assert kept(archive, "example/new") == ([12, 3, 2, 1], [[1, 2], [3, 12]], True)
    archive.forget("example/new", 1)
    assert kept(archive, "example/new") == ([12, 2], [[3, 12]], True)


def test_results_that_are_under_the_new_name_already_win(archive):
    save_replay(archive.engine, OTHER, replay(1), [])
    save_faults(archive.engine, OTHER, [])
    archive.rename(NAME, OTHER)
    assert kept(archive, OTHER) == ([12, 3, 2, 1], [], True)


def test_nothing_is_kept_of_a_thread_that_was_forgotten_while_the_work_ran(archive):
    save_replay(archive.engine, NAME, replay(2), [(NAME, 99)])
    save_faults(archive.engine, NAME, [fault(1, 99)])
    assert kept(archive) == ([12, 3, 1], [], True)
