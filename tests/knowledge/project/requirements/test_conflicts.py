import pytest

from classifier.reading import read_report
from knowledge.project.requirements.conflicts import Conflict, Requirements
from knowledge.project.snapshot import Snapshot


def conflicts(text, files, known_good=None):
    return Requirements(Snapshot(files, "lab/tiny-fit")).conflicts(
        read_report("Crash", text), known_good or {}
    )


def pip(*lines):
    return {"requirements.txt": "\n".join(lines)}


@pytest.mark.parametrize(
    ("path", "text", "required"),
    [
        ("pyproject.toml", '[project]\ndependencies = ["torch<3,>=2.2"]', ">=2.2,<3"),
        ("pyproject.toml", '[tool.poetry.dependencies]\ntorch = {version = "^2.2"}', ">=2.2,<3"),
        ("python/pyproject.toml", '[project]\ndependencies = ["torch~=2.2"]', "~=2.2"),
        ("setup.cfg", "[options]\ninstall_requires =\n  numpy\n  torch>=2.2", ">=2.2"),
        ("setup.py", 'BASE = ["torch>=2.2"]\nsetup(install_requires=BASE + more())', ">=2.2"),
        ("requirements.txt", "--pre\nTorch[opt] == 2.2.0 \\\n  --hash=sha256:00  # pinned", "==2.2.0"),
        ("requirements/runtime.txt", "torch>=2.2", ">=2.2"),
        ("environment.yml", "dependencies:\n- pytorch::pytorch=2.2=py3.9_cuda11", "==2.2.*"),
        ("environment.yml", "dependencies:\n- pytorch=2.1\n- pip:\n  - torch>=2.2", ">=2.2"),
    ],
)
def test_each_kind_of_file_is_read(path, text, required):
    found = conflicts("PyTorch version: 2.1.0+cu118", {path: text})
    assert found == [Conflict("torch", "2.1.0+cu118", required, path, False, True)]


def test_includes_are_followed_and_may_form_a_circle():
    files = pip("-r deps/a.txt") | {"deps/a.txt": "-r ../requirements.txt\ntimm>=1.0"}
    assert conflicts("timm 0.9", files) == [Conflict("timm", "0.9", ">=1.0", "deps/a.txt", False, True)]


@pytest.mark.parametrize(
    ("stated", "required", "is_conflict"),
    [
        ("2.1.0+cu118", "==2.1.0", False),
        ("2.1.0", "==2.1.0+cu118", False),
        ("2.1.0.dev20230801", ">=2.1.0", False),
        ("2.1.0a0+git1234abc", ">=2.1", False),
        ("2.1", "==2.1.0", False),
        ("2.1", ">=2.1.1", False),
        ("2.1", ">2.1.1,<2.1.3", False),
        ("2.1", ">=2.2", True),
        ("2.1.0", ">=2.1.1", True),
        ("2.1.0", "!=2.1.0", True),
        ("2.1.0", ">2.1.0", True),
    ],
)
def test_a_version_conflicts_only_however_it_is_read(stated, required, is_conflict):
    assert bool(conflicts(f"torch=={stated}", pip(f"torch{required}"))) == is_conflict


@pytest.mark.parametrize(
    ("system", "required"), [("OS: Windows 10", [">=2.4"]), ("OS: Ubuntu 22.04", []), ("", [])]
)
def test_a_marker_must_be_known_to_apply(system, required):
    files = pip("torch>=2.4; sys_platform == 'win32'", "torch>=2.0; sys_platform != 'win32'")
    assert [each.required for each in conflicts(f"{system}\ntorch==2.1.0", files)] == required


