import os
import subprocess
import sys

import pytest
import requests
from click.testing import CliRunner

from bot.cli import main
from bot.demo.local_server import LocalServer
from bot.settings.app_file import NAME


def test_setup_then_serve_answers_for_the_owner_alone(github, crash, confirm, tmp_path):
    command = [sys.executable, "-m", "bot", "setup", "--org", "example", "--url", "https://medic.example.org"]
    command += ["--github-url", github.shapes.api_url, "--no-browser"]
    environ = os.environ | {"TRAINMEDIC_HOME": str(tmp_path)}
    with subprocess.Popen(
        command, env=environ, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as setup:
        try:
            requests.get(confirm(next(line for line in setup.stdout if "/start/" in line).strip()))
            assert setup.wait(120) == 0
        finally:
            setup.kill()
        said = setup.stdout.read()
    assert "ssh -N -L" in said
    assert "answers only for: example" in said
    assert "PRIVATE KEY" not in said
    assert github.webhook_secret not in said
    strangers = github.add_repository("stranger/tool").open_issue(crash.title, crash.body, crash.user)
    with LocalServer(tmp_path, {}) as server:
        for issue in (strangers, crash):
            assert github.opened(issue).send(f"{server.url}/webhook").status_code == 202
        server.finish()
    assert [comment.user.login for comment in crash.comments] == ["trainmedic[bot]"]
    assert strangers.comments == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "give either --url"),
        ("--poll --url https://medic.example.org", "give either --url"),
        ("--url medic.example.org", "--url must be the server's address"),
        ("--url http://localhost:8000", "GitHub cannot reach localhost"),
        ("--poll --org a/b", "--org takes an organisation's login"),
        ("--poll --repos a/b/c", "--repos holds 'a/b/c'"),
        ("--poll --org lab --repos lab,other/tool", "cannot be installed on other: add --public"),
        ("--poll --name " + "n" * 35, "shorten --name"),
        ("--poll --no-browser --timeout 1", "nothing was stored"),
    ],
)
def test_it_says_what_is_wrong_and_stores_nothing(arguments, message, tmp_path):
    result = CliRunner().invoke(main, ["setup", *arguments.split()], env={"TRAINMEDIC_HOME": str(tmp_path)})
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert message in result.output


@pytest.mark.parametrize(
    ("home", "message"), [("", "add --replace"), (NAME, "cannot write to the data folder")]
)
def test_trouble_with_storing_shows_before_anything_is_registered(home, message, tmp_path):
    (tmp_path / NAME).write_text("earlier")
    result = CliRunner().invoke(main, ["setup", "--poll"], env={"TRAINMEDIC_HOME": str(tmp_path / home)})
    assert message in result.output
    assert "/start/" not in result.output
    assert (tmp_path / NAME).read_text() == "earlier"
