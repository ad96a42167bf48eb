import pytest
from click.testing import CliRunner

from bot.cli import main
from knowledge.learning.archive import LearningArchive
from knowledge.threads import Thread, ThreadComment

NAME = "example/trainer"
# Errors of one project's own, which no cause and no base model knows.
ERRORS = {
    "network": "trainer.errors.LedgerError: the ledger refused ticket {n}",
    "storage": "trainer.errors.SpoolError: spool {n} went sour",
}


class Project:
    """A repository's archive, and the command line on the same database as `bot`."""

    name = NAME

    def __init__(self, bot):
        self.bot = bot
        self.archive = LearningArchive(bot.engine)

    def report(self, kind, n=0):
        frame = f'  File "trainer/{kind[0]}_step.py", line {n + 10}, in advance\n    step()'
        return f"It stops.\n```\nTraceback (most recent call last):\n{frame}\n{ERRORS[kind].format(n=n)}\n```"

    def add(self, number, body, *comments, **fields):
        """Opened in minute `number`, with comments by the reporter in the same minute."""
        minute = f"2024-01-01T{number // 60:02}:{number % 60:02}"
        posts = tuple(ThreadComment(text, "reporter", created_at=f"{minute}:30Z") for text in comments)
        usual = {"author": "reporter", "created_at": f"{minute}:00Z", "comments": posts}
        url = f"https://github.com/{NAME}/issues/{number}"
        self.archive.save([Thread(url, NAME, number, "Training fails", body, **usual | fields)])

    def fill(self, numbers, **fields):
        """Reports of the two errors in turn. Returns the kind of each."""
        kinds = {number: list(ERRORS)[number % 2] for number in numbers}
        for number, kind in kinds.items():
            self.add(number, self.report(kind, number), **fields)
        return kinds

    def correct(self, kinds):
        self.run("correct", NAME, "--file", "-", input="".join(f"{n},{kind}\n" for n, kind in kinds.items()))

    def run(self, *arguments, input=None, exit_code=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), input=input, env=self.bot.environ)
        assert result.exit_code == exit_code, (result.output, result.exception)
        return result.stderr if exit_code else result.stdout


@pytest.fixture
def project(bot):
    return Project(bot)


@pytest.fixture
def trained(project):
    project.correct(project.fill(range(101, 121)))
    assert "The new model now runs." in project.run("train", NAME)
    return project
