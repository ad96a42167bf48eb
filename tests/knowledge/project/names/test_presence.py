import pytest

from tests.knowledge.project.test_statements import FILES, crash, no_module, said


@pytest.mark.parametrize(
    ("error", "found"),
    [
        ("AttributeError: module 'tabkit' has no attribute 'fit'", "`tabkit.fit` (`tabkit/loop.py`)"),
        ("ImportError: cannot import name 'Booster' from 'tabkit.labs'", "`tabkit/labs/boost.py`"),
        (no_module("tabkit.labs"), "`tabkit.labs` (`tabkit/labs/__init__.py`)"),
    ],
)
def test_whoever_lacks_a_name_that_the_project_has_runs_another_copy(error, found):
    text = said(crash(error))["present"]
    assert found in text and "`print(tabkit.__file__)`" in text


@pytest.mark.parametrize(
    "error",
    [
        "AttributeError: module 'tabkit' has no attribute 'predict'",
        "AttributeError: module 'tabkit' has no attribute 'labs'",
        "AttributeError: module 'tabkit.loop' has no attribute 'imread'",
        "ImportError: cannot import name 'fit' from partially initialized module 'tabkit'",
        no_module("tabkit.nowhere"),
    ],
)
def test_a_name_that_the_current_code_could_lack_too_is_no_sign_of_that(error):
    assert "present" not in said(crash(error))


def test_neither_is_an_import_that_fails_inside_the_project():
    line = "from tabkit.labs import Booster"
    report = crash(no_module("tabkit.labs"), inside=line)
    assert "present" not in said(report, FILES | {"tabkit/loop.py": f"\n{line}\n"})
