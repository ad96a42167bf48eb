import pytest

from knowledge.project.docs.sections import split_page


def outline(path, text):
    return [(p.section.heading, p.section.anchor, p.section.line) for p in split_page(path, text)]


def test_anchors_follow_github_also_for_repeated_headings():
    page = "# Use `fit_all()` & **more**!\n## Usage\n## Usage ##\n## [Usage](x.md)\nÜber uns\n---\n"
    assert outline("README.md", page) == [
        ("Use fit_all() & more!", "use-fit_all--more", 1),
        ("Usage", "usage", 2),
        ("Usage", "usage-1", 3),
        ("Usage", "usage-2", 4),
        ("Über uns", "über-uns", 5),
    ]


def test_fences_comments_and_front_matter_hold_no_headings():
    page = "---\ntitle: x\n---\n# Run\n````sh\n# one\n```\n# two\n````\n<!--\n# three\n-->\n# End\n"
    assert outline("docs/run.mdx", page) == [("Run", "run", 4), ("End", "end", 13)]


@pytest.mark.parametrize(
    "entry",
    [
        "**Why is it slow?**",
        "- Why is it slow?",
        "1. Why is it slow?",
        "**Q:** Why is it slow?",
        "<details><summary><b>Why is it slow?</b></summary>",
    ],
)
def test_a_question_is_a_section_under_its_headings_anchor(entry):
    page = f"## FAQ\n\n{entry}\n\n**Solution:**\n\nWait.\n"
    assert outline("README.md", page) == [("FAQ", "faq", 1), ("Why is it slow?", "faq", 3)]


def test_the_steps_of_an_answer_and_a_restated_question_stay_with_their_heading():
    page = "# FAQ\n## Out of memory\n**Q: It ran out.**\n\n- Lower the batch.\n- Buy a card.\n"
    assert [heading for heading, _, _ in outline("faq.md", page)] == ["FAQ", "Out of memory"]


def test_restructured_and_plain_text_are_split_at_underlines():
    page = "=====\nGuide\n=====\n\nThe ``lr`` option\n~~~~~~~~~~~~~~~~~\nText.\n"
    assert outline("docs/guide.rst", page)[1:] == [
        ("Guide", "guide", 2),
        ("The lr option", "the-lr-option", 5),
    ]
    assert outline("README.txt", "Notes\n-----\nText.\n") == [("Notes", "L1", 1)]
