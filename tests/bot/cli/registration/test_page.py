import errno
import json
import re
from dataclasses import replace

import pytest
import requests

from bot.cli.registration.manifest import NewApp
from bot.cli.registration.page import SetupPage
from bot.errors import InputError
from bot.settings import anonymous_github, read_settings
from bot.settings.app_file import NAME
from tests.rigs.fake_github.faults import Fault
from tests.rigs.fake_github.github import FakeGitHub


@pytest.fixture
def new_app(github):
    where = anonymous_github(github.settings())
    return NewApp(
        where, 'medic "<b>', "example", "https://medic.example.org/webhook", frozenset(), public=False
    )


@pytest.fixture
def page(new_app, tmp_path):
    with SetupPage(new_app, tmp_path, 0, replace=False) as page:
        yield page


def test_it_asks_for_the_least_and_stores_the_app_privately(page, github, confirm, tmp_path):
    assert "/apps/trainmedic/installations/new" in requests.get(confirm(page.url)).text
    [manifest] = github.manifests.received
    assert manifest["default_permissions"] == {
        "issues": "write",
        "metadata": "read",
        "contents": "read",
        "pull_requests": "read",
    }
    assert (
        " ".join(manifest["default_events"])
        == "issues issue_comment push release pull_request repository public"
    )
    assert manifest["hook_attributes"] == {"url": "https://medic.example.org/webhook", "active": True}
    assert (manifest["name"], manifest["public"]) == ('medic "<b>', False)
    assert [(path.name, path.stat().st_mode & 0o777) for path in tmp_path.iterdir()] == [(NAME, 0o600)]
    settings = read_settings({"TRAINMEDIC_HOME": str(tmp_path)})
    assert (settings.github.app.id, settings.webhook_secret) == ("7", github.webhook_secret)
    assert (settings.repos, settings.poll_seconds, settings.preview_reason) == ({"example"}, None, None)


def test_a_person_on_enterprise_server_can_choose_polling(new_app, confirm, tmp_path):
    with FakeGitHub("/api/v3") as site:
        new_app = replace(
            new_app, github=anonymous_github(site.settings()), organisation=None, webhook_url=None
        )
        with SetupPage(new_app, tmp_path, 0, replace=False) as page:
            requests.get(confirm(page.url))
    assert site.requests[0] == "POST /settings/apps/new"
    assert site.manifests.received[0]["hook_attributes"]["active"] is False
    settings = read_settings({"TRAINMEDIC_HOME": str(tmp_path)})
    assert settings.github.api_url == site.shapes.api_url
    assert (settings.repos, settings.poll_seconds, settings.webhook_secret) == ({"maintainer"}, 30, None)


def test_only_the_right_state_is_taken_and_only_once(page, github, confirm):
    back = confirm(page.url)
    assert requests.get(re.sub(r"state=.*", "state=gu%C3%A9ssed", back)).status_code == 403
    assert requests.get(re.sub(r"code=\w*", "code=../user", back)).status_code == 400
    assert [requests.get(url).status_code for url in (back, back, page.url)] == [200, 410, 404]
    assert sum("conversions" in line for line in github.requests) == 1


def test_the_form_needs_the_printed_address_and_a_loopback_name(page):
    assert requests.get(page.url + "x").status_code == 404
    assert requests.get(page.url, headers={"Host": "example.org"}).status_code == 400
    assert "http://localhost:9999/created" in requests.get(page.url, headers={"Host": "localhost:9999"}).text


def test_a_failed_conversion_can_be_reloaded(page, github, confirm):
    back = confirm(page.url)
    github.faults.add(Fault("POST .*/conversions"))
    assert [requests.get(back).status_code for _ in range(2)] == [502, 200]


def test_an_app_that_was_stored_meanwhile_stays_and_so_does_the_new_key(page, confirm, tmp_path):
    (tmp_path / NAME).write_text("earlier")
    assert requests.get(confirm(page.url)).status_code == 500
    [rescued] = tmp_path.glob("github-app-*")
    assert (tmp_path / NAME).read_text() == "earlier"
    assert "PRIVATE KEY" in json.loads(rescued.read_text())["TRAINMEDIC_GITHUB_APP_KEY"]
    assert str(rescued) in page.result[1].message


def test_a_replaced_app_is_kept(new_app, confirm, tmp_path):
    (tmp_path / NAME).write_text("earlier")
    with SetupPage(new_app, tmp_path, 0, replace=True) as page:
        requests.get(confirm(page.url))
    assert [path.read_text() for path in tmp_path.glob("replaced-*")] == ["earlier"]
    assert "PRIVATE KEY" in (tmp_path / NAME).read_text()


def test_with_every_disk_full_the_key_goes_to_the_terminal_alone(page, confirm, monkeypatch, tmp_path):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "PRIVATE KEY" not in requests.get(confirm(page.url)).text
    assert "PRIVATE KEY" in page.result[1].message
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_is_named(page, new_app, tmp_path):
    with pytest.raises(InputError, match="choose another --port"):
        SetupPage(new_app, tmp_path, page.port, replace=False)
