import pytest

from classifier.diagnosis import Diagnosis, silence_threshold
from classifier.reading import read_report
from knowledge.causes.base import load_knowledge

ERROR = "KeyError: 'boxes'"
TRACEBACK = f'Traceback (most recent call last):\n  File "train.py", line 9, in main\n    go()\n{ERROR}'


@pytest.mark.parametrize(
    ("title", "body", "threshold"),
    [
        ("Training stops", "It ends after an hour.", 0.1),
        ("Training stops", f"```\n{ERROR}\n```", 0.25),
        ("Training stops", f"```\n{TRACEBACK}\n```", 0.5),
        ("Are boxes supported?", f"```\n{TRACEBACK}\n```", 0.25),
        ("Training stops", f"Could you add support for my own boxes?\n\n```\n{TRACEBACK}\n```", 0.25),
        ("支持自己的数据吗？", f"```\n{TRACEBACK}\n```", 0.25),
        ("Training stops", f"```\n{TRACEBACK.replace('go()', 'go(1)  # why?')}\n```", 0.5),
    ],
)
def test_the_more_a_program_printed_the_more_doubt_it_takes_to_keep_quiet(title, body, threshold):
    report = read_report(title, body)
    assert silence_threshold(report) == threshold
    assert load_knowledge().assess(report).diagnosis.silence_threshold == threshold


@pytest.mark.parametrize(("threshold", "is_crash"), [(0.1, False), (0.25, False), (0.5, True)])
def test_from_the_threshold_on_it_is_no_crash_however_likely_its_kind(threshold, is_crash):
    diagnosis = Diagnosis({"data": 0.74, "none": 0.25, "unknown": 0.01}, silence_threshold=threshold)
    assert (diagnosis.kind, diagnosis.is_crash, diagnosis.is_sure) == ("data", is_crash, is_crash)
