import pytest
from click.testing import CliRunner

from bot.cli import main


@pytest.fixture
def tokens(bot):
    return lambda *words: CliRunner().invoke(main, ["tokens", *words], env=bot.environ)


def test_a_token_works_until_it_is_revoked_and_is_never_stored(tokens, bot):
    token = tokens("add", "gpu-box", "Example/Trainer").stdout.strip()

    def claim():
        offer = {"name": "box", "executor": "bubblewrap"}
        return bot.web.post("/runner/claim", json=offer, headers={"Authorization": f"Bearer {token}"})

    assert tokens("list").stdout == "gpu-box\texample/trainer\tnever used\n"
    assert claim().status_code == 204
    assert tokens("list").stdout.endswith("online\n")
    stored = b"".join(path.read_bytes() for path in bot.settings.home.glob("trainmedic.db*"))
    assert b"gpu-box" in stored
    assert token.encode() not in stored
    assert tokens("revoke", "gpu-box").exit_code == 0
    assert claim().status_code == 401


def test_mistakes_are_refused_in_one_line(tokens):
    tokens("add", "box", "a/b")
    for words, complaint in {
        "add box a/c": "already",
        "add other a": "write OWNER/REPO",
        "add other a/*": "write OWNER/REPO",
        "add @box a/b": "NAME takes",
        "revoke other": "no token called other",
    }.items():
        result = tokens(*words.split())
        assert (result.exit_code, result.stdout) == (2, "")
        assert complaint in result.stderr


def test_a_database_that_fails_midway_gets_one_line(tokens, bot):
    with bot.engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE runners")
    result = tokens("list")
    assert (result.exit_code, result.stderr) == (
        2,
        "Error: cannot use the database: no such table: runners\n",
    )
