import pytest

from knowledge.answers.wording import answer_text

MAIL = "> It crashes\n>\n> Unsubscribe <https://github.com/notifications/unsubscribe-auth/ABC>"


@pytest.mark.parametrize(
    "text",
    [
        "Decorate it:\n\n~~~py\n@torch.no_grad()\n~~~",
        "Decorate it:\n\n    @torch.no_grad()\n    def check(): ...",
        "Keep `<!-- this -->` and `@that`.",
        "> [!WARNING]\n> Back it up.\n\nThen delete the cache.",
        "> Delete the cache.\n> Then restart.",
        "On the forum, Ada wrote:\n> Use one worker.\n\nDo as she says.",
        "See the forum.\n\nOn the forum, Ada wrote:\n> Use one worker.\n\nDo as she says.",
    ],
)
def test_the_maintainers_markdown_is_kept(text):
    assert answer_text(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<!-- It was `--old`. -->\nPass `--new`.", "Pass `--new`."),
        ("<!--\n\n```\nold\n```\n-->\nRun:\n```\nnew\n```", "Run:\n```\nnew\n```"),
        ("Type ``` first,\nand ask @bo.", "Type ``` first,\nand ask `@bo`."),
        ("Ask @<!-- -->bo.", "Ask `@bo`."),
        (f"Restart.\r\n\r\nOn Mon, 5 Jan 2026, Bo <bo@example.com>\r\nwrote:\r\n\r\n{MAIL}", "Restart."),
        (f"Restart.\n{'_' * 32}\nFrom: Bo\nSent: Monday\n\nIt crashes", "Restart."),
    ],
)
def test_what_is_hidden_pings_or_is_an_answered_mail_goes(text, expected):
    assert answer_text(text) == expected


def test_an_answer_that_grows_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="4,000"):
        answer_text("Ask @bo. " * 440)
