import pytest

from classifier.reading import read_report

ERROR = "RuntimeError: the shard is empty"
TRACEBACK = f'Traceback (most recent call last):\n  File "fit.py", line 8, in fit\n    work()\n{ERROR}\n'
BARS = [
    "Retrying failed files:  40%|████      | 4/10 [00:02<00:03,  1.90it/s]",
    "Epoch 2:  40%|████      | 4/10 [00:02<00:03,  1.90it/s, error: 0.31]",
    " 4/10 [=====>........] - ETA: 3s - error: 0.31",
]


def evidence(body):
    return [error.text for error in read_report("", body).errors]


@pytest.mark.parametrize(
    "lead",
    ["I get the following error:", "It fails with:", "Error message:", "Here is the error:", "报错如下："],
)
def test_a_lead_in_is_no_evidence(lead):
    assert evidence(f"{lead}\n\n```\n{TRACEBACK}```") == evidence(f"{lead}\n{TRACEBACK}") == [ERROR]
    assert evidence(f"{lead}\n\n![screenshot](a.png)") == []


def test_a_lead_in_on_the_errors_line_is_not_quoted():
    assert evidence("I get the following error: CUDA out of memory") == ["CUDA out of memory"]


@pytest.mark.parametrize("bar", BARS)
def test_a_progress_bar_is_no_evidence(bar):
    assert evidence(f"My run stops with this error:\n{bar}\n{TRACEBACK}{bar}") == [ERROR]


def test_an_error_glued_to_a_bar_is_quoted_alone():
    assert evidence(f"{BARS[1]}Segmentation fault (core dumped)") == ["Segmentation fault (core dumped)"]


@pytest.mark.parametrize(
    "following", ["##[error]Process completed with exit code 1.", "step 9 loss 0.5", "python fit.py --lr 1"]
)
def test_what_is_printed_after_an_error_is_not_quoted_with_it(following):
    assert evidence(TRACEBACK + following)[0] == ERROR


def test_a_bar_that_shows_a_nan_loss_is_evidence():
    assert evidence(bar := BARS[1].replace("error: 0.31", "loss=nan")) == [bar]
