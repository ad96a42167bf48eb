"""Finding the `/medic` command in a comment.

A command begins a line of an ordinary paragraph. One in code, a quote, a list, a table, a heading, an HTML
comment or the tail of a reply by e-mail is only mentioned. A comment gives one command, its first.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote
from markdown_it.token import Token

MOST_CHARACTERS = 20_000
_MOST_CONTINUING_LINES = 20

_COMMAND_LINE = re.compile(r"[ \t]*/medic(?!\S)\s*(\S*)(.*)", re.IGNORECASE)
# The whole address, also inside <> or [](), or only its end.
COMMENT_LINK = re.compile(r"(?:#issuecomment-|/issues/comments/)(\d{1,18})(?!\d)")
# Takes a line's number through the parser, which keeps none within a paragraph.
_MARK = "\ue000"
_MARKED = re.compile(f"/medic{_MARK}(\\d+)", re.IGNORECASE)
_QUOTING_TAG = re.compile(
    r"<(/?)(?:blockquote|code|kbd|pre|q|samp|tt)(?=[\s>])|<!--.*?(?:-->|$)", re.I | re.S
)
# Outlook appends the message that is answered, and puts no ">" before its lines.
_ANSWERED_MAIL = re.compile(r"^(?:-{2,20} ?Original Message|_{20,}$|From: .{0,200}@)", re.I | re.M)


def _blockquote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """markdown-it looks as far as the end for lines that continue a quote, which takes quadratic time."""
    last = start
    while not silent and last < end and state.src.startswith(">", state.bMarks[last] + state.tShift[last]):
        last += 1
    return blockquote(state, start, min(end, last + _MOST_CONTINUING_LINES), silent)


# Links and emphasis hide nothing, and are what makes the parser slow on hostile text.
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable(["link", "image", "emphasis", "entity"])
_MARKDOWN.block.ruler.at("blockquote", _blockquote, {"alt": ["paragraph", "reference", "blockquote", "list"]})


@dataclass(frozen=True)
class Invocation:
    """A command as it was typed."""

    # In lower case. Empty for a bare "/medic".
    name: str
    # The rest of the line, untouched by Markdown.
    arguments: str = ""
    # The text of the fenced code block that comes right after the command, if one does.
    block: str | None = None
    # The comment was too long to be read to its end, so the command must not be acted on.
    is_cut: bool = False
    # All of the comment that follows the name, or failing that what comes before the command.
    words: str = field(default="", compare=False)


def parse_command(comment: str) -> Invocation | None:
    text = comment[:MOST_CHARACTERS]
    if "/medic" not in text.lower():
        return None
    text = re.sub(r"\r\n?", "\n", text).replace(_MARK, "")
    lines = text.split("\n")
    marked = (
        re.sub("(?i)/medic", f"/medic{_MARK}{number}", line, count=1) if _COMMAND_LINE.match(line) else line
        for number, line in enumerate(lines)
    )
    tokens = _MARKDOWN.parse("\n".join(marked))
    for number, following in _command_lines(tokens):
        typed = _COMMAND_LINE.match(lines[number])
        if typed and not _ANSWERED_MAIL.search("\n".join(lines[:number])):
            block = _block(following, lines, number)
            words = "\n".join([typed[2], *lines[number + 1 :]]).strip() or "\n".join(lines[:number]).strip()
            return Invocation(
                typed[1].lower(), typed[2].strip(), block, len(comment) > MOST_CHARACTERS, words
            )
    return None


def said_in(comment: str) -> str:
    """Its words without its command."""
    if not (command := parse_command(comment)):
        return comment
    if command.name == "answer" or (command.name == "solved" and not COMMENT_LINK.search(command.arguments)):
        return command.words
    return "\n".join(line for line in comment.split("\n") if not _COMMAND_LINE.match(line))


def _command_lines(tokens: Sequence[Token]) -> Iterator[tuple[int, Token | None]]:
    """The line number of each command, with the block that follows its paragraph."""
    quoted = 0
    for index, token in enumerate(tokens):
        in_paragraph = token.level == 1 and tokens[index - 1].type == "paragraph_open"
        for part in token.children or [token]:
            if part.type in ("html_block", "html_inline"):
                for tag in _QUOTING_TAG.finditer(part.content):
                    quoted = max(0, quoted + {"": 1, "/": -1, None: 0}[tag[1]])
            elif in_paragraph and not quoted and part.type == "text" and (m := _MARKED.match(part.content)):
                yield int(m[1]), tokens[index + 2] if index + 2 < len(tokens) else None


def _block(token: Token | None, lines: Sequence[str], command_line: int) -> str | None:
    if not token or token.type != "fence" or not token.map:
        return None
    if any(line.strip() for line in lines[command_line + 1 : token.map[0]]):
        return None
    return re.sub(f"{_MARK}\\d+", "", token.content)
