from knowledge.outline import fenced_lines, markdown_blocks


def test_a_fence_counts_in_a_list_under_a_tag_and_when_indented():
    page = "- ```sh\n  # a\n  ```\n<Tip>\n```\n\n# b\n```\n!!! note\n\n    ```\n    ```"
    assert fenced_lines(page.split("\n")) == {0, 1, 2, 4, 5, 6, 7, 10, 11}


def test_a_comment_in_indented_code_is_no_heading():
    assert [block.kind for block in markdown_blocks(["    # comment", "", "# Title"])] == [
        "paragraph",
        "heading",
    ]


def test_an_endless_list_is_read_only_in_part():
    assert len(list(markdown_blocks(["- item"] * 10_000))) == 4_000


def test_quotations_which_would_take_quadratic_time_are_plain_text():
    assert [block.kind for block in markdown_blocks([">```", "a"] * 3)] == ["paragraph"]
