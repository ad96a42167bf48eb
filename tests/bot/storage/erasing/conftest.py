from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from bot.cli import main
from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH
from knowledge.archive.tables import FULL_TEXT


@pytest.fixture
def run(bot, tmp_path):
    def run(*arguments, file=None):
        if file:
            (tmp_path / "file").write_text(file)
            arguments += (tmp_path / "file",)
        result = CliRunner().invoke(main, list(map(str, arguments)), env=bot.environ)
        assert result.exit_code == 0, (result.output, result.exception)
        return result.stdout

    return run


@pytest.fixture
def everything(bot):
    """All that the database holds beside its full-text index, as one text."""

    def everything():
        tables = [name for name in sa.inspect(bot.engine).get_table_names() if not name.startswith(FULL_TEXT)]
        with bot.engine.connect() as connection:
            return str([connection.exec_driver_sql(f'SELECT * FROM "{name}"').all() for name in tables])

    return everything


@pytest.fixture
def solve(crash):
    """Make a solved thread like the crash. Its title and its fix each hold a word that nothing else does."""

    def solve(repository):
        issue = repository.open_issue("Crash in backward of zanzibar", crash.body, User("earlier"))
        fix = issue.add_comment(User("owner"), "You need to set `quokka_pages=2` in your config.", "OWNER")
        issue.add_comment(issue.user, "Thanks, that fixed it!")
        issue.close()
        return SimpleNamespace(issue=issue, fix=fix)

    return solve


@pytest.fixture
def past(solve, repository, run, waiting):
    """Its fix is quoted whatever its chance."""
    repository.files[PATH] = b"cutoff = 0"
    solved = solve(repository)
    run("sync", repository.full_name)
    return solved


@pytest.fixture
def found(bot):
    """Whether anonymous search shows the past thread's fix."""
    return lambda: "quokka" in bot.web.get("/api/search?q=CUDA+out+of+memory").text
