import time

from click.testing import CliRunner

from bot.cli import main
from bot.jobs.retention import prune
from bot.storage.deliveries import was_delivered
from bot.storage.queue import WORKFLOW, JobQueue
from bot.storage.tables import deliveries, repro_runs

DAY = 24 * 3600


def test_only_what_is_old_and_finished_goes_and_nothing_is_answered_twice(
    bot, github, repository, crash, outcome_of, monkeypatch
):
    monkeypatch.setattr("bot.jobs.retention._BATCH", 1)
    outcome_of(crash)
    outcome_of(crash)
    bot.announce(repository.open_issue(crash.title, crash.body, crash.user))
    outcome_of(repository.open_issue(crash.title, crash.body, crash.user))
    old = time.time() - 31 * DAY
    run = {
        "repository_id": 1,
        "issue_number": 1,
        "repository": "a/b",
        "plan": {},
        "asked_by": "a",
        "is_cancelled": False,
    }
    with bot.engine.begin() as connection:
        connection.execute(deliveries.update().where(deliveries.c.id < 4).values(received_at=old))
        for purpose, asked_at, is_closed in (
            ("old", old, True),
            ("open", old, False),
            ("new", old + 2 * DAY, True),
        ):
            connection.execute(
                repro_runs.insert(), run | {"purpose": purpose, "asked_at": asked_at, "is_closed": is_closed}
            )
        for change, spared in (
            ("status = 'SUCCESS'", "delivery-3-1"),
            (f"created_at = {old * 1000:.0f}", "delivery-4-1"),
        ):
            connection.exec_driver_sql(
                f"UPDATE {bot.jobs_table} SET {change} WHERE workflow_uuid != '{spared}'"
            )

    prune(bot.settings, bot.engine)

    assert [delivery.id for delivery in bot.deliveries()] == [3, 4]
    assert {job.workflow_id for job in JobQueue(bot.engine).jobs(name=WORKFLOW)} == {
        "delivery-3-1",
        "delivery-4-1",
    }
    with bot.engine.connect() as connection:
        assert {row.purpose for row in connection.execute(repro_runs.select())} == {"open", "new"}
    crash.comments.clear()
    assert (outcome_of(crash).status, crash.comments) == ("skipped", [])


def test_forget_clears_an_issues_deliveries_and_ends_their_jobs(bot, repository, crash, outcome_of):
    outcome_of(repository.open_issue(crash.title, crash.body, crash.user))
    bot.announce(crash)
    result = CliRunner().invoke(main, ["forget", "Example/Trainer#1"], env=bot.environ)
    assert "Cleared the text of 1 stored delivery" in result.stdout
    assert (bot.run_attempt().again_in, crash.comments) == (None, [])
    kept, cleared = bot.deliveries()
    assert (cleared.arrival.payload, cleared.outcome.status) == (None, "skipped")
    assert "CUDA" in kept.outcome.reply
    with bot.engine.connect() as connection:
        assert was_delivered(connection, cleared.arrival.guid)
        assert not was_delivered(connection, "another")
