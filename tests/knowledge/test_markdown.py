import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from knowledge.markdown import block_quote

PARSER = MarkdownIt().enable(["table", "strikethrough"])
# What GitHub acts on in plain text.
ACTIVE = re.compile(r"[@#$＠]|://|www\.|GH-\d|deadbee|:tada:")
PIECES = [
    *("@ada", "＠ada", "#12", "a/b#3", "GH-12", "deadbeef", ":tada:", "https://a.example", "www.a.example"),
    *("[a](b)", "![a](b)", "<img src=x>", "<!--", "&#64;ada", "**a**", "~~a~~", "$a$", "[a]: b", "- [ ] "),
    *("`", "``", "`@a`", "```", "```\n", "~~~", "\\", "|", "---", "===", "> ", "(", ")", ".", "显存", "a"),
    *(" ", "    ", "\t", "\n", "\n\n", "\r", "\0", "\u2028"),
]


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Don't set it to 0.5 (or less), e.g. in train.py!", None),
        ("Set num_workers=0, as @ada says in #12.", "Set `num_workers=0`, as `@ada` says in `#12`."),
        ("See the guide (https://a.example/b).", "See the guide (`https://a.example/b`)."),
        ("把batch_size改成4", "把`batch_size`改成4"),
        ("Use `` `pwd` `` and `a  b`.", None),
        (
            "Do:\n```py\nif a:\n    b()\n```\nThen run.",
            "Do:\n> ```text\n> if a:\n>     b()\n> ```\n> Then run.",
        ),
    ],
)
def test_a_quote_reads_as_words_with_its_code(text, quote):
    assert block_quote(text) == f"> {quote or text}"


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_text_pings_links_or_leaves_its_quote(text):
    blocks = PARSER.parse(f"{block_quote(f'a {text}')}\n\nafter")
    assert [block.type for block in blocks if not block.level] == [
        *("blockquote_open", "blockquote_close", "paragraph_open", "paragraph_close")
    ]
    tokens = [token for block in blocks[1:-4] for token in block.children or [block]]
    plain = {"paragraph_open", "paragraph_close", "text", "softbreak", "hardbreak"}
    assert {token.type for token in tokens} <= plain | {"code_inline", "code_block", "fence"}
    assert not any(ACTIVE.search(token.content) for token in tokens if token.type == "text")
