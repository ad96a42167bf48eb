import shutil
import subprocess

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.storage.queue import WORKFLOW, JobQueue


def back_up(bot, target):
    return CliRunner().invoke(main, ["backup", str(target)], env=bot.environ)


@pytest.mark.parametrize("dialect", ["sqlite", pytest.param("postgresql", marks=pytest.mark.system)])
def test_a_restored_bot_does_what_was_queued_and_repeats_nothing(
    bot, start_bot, repository, crash, outcome_of, dialect, request, tmp_path
):
    answered_since, unanswered = (
        repository.open_issue(crash.title, crash.body, crash.user) for _ in range(2)
    )
    outcome_of(crash)
    bot.announce(answered_since)
    bot.announce(unanswered)
    copy, home = tmp_path / "copy", tmp_path / "restored"
    home.mkdir()
    if dialect == "sqlite":
        assert back_up(bot, copy).exit_code == 0
        assert copy.stat().st_mode & 0o777 == 0o600
        shutil.copy(copy, home / "trainmedic.db")
        url = ""
    else:
        assert "pg_dump" in back_up(bot, copy).stderr
        url = request.getfixturevalue("postgresql").new_database()
        subprocess.run(["pg_dump", "--format=custom", "--file", copy, bot.settings.database_url], check=True)
        subprocess.run(
            ["pg_restore", "--no-owner", "--single-transaction", "--dbname", url, copy], check=True
        )
    bot.worker.run_attempt(2, 1)

    restored = start_bot(TRAINMEDIC_HOME=str(home), TRAINMEDIC_DATABASE_URL=url)
    assert [delivery.outcome.status for delivery in restored.deliveries()] == ["posted", "queued", "queued"]
    assert len(JobQueue(restored.engine).jobs(name=WORKFLOW, status="ENQUEUED")) == 3
    for number in 1, 2, 3:
        restored.worker.run_attempt(number, 1)
    assert [len(issue.comments) for issue in repository.issues] == [1, 1, 1]
    restored.announce(crash)
    assert restored.deliveries()[-1].id == 4


def test_a_backup_overwrites_nothing_and_invents_no_database(bot, tmp_path):
    (tmp_path / "taken").write_text("older")
    assert "overwrites nothing" in back_up(bot, tmp_path / "taken").stderr
    assert (tmp_path / "taken").read_text() == "older"
    assert "no folder" in back_up(bot, tmp_path / "nowhere/copy").stderr
    assert "there is no database" in CliRunner().invoke(main, ["backup", str(tmp_path / "copy")]).stderr
