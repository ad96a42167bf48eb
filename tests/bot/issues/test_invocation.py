import pytest

from bot.issues.invocation import MOST_CHARACTERS, Invocation, parse_command


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("/medic help", Invocation("help")),
        ("/medic", Invocation("")),
        ("  /Medic HELP  \r\n", Invocation("help")),
        ("Thanks.\r\n/medic repro small lr=1e-3\r\nSee you", Invocation("repro", "small lr=1e-3")),
        (
            "/medic search `__init__` *a* <b> &amp; 显存",
            Invocation("search", "`__init__` *a* <b> &amp; 显存"),
        ),
        ("> /medic cancel\n\n/medic status", Invocation("status")),
        ("> ```\n> <code>\n> ```\n\n/medic status", Invocation("status")),
        ("> ```\n> log\n> ```\n/medic status", Invocation("status")),
        ("> They said\n>\n/medic status", Invocation("status")),
        ("/medic status\n> They said", Invocation("status")),
        pytest.param(">```\na\n" * 2800 + "\n/medic help", Invocation("help"), id="quoted fences"),
        ("```\n/medic cancel\n```\n/medic status", Invocation("status")),
        ("<pre>\nx\n</pre>\n\n/medic status", Invocation("status")),
        ("<!-- <code> -->\n\n/medic status", Invocation("status")),
        ("/medic status\n/medic cancel", Invocation("status")),
        ("/medic status\n\nFrom: Bot <bot@example.com>\n\n/medic cancel", Invocation("status")),
        ("/medic repro\n\n```py\nrun()\n/medic x\n```", Invocation("repro", "", "run()\n/medic x\n")),
        ("/medic repro\n````\n```\n````", Invocation("repro", "", "```\n")),
        ("/medic repro\nThey ran this:\n```\nrun()\n```", Invocation("repro")),
        ("/medic repro\n\n> ```\n> run()\n> ```", Invocation("repro")),
    ],
)
def test_a_command_begins_a_line_of_a_paragraph(comment, expected):
    assert parse_command(comment) == expected


@pytest.mark.parametrize(
    "comment",
    [
        "",
        "Try /medic repro",
        "/medical advice",
        "`/medic repro`",
        "Type `\n/medic repro\n` here",
        "```\n/medic repro\n```",
        "~~~\n```\n/medic repro",
        "    /medic repro",
        "> /medic repro",
        "> They said\n/medic repro",
        "> They said\n```\n\n/medic repro\n```",
        "> <pre>\n\n/medic repro",
        "- /medic repro",
        "1. step\n\n   /medic repro",
        "/medic repro\n===",
        "command | use\n--- | ---\n/medic repro | run",
        "<!--\n\n/medic repro\n\n-->",
        "See <!--\n/medic repro\n-->",
        "<blockquote>\n\n/medic repro\n\n</blockquote>",
        "See <code>\n/medic repro\n</code>",
        "<pre>\n\n/medic repro\n</pre>",
        "\\/medic repro",
        "```\n/medic repro\n```\n\\/medic\ue0001",
        "No.\n\nFrom: Someone <notifications@example.com>\nSent: Monday\n\n/medic repro",
        "No.\n-----Original Message-----\n\n/medic repro",
    ],
)
def test_a_command_that_is_only_mentioned_is_none(comment):
    assert parse_command(comment) is None


def test_only_the_start_of_a_long_comment_is_read():
    filler = "[" * MOST_CHARACTERS
    assert parse_command(f"{filler}\n\n/medic help") is None
    assert parse_command(f"/medic help\n\n{filler}") == Invocation("help", is_cut=True)
