import json
import os
import subprocess

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.repository.project.checkout import Timeline, read_checkout
from tests.bot.repository.project.tinytrain import CURRENT, FIRST, SECOND, report, traceback_of, write


def diagnose(folder, text):
    result = CliRunner().invoke(main, ["diagnose", "-", "--json", "--project", str(folder)], input=text)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def git(folder, *arguments, day=1):
    date = f"2025-01-{day:02}T00:00:00Z"
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    environment = {"PATH": os.environ["PATH"], "GIT_COMMITTER_DATE": date, "GIT_AUTHOR_DATE": date}
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=folder, env=environment, check=True, capture_output=True
    )
    return done.stdout.decode().strip()


@pytest.fixture
def clone(tmp_path):
    folder = write(tmp_path / "clone", FIRST)
    git(folder, "init")
    git(folder, "remote", "add", "origin", "git@github.com:example/tinytrain.git")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Add the trainer")
    git(folder, "tag", "v1.0.0")
    git(write(folder, SECOND), "commit", "-am", "Fix KeyError: 'last_epoch' on resuming", day=2)
    git(folder, "tag", "-am", "Second", "v1.1.0", day=3)
    return folder


def test_the_json_has_the_frame_the_docs_the_version_and_the_conflict(tmp_path):
    text = report(traceback_of(tmp_path / "copy", FIRST, min_count=99), "tinytrain==1.0.0\nnumpy==1.19.0")
    found = diagnose(write(tmp_path / "project", CURRENT), text)
    project = found["project"]
    assert (project["frame"]["path"], project["frame"]["line"]) == ("tinytrain/loop.py", 8)
    assert (project["docs"]["path"], project["docs"]["heading"]) == ("README.md", "The vocabulary is empty")
    assert (project["version"], project["outdated"]) == ("1.0.0", True)
    assert [finding["id"] for finding in found["findings"]] == ["outside-requirements"]


def test_an_empty_folder_adds_nothing(tmp_path):
    (tmp_path / "empty").mkdir()
    project = diagnose(tmp_path / "empty", report(traceback_of(tmp_path / "copy", FIRST, "--resume")))[
        "project"
    ]
    assert not any(project.values())


def test_a_changelog_tells_of_a_fix(tmp_path):
    changelog = {"CHANGELOG.md": "## 1.1.0\n### Fixed\n- A KeyError for `last_epoch` on resuming\n"}
    text = report(traceback_of(tmp_path / "copy", FIRST, "--resume"), "tinytrain==1.0.0")
    assert diagnose(write(tmp_path / "project", CURRENT | changelog), text)["checklist"][0].startswith(
        "Update to `1.1.0`"
    )


def test_links_environments_and_pipes_are_not_read(tmp_path):
    folder = write(
        tmp_path / "project", {"a.py": "", "env/pyvenv.cfg": "", "env/b.py": "", "node_modules/c.py": ""}
    )
    write(tmp_path, {"outside/secret.py": "key = 1"})
    (folder / "linked.py").symlink_to(tmp_path / "outside/secret.py")
    (folder / "linked").symlink_to(tmp_path / "outside")
    os.mkfifo(folder / "pipe.py")
    assert list(read_checkout(folder, {}).snapshot.files) == ["a.py"]


def test_requirements_written_by_powershell_are_read(tmp_path):
    (tmp_path / "requirements.txt").write_bytes("numpy>=2\r\n".encode("utf-16"))
    assert read_checkout(tmp_path, {}).snapshot.files == {"requirements.txt": "numpy>=2\n"}


def test_setup_py_is_not_run(tmp_path):
    script = f"open({str(tmp_path / 'ran')!r}, 'w')\nsetup(name='x', install_requires=['numpy>=2'])\n"
    found = diagnose(
        write(tmp_path / "project", {"setup.py": script}), "numpy==1.19.0\nImportError: numpy.core"
    )
    assert [finding["id"] for finding in found["findings"]] == ["outside-requirements"]
    assert not (tmp_path / "ran").exists()


