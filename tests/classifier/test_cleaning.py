import pytest

from classifier.cleaning import clean


@pytest.mark.parametrize(
    "pasted",
    [
        "\x1b[1;31mKeyError\x1b[0m: <a>",
        "←[31mKeyError←[0m: <a>",
        "^[[31mKeyError^[[0m: <a>",
        "[0;31mKeyError[0m: <a>",
        "\ufffd[91mKeyError\ufffd[0m: <a>",
        "\\x1b[31mKeyError\\x1b[0m: <a>",
        "\ufeffKeyError:\xa0&lt;a&gt;",
        "KeyError: &amp;lt;a&#62;",
        "Key<!-- hidden -->Error: <a>",
    ],
)
def test_codes_entities_and_comments_are_undone(pasted):
    assert clean(pasted) == "KeyError: <a>"


@pytest.mark.parametrize("text", ["took [30ms] in all", "x[0] && y[1]", "?a=1&copy=2", "<!-- never closed"])
def test_ordinary_text_is_left_alone(text):
    assert clean(text) == text


def test_a_comment_keeps_the_lines_after_it_in_place():
    assert clean("<!-- one\ntwo -->\nthree&#10;").split("\n") == ["", "", "three"]


def test_a_comment_mark_in_a_command_does_not_hide_the_traceback_after_it():
    text = "run --prompt '<!--'\nTraceback (most recent call last):\nKeyError: 'x'\n---> 12 fit()\n"
    assert clean(f"{text}a <!-- note\nmore --> b") == f"{text}a \n b"