@pytest.mark.parametrize(
    "files",
    [
        pip("torch==2.4.0") | {"pyproject.toml": '[project]\ndependencies = ["torch>=2"]'},
        pip("torch==2.4.0") | {"requirements-cu118.txt": "torch==2.1.0"},
        pip("numpy") | {"requirements-rocm.txt": "torch==2.4.0"},
        {"requirements-dev.txt": "torch>=2.4", "requirements/docs.txt": "torch>=2.4"},
        {"examples/requirements.txt": "torch>=2.4", "docs/environment.yml": "dependencies: [pytorch=2.4]"},
        {"pyproject.toml": '[project.optional-dependencies]\nfast = ["torch>=2.4"]'},
        {"pyproject.toml": '[tool.poetry.dependencies]\ntorch = {version = "^2.4", optional = true}'},
        {"setup.py": 'if gpu:\n  R = ["torch>=2.4"]\nelse:\n  R = ["torch"]\nsetup(install_requires=R)'},
        pip("# The upper bound is only for CI.", "torch >=1.13, <2.1"),
    ],
)
def test_what_does_not_bind_the_reporter_is_no_conflict(files):
    assert conflicts("torch==2.1.0", files) == []


def test_a_repository_of_several_packages_has_a_folder_for_this_one():
    files = {"requirements/fit/base.txt": "torch>=2.2", "requirements/serve/base.txt": "torch>=2.0"}
    assert [each.path for each in conflicts("torch==2.1.0", files)] == ["requirements/fit/base.txt"]


@pytest.mark.parametrize(
    "text",
    [
        "UserWarning: this will be removed in torch 2.1.",
        "It worked with torch 2.1.0.",
        "plugin 1.0 requires torch==2.1.0",
        "torch==2.1.0\n\nAnd the same after updating:\ntorch==2.4.0",
    ],
)
def test_a_version_that_is_not_in_use_is_no_conflict(text):
    assert conflicts(text, pip("torch>=2.2")) == []


@pytest.mark.parametrize(("python", "count"), [("3.8.10", 1), ("3.11.9", 0), ("3.12.1", 1)])
def test_python_is_a_requirement_too(python, count):
    files = {"pyproject.toml": '[project]\nrequires-python = ">=3.9,<=3.11"'}
    assert len(conflicts(f"Python version: {python}", files)) == count


def test_the_package_in_the_traceback_comes_first():
    text = (
        'Traceback (most recent call last):\n  File "/x/site-packages/PIL/Image.py", line 1, in open\n'
        "    read()\nOSError: bad header\n\ntorch==2.1.0\nattrs==20.1.0\nPillow==8.0.0"
    )
    found = conflicts(text, pip("attrs>=22", "torch>=2.2", "pillow>=10"))
    assert [each.package for each in found] == ["pillow", "torch", "attrs"]


def test_of_a_frozen_environment_only_what_matters_is_compared():
    files = pip("torch==2.2.0", "certifi==2024.2.2", *(f"p{number}==1.0" for number in range(30)))
    assert [each.package for each in conflicts("certifi==2023.7.22\ntorch==2.1.0", files)] == ["torch"]


def test_known_good_versions_accuse_and_excuse():
    assert conflicts("torch==2.1.0", {}, {"torch": ">=2.4,<2.9", "numpy": "not a version"}) == [
        Conflict("torch", "2.1.0", ">=2.4,<2.9", ".github/trainmedic.toml", True, True)
    ]
    assert conflicts("torch==2.1.2", pip("torch==2.2.0"), {"torch": "2.1"}) == []


@pytest.mark.parametrize(
    "broken",
    [
        {"pyproject.toml": "a" + ".a" * 50_000 + " = 1"},
        {"pyproject.toml": "project = 3\n[tool.poetry]\ndependencies = 4"},
        {"setup.py": "print 'old'\nsetup(", "setup.cfg": "no section"},
        {"setup.py": "A = [A, A, A, A, A, A, A, A]\nsetup(install_requires=A)"},
        {"environment.yml": "dependencies:\n" + " [\n" * 5000},
        {"environment.yml": "dependencies: [{pip: {a: b}}, [x]]"},
    ],
)
def test_a_broken_file_is_skipped(broken):
    assert [each.path for each in conflicts("torch==2.1.0", pip("torch>=2.2") | broken)] == [
        "requirements.txt"
    ]


def test_a_long_list_on_one_line_is_read():
    listed = ", ".join(f'"p{number}>=1.2.3"' for number in range(200))
    files = {"pyproject.toml": f"[project]\ndependencies = [{listed}]"}
    assert [each.package for each in conflicts("p7==1.0.0", files)] == ["p7"]
