import pytest

from classifier.reading import read_report
from knowledge.answers.ruling import Ruling
from knowledge.answers.tried import has_tried

SETTING, UPDATE = "Pass `--workers 0`.", "That is fixed on main."


@pytest.mark.parametrize(
    ("answer", "words", "expected"),
    [
        (SETTING, "I read #12, and it did not help.", True),
        (SETTING, "I tried https://github.com/lab/trainer/issues/12 first.", True),
        (SETTING, "I tried `--workers 0` as well.", True),
        (UPDATE, "I installed it from main today.", True),
        ("Reinstall master.", "My version is from master.", True),
        ("Please `git pull`.", "It is the same after a git pull.", True),
        (SETTING, "This is the same error as in #12.", False),
        (SETTING, "I read #13, and it did not help.", False),
        (SETTING, "I tried `--workers 4`.", False),
        (SETTING, "I have not tried `--workers 0` yet.", False),
        (SETTING, "I tried `--workers 08`.", False),
        (SETTING, "I installed it from main today.", False),
        ("Lower `workers`.", "I tried to raise `workers`.", False),
        (UPDATE, "I have the latest version.", False),
        (UPDATE, "I'm calling it from main.py.", False),
        (UPDATE, "I have not installed it from main.", False),
    ],
)
def test_only_a_reporter_who_says_so_has_tried_the_answer(answer, words, expected):
    ruling = Ruling("lab/trainer", 12, "answer", None, "", text=answer)
    assert has_tried(read_report("It crashes", words), ruling) is expected
