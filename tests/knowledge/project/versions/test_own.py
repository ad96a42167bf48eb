import pytest

from classifier.reading import read_report
from knowledge.project.snapshot import Release, Snapshot
from knowledge.project.versions.own import OwnVersion, Versions
from knowledge.stated_versions import parse_version

HEAD, RECENT, OLD = "c0ffee1" + "0" * 33, "beef123" + "0" * 33, "abc1234" + "0" * 33
PROJECT = Snapshot(
    {"pyproject.toml": '[project]\nname = "Tiny_Fit"\nversion = "1.5.0.dev0"\n'},
    "lab/tiny-fit",
    HEAD,
    releases=(
        Release("kernels-v3.0", "2025-07-01T00:00:00Z"),
        Release("v1.5.0rc1", "2025-06-01T00:00:00Z"),
        Release("v1.2.1", "2025-05-01T00:00:00Z"),
        Release("v1.4.2", "2025-04-01T00:00:00Z"),
        Release("v1.2.0", "2025-01-01T00:00:00Z"),
    ),
    commits={HEAD: "2025-08-01T00:00:00Z", RECENT: "2025-07-01T00:00:00Z", OLD: "2025-02-01T00:00:00Z"},
)


def read(text, snapshot=PROJECT):
    return Versions(snapshot).read(read_report("Crash", text))


@pytest.mark.parametrize(
    "text",
    [
        "tiny-fit==1.2.0",
        "numpy      2.1.0\ntiny_fit   1.2.0\n",
        "- `tiny_fit` version: 1.2.0",
        "### TinyFit version\n\n1.2.0",
        "### Version\n\nv1.2.0",
        "Name: tiny-fit\nVersion: 1.2.0",
        "TinyFit 🚀 v1.2.0 torch 2.1.0",
        "I run tiny-fit 1.2.0 on a laptop.",
        "It works with tiny-fit 1.4.2, but tiny-fit 1.2.0 crashes.",
        "It does not work with tiny-fit 1.2.0.",
        "I went from tiny-fit 1.1.0 to 1.2.0.",
        'File "/x/site-packages/tiny_fit-1.2.0-py3.8.egg/tiny_fit/a.py", line 1',
    ],
)
def test_the_reporters_version_is_compared_with_the_highest_final_release(text):
    assert read(text) == OwnVersion("tiny-fit", "1.2.0", False, "1.4.2", "older", "2025-01-01T00:00:00Z")


@pytest.mark.parametrize(
    "text",
    [
        "tiny-fit-extras==1.2.0",
        "not-tiny-fit==1.2.0",
        "Name: torch\nVersion: 1.2.0",
        "PyTorch version: 1.2.0",
        "tiny-fit>=1.2.0",
        "plugin 0.1 requires tiny-fit==1.2.0",
        "tiny-fit version (e.g. 1.2.0):",
        "/opt/conda/envs/tiny-fit-1.2/bin/python",
        "commit 1234abc of another repository",
    ],
)
def test_other_numbers_are_not_the_projects_version(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("stated", "state"),
    [
        ("1.4.2", "current"),
        ("1.5.0.dev0", "current"),
        ("1.4.2rc1", "older"),
        ("1.4", "unknown"),
        ("1.3", "older"),
        ("22.04", "unknown"),
    ],
)
def test_a_version_is_older_only_when_that_is_sure(stated, state):
    assert read(f"tiny-fit version: {stated}").state == state


@pytest.mark.parametrize(
    ("text", "stated", "state"),
    [
        ("commit: abc1234", "abc1234", "older"),
        ("tiny-fit 1.2.0+gbeef123", "beef123", "current"),
        ("tiny-fit v1.2.0-7-gabc1234", "abc1234", "older"),
        ("I am on main (c0ffee1).", "c0ffee1", "current"),
        ("tiny-fit commit 99aa99a", "99aa99a", "unknown"),
    ],
)
def test_a_commit_is_compared_with_the_latest_release(text, stated, state):
    found = read(text)
    assert (found.stated, found.is_commit, found.state) == (stated, True, state)


@pytest.mark.parametrize(
    "files",
    [
        {"pyproject.toml": '[tool.poetry]\nname = "fitkit"\nversion = "2.1.0"'},
        {"setup.cfg": "[metadata]\nname = fitkit\nversion = file: VERSION", "VERSION": "2.1.0\n"},
        {"setup.py": 'NAME = "fitkit"\nsetup(name=NAME, version="2.1.0")', "pyproject.toml": "[broken"},
        {"src/fitkit/__init__.py": '__version__ = "2.1.0"\n', "utils/__init__.py": "", "setup.py": "def ("},
    ],
)
def test_a_plain_folder_has_the_name_and_version_in_its_files(files):
    snapshot = Snapshot(files, "project")
    assert Versions(snapshot).names == {"fitkit"}
    assert read("fitkit 2.0.3", snapshot) == OwnVersion("fitkit", "2.0.3", False, "2.1.0", "older", None)


@pytest.mark.parametrize(("stated", "state"), [("1.4.2", "unknown"), ("1.3.0", "older")])
def test_the_release_before_an_unfinished_version_may_be_the_latest(stated, state):
    assert read(f"tiny-fit=={stated}", Snapshot(PROJECT.files)).state == state


@pytest.mark.parametrize(
    ("tag", "version"),
    [("v1.4.0", "1.4.0"), ("release/2.0-rc1", "2.0rc1"), ("tiny-fit-1.2", "1.2"), ("nightly", "None")],
)
def test_tags_are_parsed(tag, version):
    assert str(parse_version(tag)) == version
