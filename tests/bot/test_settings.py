import os

import pytest

from bot.errors import InputError
from bot.settings import read_github_settings, read_settings


def settings(**values):
    # The test's own folder, in which no App is stored.
    values = {"HOME": os.environ["TRAINMEDIC_HOME"], **values}
    return read_settings({f"TRAINMEDIC_{name}": value for name, value in values.items()})


@pytest.mark.parametrize(
    ("given", "api_url", "web_host"),
    [
        ("", "https://api.github.com", "github.com"),
        ("https://github.com/", "https://api.github.com", "github.com"),
        ("https://api.github.com", "https://api.github.com", "github.com"),
        ("https://git.example.com", "https://git.example.com/api/v3", "git.example.com"),
        ("https://git.example.com/api/v3/", "https://git.example.com/api/v3", "git.example.com"),
        ("https://example.ghe.com", "https://api.example.ghe.com", "example.ghe.com"),
        ("http://127.0.0.1:9000", "http://127.0.0.1:9000", "127.0.0.1:9000"),
    ],
)
def test_github_is_named_by_its_site_or_its_api(given, api_url, web_host):
    github = settings(GITHUB_URL=given).github
    assert (github.api_url, github.web_host) == (api_url, web_host)


def test_it_posts_only_with_credentials_and_a_list_of_repositories():
    assert settings(GITHUB_TOKEN="t", REPOS="example").preview_reason is None
    assert "TRAINMEDIC_GITHUB_TOKEN" in settings(REPOS="example").preview_reason
    assert "TRAINMEDIC_REPOS" in settings(GITHUB_TOKEN="t").preview_reason
    assert "TRAINMEDIC_PREVIEW" in settings(GITHUB_TOKEN="t", REPOS="example", PREVIEW="1").preview_reason


def test_owners_and_repositories_match_whole_and_in_any_case():
    names = ["lab/one", "LAB/two", "Other/Tool", "other/tool2", "lab2/one"]
    serves = settings(REPOS="Lab, other/tool,").serves
    assert [name for name in names if serves(name)] == ["lab/one", "LAB/two", "Other/Tool"]


def test_the_app_key_is_a_file_or_the_key_itself(tmp_path):
    key = "-----BEGIN KEY-----\nabc\n-----END KEY-----"
    (tmp_path / "app.pem").write_text(key)
    for value in (str(tmp_path / "app.pem"), key, key.replace("\n", "\\n")):
        assert settings(GITHUB_APP_ID="7", GITHUB_APP_KEY=value).github.app.private_key == key


def test_only_the_given_mapping_is_read(monkeypatch):
    monkeypatch.setenv("TRAINMEDIC_PREVIEW", "1")
    monkeypatch.setenv("TRAINMEDIC_RETENTION_DAYS", "never")
    assert (settings().preview, settings().retention_days) == (False, 30)


def test_spaces_and_case_do_not_matter_and_a_blank_variable_is_unset():
    read = settings(PREVIEW=" Yes ", LOG_FORMAT="JSON", PACE_SECONDS="0", LEASE_SECONDS=" ", API_TOKEN="")
    assert (read.preview, read.log_format, read.pace_seconds) == (True, "json", 0)
    assert (read.lease_seconds, read.api_token) == (60, None)


def test_no_variable_makes_a_server_serverless():
    read = settings(SERVERLESS="1", HAS_RUNNER="1")
    assert (read.serverless, read.has_runner) == (False, False)


def test_a_command_that_only_reaches_github_minds_no_other_mistake(monkeypatch):
    monkeypatch.setenv("TRAINMEDIC_PREVIEW", "maybe")
    assert read_github_settings().web_host == "github.com"


@pytest.mark.parametrize("name", ["GITHUB_TOKEN", "GITHUB_APP_KEY", "GITHUB_URL", "DATABASE_URL", "PREVIEW"])
def test_a_mistake_is_one_line_that_shows_no_secret(name):
    with pytest.raises(InputError, match=f"^[^\n]*TRAINMEDIC_{name}[^\n]*$") as raised:
        settings(**{name: "s3cret\ns3cret"})
    assert "s3cret" not in str(raised.value)


def test_printing_the_settings_shows_no_secret():
    shown = repr(
        settings(GITHUB_TOKEN="s3cret", WEBHOOK_SECRET="s3cret", DATABASE_URL="postgres://u:s3cret@h/d")
    )
    assert "s3cret" not in shown


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"GITHUB_URL": "github.com"}, "GITHUB_URL"),
        ({"GITHUB_URL": "https://git.example.com:port"}, "GITHUB_URL"),
        ({"GITHUB_TOKEN": "two words"}, "GITHUB_TOKEN"),
        ({"GITHUB_APP_ID": "7"}, "GITHUB_APP_KEY"),
        ({"GITHUB_APP_ID": "7", "GITHUB_APP_KEY": "absent.pem"}, "GITHUB_APP_KEY"),
        ({"GITHUB_APP_ID": "7", "GITHUB_APP_KEY": "-----BEGIN", "GITHUB_TOKEN": "t"}, "GITHUB_TOKEN"),
        ({"REPOS": "https://github.com/a/b"}, "REPOS"),
        ({"DATABASE_URL": "mysql://host/name"}, "DATABASE_URL"),
        ({"DATABASE_URL": "sqlite:///:memory:"}, "DATABASE_URL"),
        ({"PREVIEW": "maybe"}, "PREVIEW"),
        ({"SETTLE_SECONDS": "soon"}, "SETTLE_SECONDS"),
        ({"SETTLE_SECONDS": "0"}, "SETTLE_SECONDS"),
        ({"POLL_SECONDS": "nan"}, "POLL_SECONDS"),
        ({"RETENTION_DAYS": "1.5"}, "RETENTION_DAYS"),
        ({"LOG_FORMAT": "xml"}, "LOG_FORMAT"),
    ],
)
def test_a_bad_setting_is_named(values, named):
    with pytest.raises(InputError, match=f"TRAINMEDIC_{named}"):
        settings(**values)
