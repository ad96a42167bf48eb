import pytest

from classifier.reading import read_report
from knowledge.advice import Sources, advise

NO_YAML = "ModuleNotFoundError: No module named 'yaml'"


def advice(words, error=NO_YAML):
    return advise(read_report("It crashes", f"```\n{error}\n```\n{words}"), Sources())


@pytest.mark.parametrize(
    "words",
    [
        "I fixed it by installing pyyaml.",
        "The fix is to add pyyaml to the requirements.",
        "Installing pyyaml 5.1 fixes the issue.",
        "I'll submit a PR for this.",
        "After I installed pyyaml, the error went away.",
        "Edit: solved by installing pyyaml.",
    ],
)
def test_whoever_has_given_the_fix_gets_no_advice(words):
    found = advice(words)
    assert found.action == "silent"
    assert "the reporter has given the fix" in {reason for _, reason in found.selection.left_out}


@pytest.mark.parametrize(
    "words",
    [
        "Can this be fixed by reinstalling?",
        "A post says that it can be fixed by reinstalling.",
        "Nothing fixes it.",
        "If I find the cause, I'll submit a PR.",
        "I fixed the path by editing it. Now I get this error.",
        "I fixed the path by editing it. Please help.",
    ],
)
def test_whoever_is_still_stuck_gets_it(words):
    assert "pip install pyyaml" in " ".join(statement.text for statement in advice(words).selection.shown)


def test_nor_are_they_told_the_version():
    error = "ImportError: cannot import name 'simps' from 'scipy.integrate'"
    assert advice("It fails.", error).selection.shown[0].id == "release/removed"
    assert advice("I fixed it by editing the file.", error).selection.shown == ()
