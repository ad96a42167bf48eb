import pytest
from pydantic import TypeAdapter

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


def conditions_of(**written):
    return TypeAdapter(Conditions).validate_python(written)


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
    assert conditions_of(**{name: pattern}).hold(REPORT, set()) is holds
    assert conditions_of(**{f"not_{name}": pattern}).hold(REPORT, set()) is not holds


@pytest.mark.parametrize("name", ["code", "message"])
def test_without_an_error_only_the_opposite_holds(name):
    report, pattern = read_report("", "I like the resize option."), "(?P<call>resize)"
    assert not conditions_of(**{name: pattern}).hold(report, set())
    assert conditions_of(**{name: pattern}).groups(report) == {}
    assert conditions_of(**{f"not_{name}": pattern}).hold(report, set())


def test_the_groups_are_those_that_caught_something_in_a_pattern_that_must_occur():
    conditions = conditions_of(
        code=r"cv2\.(?P<call>\w+)\((?P<star>\*)?",
        message=r"is (?P<rank>\d+)",
        not_message="(?P<layer>lora_A)",
    )
    assert conditions.groups(REPORT) == {"call": "resize", "rank": "8"}


@pytest.mark.parametrize(
    ("stated", "wanted", "holds"),
    [
        ("torch==2.10.0+cu128", ">=2.4", True),
        ("torch==2.3.1", ">=2.4", False),
        ("torch==2.4.0", "<2.4", False),
        ("torch==2.4.1", "<=2.4", True),
        ("torch==2.4.1", ">2.4", False),
        ("torch==2.16.0.dev20261101", ">=2.4, <2.16", False),
        ("PyTorch version: 2.4", ">=2.4.1", True),
        ("PyTorch version: 2.4", "<2.4.0", False),
        ("numpy==1.26.4", ">=2.4", True),
        ("", "<1", True),
    ],
)
def test_versions_hold_unless_the_report_states_another(stated, wanted, holds):
    assert conditions_of(versions={"torch": wanted}).hold(read_report("", stated), set()) is holds


def test_a_package_may_be_named_as_it_is_imported():
    report = read_report("", "huggingface-hub==0.20.3")
    assert not conditions_of(versions={"huggingface_hub": ">=1"}).hold(report, set())


def test_versions_demand_nothing_of_a_report():
    assert conditions_of(versions={"torch": ">=2.4"}, stack=["torch"]).demands == 1
