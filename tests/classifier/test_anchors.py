import pytest

from classifier.anchors import Families, anchors_of, branches, finder


@pytest.mark.parametrize(
    ("source", "anchors"),
    [
        (r"CUDA out of memory", ("cuda out of memory",)),
        (r"colou?r \d+ \(bad\)", (" (bad)",)),
        (r"abcd{2,3}e", ("abc",)),
        (r"[(|]one\x41three", ("three",)),
        (r"this|that", ("this", "that")),
        (r"a (?:killed|(?P<how>aborted))", ("killed", "aborted")),
        (r"ab(?:optional)?(?!ahead)(?<=behind)", ("ab",)),
        (r"word|\d+", ()),
        (r"(?x) spaced out", ()),
        (r"(?sx) spaced out", ()),
    ],
)
def test_every_match_holds_one_of_the_anchors(source, anchors):
    assert anchors_of(branches(source)) == anchors


def test_a_branch_needs_a_text_from_each_group_that_cannot_be_left_out():
    (branch,) = branches(r"(?:ssl|certificate) (?:verify )?(?:error|fail)")
    assert branch.may_match("ssl error")
    assert not branch.may_match("key error")


def test_families_match_in_the_order_that_they_were_given():
    families = Families([("first", r"late\b|never"), ("second", r"^\d+|early")])
    assert list(families.matches("1 early, late")) == [("first", 9), ("second", 0), ("second", 2)]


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
