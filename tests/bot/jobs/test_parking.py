import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.jobs.parking import park_abandoned
from bot.storage.queue import WORKFLOW, JobQueue
from tests.rigs.fake_github.faults import Fault


def jobs(bot):
    return {job.workflow_id: job.status for job in JobQueue(bot.engine).jobs(name=WORKFLOW)}


def test_a_parked_delivery_is_shown_blocks_nothing_and_can_be_retried(
    bot, github, repository, crash, outcome_of
):
    def run(*arguments):
        return CliRunner().invoke(main, ["deliveries", *arguments], env=bot.environ)

    github.faults.add(Fault("POST .*", 403, "Resource not accessible by integration"))
    assert outcome_of(crash).status == "failed"
    assert outcome_of(repository.open_issue(crash.title, crash.body, crash.user)).status == "posted"
    assert "trainmedic deliveries --retry 1" in run("--status", "failed").stdout
    assert json.loads(run("--status", "failed", "--json").stdout)["id"] == 1

    assert "no failed delivery has the id 2" in run("--retry", "2").stderr
    assert run("--retry", "one").exit_code == 2
    assert run("--retry", "1").stdout == "Queued again: 1.\n"
    assert run("--retry", "all").stdout == "Queued again: none.\n"
    assert (jobs(bot)["delivery-1-2"], bot.deliveries()[0].failures) == ("ENQUEUED", 0)
    assert (bot.worker.run_attempt(1, 2).outcome.status, len(crash.comments)) == ("posted", 1)


@pytest.mark.parametrize(
    ("ending", "status", "left"),
    [("MAX_RECOVERY_ATTEMPTS_EXCEEDED", "failed", {}), ("ERROR", "queued", {"delivery-1-2": "ENQUEUED"})],
)
def test_a_job_that_the_queue_gave_up_does_not_leave_its_delivery_waiting(bot, crash, ending, status, left):
    bot.announce(crash)
    with bot.engine.begin() as connection:
        connection.exec_driver_sql(f"UPDATE {bot.jobs_table} SET status = '{ending}'")
    park_abandoned(bot.settings, bot.engine)
    assert (bot.deliveries()[0].outcome.status, jobs(bot)) == (status, left)
