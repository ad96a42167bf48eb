import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main

ERROR = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x512 and 256x10)"
THREAD = {
    "repo": "lab/trainer",
    "number": 3,
    "title": "Head \x1b[31mdoes not fit",
    "body": ERROR,
    "author": "ada",
    "created_at": "2024-01-01T00:00:00Z",
    "comments": [
        {"author": "ada", "created_at": "2024-01-05T00:00:00Z", "body": "I solved it by setting --width 512."}
    ],
}


@pytest.fixture
def run(tmp_path):
    def run(*arguments, text=None):
        environ = {"TRAINMEDIC_HOME": str(tmp_path), "TRAINMEDIC_DATABASE_URL": ""}
        return CliRunner().invoke(main, arguments, input=text, env=environ, catch_exceptions=False)

    return run


@pytest.fixture
def stored(run, tmp_path):
    (tmp_path / "threads.jsonl").write_text(json.dumps(THREAD))
    run("import", str(tmp_path / "threads.jsonl"))


def test_it_shows_the_fix_and_its_link(run, stored):
    for result in (
        run("search", "mat1", "shapes"),
        run("search", "--width 512"),
        run("search", "-", text=ERROR),
    ):
        assert "lab/trainer#3" in result.stdout
        assert "setting --width 512" in result.stdout
        assert "https://github.com/lab/trainer/issues/3" in result.stdout
    assert run("search", "mat1", "--unresolved").stdout == "No stored thread matches.\n"
    assert "No threads of a/b are stored" in run("search", "mat1", "--repo", "a/b").stdout


def test_each_line_is_answered_within_its_own_repository_and_time(run, stored):
    rows = [{"repo": "lab/trainer"}, {"repo": "a/b"}, {"before": "2024-01-02"}, {"before": "2024-01-01"}]
    lines = "\n".join(json.dumps(row | {"title": "Crash", "body": ERROR}) for row in rows)
    answers = [json.loads(line) for line in run("search", "--jsonl", "-", text=lines).stdout.splitlines()]
    seen = [[(hit["number"], bool(hit["resolution"])) for hit in answer["results"]] for answer in answers]
    assert seen == [[(3, True)], [], [(3, False)], []]


@pytest.mark.parametrize(
    ("arguments", "text", "said"),
    [
        ([], None, "give one of"),
        ([" "], None, "empty"),
        (["mat1", "--reslved"], None, "no option --reslved"),
        (["--jsonl", "-"], '{"title": "a", "before": "yesterday"}', 'report 1, "before"'),
    ],
)
def test_unusable_input_is_refused(run, arguments, text, said):
    result = run("search", *arguments, text=text)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_diagnose_offers_stored_threads(run, stored):
    diagnosis = json.loads(run("diagnose", "-", "--json", text=ERROR).stdout)
    assert [hit["number"] for hit in diagnosis["similar"]] == [3]
    assert any(step.startswith("Try what fixed this error in ") for step in diagnosis["checklist"])
    assert json.loads(run("diagnose", "-", "--json", "--repo", "a/b", text=ERROR).stdout)["similar"] == []


def test_diagnose_does_without_a_broken_archive(run, tmp_path):
    (tmp_path / "trainmedic.db").write_text("not a database\n" * 100)
    result = run("diagnose", "-", text=ERROR)
    assert (result.exit_code, "Likely cause" in result.stdout) == (0, True)
    assert "Past threads are not searched" in result.stderr


def test_diagnose_loads_no_database_code_without_an_archive(tmp_path):
    environ = os.environ | {"TRAINMEDIC_HOME": str(tmp_path / "none"), "TRAINMEDIC_DATABASE_URL": ""}
    command = [sys.executable, "-X", "importtime", "-m", "bot", "diagnose", "-"]
    done = subprocess.run(command, input=ERROR, env=environ, capture_output=True, text=True, check=True)
    assert "bot.cli.database" in done.stderr
    assert "sqlalchemy" not in done.stderr
    assert not (tmp_path / "none").exists()
