import json

import pytest

from bot.errors import InputError
from bot.settings import read_github_settings, read_settings
from bot.settings.app_file import NAME

KEY = "-----BEGIN stored"


@pytest.fixture
def environ(tmp_path):
    def named(**values):
        return {f"TRAINMEDIC_{name}": value for name, value in values.items()}

    stored = named(GITHUB_URL="https://git.example.com/api/v3", GITHUB_APP_ID="7", GITHUB_APP_KEY=KEY)
    (tmp_path / NAME).write_text(
        json.dumps(stored | named(WEBHOOK_SECRET="s", REPOS="lab", POLL_SECONDS="30"))
    )
    return lambda **values: named(HOME=str(tmp_path), **values)


def test_commands_find_the_stored_app(environ):
    github = read_github_settings(environ(GITHUB_URL="https://git.example.com", GITHUB_APP_ID=""))
    assert (github.app.id, github.app.private_key, github.web_host) == ("7", KEY, "git.example.com")


def test_variables_take_precedence_one_by_one(environ):
    settings = read_settings(environ(REPOS="lab/one", POLL_SECONDS="0", GITHUB_APP_KEY="-----BEGIN new"))
    assert (settings.repos, settings.poll_seconds, settings.webhook_secret) == ({"lab/one"}, None, "s")
    assert (settings.github.app.id, settings.github.app.private_key) == ("7", "-----BEGIN new")


@pytest.mark.parametrize(
    "other",
    [
        {"GITHUB_TOKEN": "t"},
        {"GITHUB_APP_ID": "8", "GITHUB_APP_KEY": "-----BEGIN"},
        {"GITHUB_URL": "https://github.com"},
    ],
)
def test_another_identity_or_github_inherits_nothing(environ, other):
    settings = read_settings(environ(**other))
    assert (settings.repos, settings.webhook_secret, settings.poll_seconds) == (set(), None, None)
    assert getattr(settings.github.app, "private_key", None) != KEY


@pytest.mark.parametrize("text", ['{"TRAINMEDIC_GITHUB_APP_KEY": "secret', '["secret"]', '{"secret": 7}'])
def test_a_broken_file_is_named_and_not_quoted(environ, tmp_path, text):
    (tmp_path / NAME).write_text(text)
    with pytest.raises(InputError, match=f"{NAME} is not a JSON object") as raised:
        read_settings(environ())
    assert "secret" not in str(raised.value).partition(NAME)[2]
