import json

import pytest
from click.testing import CliRunner

from bot.cli import main


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, text=None: CliRunner().invoke(main, ["config", *arguments], input=text)


def test_the_checkouts_file_is_checked_and_what_it_sets_is_shown(config, tmp_path):
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github/trainmedic.toml").write_text('mode = "preview"\nknown_good.torch = "2.4"')
    result = config("check")
    assert (result.exit_code, result.output.splitlines()) == (
        0,
        [".github/trainmedic.toml is valid.", '  mode: "preview"', '  known_good: {"torch": "2.4"}'],
    )


def test_a_mistake_is_named_with_its_file(config, tmp_path):
    (tmp_path / "draft.toml").write_text("treshold = 0.5")
    result = config("check", "draft.toml")
    assert result.exit_code == 2
    assert "draft.toml: treshold is not a known key; did you mean threshold?" in result.stderr
    assert "standard input is not valid TOML" in config("check", "-", text="mode =").stderr


def test_a_file_that_is_not_there_does_not_pass(config):
    result = config("check")
    assert (result.exit_code, "cannot read .github/trainmedic.toml" in result.stderr) == (2, True)


def test_the_schema_is_printed(config):
    assert json.loads(config("schema").stdout)["properties"]["mode"]["enum"] == ["live", "preview"]
