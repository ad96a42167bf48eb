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
        ("Training stops", "The process is killed after an hour.", 0.65),
        ("Resuming", "Can I resume if training crashes?", 0.1),
        ("Training stops", f"```\n{ERROR}\n```", 0.25),
        ("Training stops", f"```\n{TRACEBACK}\n```", 0.95),
        ("Are boxes supported?", f"```\n{TRACEBACK}\n```", 0.25),
        ("Training stops", f"Could you add support for my own boxes?\n\n```\n{TRACEBACK}\n```", 0.25),
        ("支持自己的数据吗？", f"```\n{TRACEBACK}\n```", 0.25),
        ("Training stops", f"```\n{TRACEBACK.replace('go()', 'go(1)  # why?')}\n```", 0.95),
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


@pytest.mark.parametrize(
    ("title", "opening"),
    [
        ("Typo in README", "There is a typo in the readme, it should be fixed."),
        ("Add support for M1", "Please add support for this. It would be great."),
        ("Results differ from the paper", "I can't reproduce the accuracy. The mAP is lower."),
        ("Request: help with training", "Running it gives this."),
    ],
)
def test_a_traceback_with_no_question_is_a_crash_however_the_report_opens(title, opening):
    body = f"{opening}\n\n```\n{TRACEBACK.replace(ERROR, 'NotImplementedError')}\n```"
    diagnosis = load_knowledge().assess(read_report(title, body)).diagnosis
    assert diagnosis.is_crash
    assert diagnosis.kind != "none"


@pytest.mark.parametrize(
    ("title", "body", "kind"),
    [
        ("Docs: tutorial", "As in the docs, the process segfaults on the first step.", "native-crash"),
        ("Is 12GB enough?", "On a 3060 it runs out of memory right away. Is 12GB enough?", "gpu-oom"),
        ("Loss explodes", "The loss blows up to inf after the warmup.", "numerical"),
    ],
)
def test_a_failure_that_is_told_in_words_is_a_crash(title, body, kind):
    diagnosis = load_knowledge().assess(read_report(title, body)).diagnosis
    assert (diagnosis.is_crash, diagnosis.kind) == (True, kind)