@pytest.mark.system
def test_a_clone_gives_permalinks_releases_and_fixing_commits(clone, tmp_path):
    head = git(clone, "rev-parse", "HEAD")
    project = diagnose(clone, report(traceback_of(tmp_path / "copy", FIRST, "--resume"), "tinytrain 1.0.0"))[
        "project"
    ]
    assert project["frame"]["url"] == f"https://github.com/example/tinytrain/blob/{head}/tinytrain/loop.py"
    assert project["fix"]["url"] == f"https://github.com/example/tinytrain/commit/{head}"
    assert project["fix"]["release"] == "v1.1.0"


@pytest.mark.system
def test_a_timeline_knows_only_what_came_before(clone):
    timeline = Timeline(clone, {})
    (clone / "uncommitted.py").write_text("")
    first, second, tagged = (timeline.at(f"2025-01-0{day}T12:00:00Z").snapshot for day in (1, 2, 3))
    assert first.files == FIRST
    assert second.files == FIRST | SECOND
    assert [len(snapshot.commits) for snapshot in (first, second)] == [1, 2]
    assert [snapshot.releases[0].tag for snapshot in (first, second, tagged)] == [
        "v1.0.0",
        "v1.0.0",
        "v1.1.0",
    ]
    assert timeline.at("2024-12-31T00:00:00Z") is timeline.at(None) is None


def test_a_timeline_leaves_out_what_was_merged_later_and_runs_no_filter(clone, tmp_path):
    git(clone, "checkout", "-b", "side")
    git(write(clone, {"side.py": "a = 1", ".gitattributes": "*.py filter=mark"}), "add", ".")
    git(clone, "commit", "-m", "Add a side", day=4)
    git(clone, "checkout", "-")
    git(clone, "merge", "--no-ff", "side", "-m", "Merge", day=6)
    git(clone, "config", "filter.mark.smudge", f"touch {tmp_path / 'ran'}")
    timeline = Timeline(clone, {})
    assert "side.py" not in timeline.at("2025-01-05T00:00:00Z").snapshot.files
    assert timeline.at("2025-01-07T00:00:00Z").snapshot.files["side.py"] == "a = 1"
    assert not (tmp_path / "ran").exists()


def test_a_password_in_the_remote_stays_out_of_links(clone):
    git(
        clone, "remote", "set-url", "origin", "https://someone:hunter2@git.example.com:8443/example/tinytrain"
    )
    assert read_checkout(clone, {}).snapshot.web_url == "https://git.example.com:8443/example/tinytrain"


@pytest.mark.system
def test_programs_that_a_clones_config_names_are_not_run(clone, tmp_path):
    program = write(tmp_path, {"program": f"#!/bin/sh\ntouch {tmp_path}/ran\n"}) / "program"
    program.chmod(0o755)
    signed = git(clone, "cat-file", "commit", "HEAD").replace(
        "\n\n", "\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n\n", 1
    )
    write(tmp_path, {"commit": signed})
    git(clone, "update-ref", "HEAD", git(clone, "hash-object", "-wt", "commit", str(tmp_path / "commit")))
    for key, value in {
        "log.showSignature": "true",
        "gpg.program": program,
        "core.fsmonitor": program,
    }.items():
        git(clone, "config", key, str(value))
    assert len(read_checkout(clone, {}).commits_touching("tinytrain/loop.py")) == 2
    assert not (tmp_path / "ran").exists()
    git(clone, "log")
    assert (tmp_path / "ran").exists()


def test_a_broken_config_is_named_and_refused(tmp_path):
    folder = write(tmp_path / "project", {".github/trainmedic.toml": "threshold = ["})
    result = CliRunner().invoke(main, ["diagnose", "-", "--project", str(folder)], input="KeyError: 'x'")
    assert result.exit_code == 2
    assert ".github/trainmedic.toml is not valid TOML" in result.output


@pytest.mark.parametrize(
    ("module", "advice"),
    [("models", "with `PYTHONPATH=.`"), ("engine", "with `PYTHONPATH=src`"), ("docs", "pip install")],
)
def test_a_missing_module_of_the_projects_own_is_not_sent_to_pip(tmp_path, module, advice):
    folder = write(tmp_path, {"models/net.py": "", "src/engine.py": "", "docs/faq.md": ""})
    steps = diagnose(folder, f"ModuleNotFoundError: No module named '{module}'")["checklist"]
    assert advice in steps[0]
    assert any("pip install" in step for step in steps) == (module == "docs")
