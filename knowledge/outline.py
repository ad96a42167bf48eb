"""The blocks of Markdown or reStructuredText: headings, paragraphs, fenced code and comments."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block

LONGEST_TITLE = 600
# Enough for 4,000 items of a list. The rest of a longer page is not looked at.
_MOST_TOKENS = 20_000

ADORNMENT = re.compile(r"""([=\-~^"'`#*+_:.])\1{2,}+ *+""")


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "fence", "comment"]
    # Counted from 0.
    lines: range
    # Of a heading or a paragraph, without the marks of a heading or of a list's item.
    text: str = ""
    # Of a heading.
    level: int = 0


def _comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Any other tag is text, since MDX and <details> have Markdown on the very next line."""
    is_comment = state.src.startswith("<!--", state.bMarks[start] + state.tShift[start])
    return is_comment and html_block(state, start, end, silent)


def _give_up(state: StateBlock, _start: int, end: int, _silent: bool) -> bool:
    if is_spent := len(state.tokens) > _MOST_TOKENS:
        state.line = end
    return is_spent


# Inline text, quotations and link definitions can take quadratic time. MDX and MkDocs indent their fences,
# so an indent alone makes no code.
_MARKDOWN = MarkdownIt("commonmark").disable(["inline", "text_join", "blockquote", "reference", "code"])
_MARKDOWN.block.ruler.at("html_block", _comment, {"alt": ["paragraph"]})
_MARKDOWN.block.ruler.before("fence", "give_up", _give_up)


def markdown_blocks(lines: Sequence[str]) -> Iterator[Block]:
    """In linear time."""
    tokens = _MARKDOWN.parse("\n".join(lines).replace("\r", " "))
    for index, token in enumerate(tokens):
        place = range(*token.map or [0])
        if token.type == "heading_open" and not lines[place[0]].startswith(("    ", "\t")):
            yield Block("heading", place, tokens[index + 1].content, int(token.tag[1]))
        elif token.type in ("heading_open", "paragraph_open"):
            yield Block("paragraph", place, tokens[index + 1].content)
        elif token.type in ("fence", "html_block"):
            yield Block("fence" if token.type == "fence" else "comment", place)


def fenced_lines(lines: Sequence[str]) -> set[int]:
    return {index for block in markdown_blocks(lines) if block.kind == "fence" for index in block.lines}


def underlined_headings(lines: Sequence[str]) -> Iterator[Block]:
    """In reStructuredText, the order in which underlines first appear gives their levels."""
    styles: dict[str, int] = {}
    for index, (title, line) in enumerate(pairwise(lines)):
        if ADORNMENT.fullmatch(line):
            overlined = index > 0 and lines[index - 1] == line
            fits = overlined or not title.startswith((" ", "\t"))
            if fits and 0 < len(title.strip()) < LONGEST_TITLE and not ADORNMENT.fullmatch(title):
                level = styles.setdefault(line[0] * (1 + overlined), len(styles) + 1)
                yield Block("heading", range(index, index + 2), title.strip(), level)
