import pytest

from classifier.anchors import finder


@pytest.mark.parametrize(
    ("text", "occurs"),
    [
        ("i tried it", True),
        ("retried", False),
        ("it does not help", True),
        ("it doesn't work", True),
        ("it does help", False),
        ("42", True),
        ("", False),
    ],
)
def test_any_one_branch_is_enough_and_its_plain_text_alone_is_not(text, occurs):
    assert finder(r"\btried\b|does(?: not|n't) (?:help|work)|\d\d")(text) is occurs
