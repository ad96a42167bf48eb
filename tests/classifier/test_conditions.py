import pytest

from classifier.conditions import Conditions
from classifier.reading import read_report

REPORT = read_report(
    "",
    """I also call cv2.imread on a tensor.
```
Traceback (most recent call last):
  File "train.py", line 9, in main
    batch = load(path)
  File "data.py", line 4, in load
    return cv2.resize(image, size)
ValueError: the width of lora_A is 8
```""",
)


@pytest.mark.parametrize(
    ("name", "pattern", "holds"),
    [
        ("code", r"cv2\.resize\(", True),
        ("code", r"load\(path\)\s+return cv2", True),
        ("code", r"cv2\.imread", False),
        ("code", "lora_A", False),
        ("code", r"data\.py", False),
        ("message", "lora_A", True),
        ("message", r"cv2\.resize", False),
        ("message", "tensor", False),
    ],
)
def test_a_pattern_is_looked_for_only_in_its_own_part(name, pattern, holds):
    assert Conditions(**{name: pattern}).hold(REPORT, set()) is holds
    assert Conditions(**{f"not_{name}": pattern}).hold(REPORT, set()) is not holds


@pytest.mark.parametrize("name", ["code", "message"])
def test_without_an_error_only_the_opposite_holds(name):
    report, pattern = read_report("", "I like the resize option."), "(?P<call>resize)"
    assert not Conditions(**{name: pattern}).hold(report, set())
    assert Conditions(**{name: pattern}).groups(report) == {}
    assert Conditions(**{f"not_{name}": pattern}).hold(report, set())


def test_the_groups_are_those_that_caught_something_in_a_pattern_that_must_occur():
    conditions = Conditions(
        code=r"cv2\.(?P<call>\w+)\((?P<star>\*)?",
        message=r"is (?P<rank>\d+)",
        not_message="(?P<layer>lora_A)",
    )
    assert conditions.groups(REPORT) == {"call": "resize", "rank": "8"}
