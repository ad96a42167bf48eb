"""Making a comment fit to be given again, under the bot's name and on other issues."""

import hashlib
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from markdown_it import MarkdownIt

from knowledge.archive.stored import safe_texts
from knowledge.code_spans import SPAN, outside_code
from knowledge.markdown import printable

MOST_CHARACTERS = 4000

_BLOCKS = MarkdownIt().disable("inline")
# "> [!TIP]" quotes nobody, and a quotation with nothing after it is the answer.
_LEADING_QUOTE = re.compile(r"\A(?!> ?\[!)(?:[ \t]{0,3}>.*\n+)++(?![ \t]{0,3}>)")
# What a reply by e-mail carries below it, with the writer's link to unsubscribe.
_ANSWERED_MAIL = re.compile(
    r"\nOn .{6,200}\n?.{0,80}wrote:(?:\s*+>.*)++\Z|\n(?:-{2,20} ?Original Message|_{20,80}\nFrom: )(?s:.*)"
)
_HTML_COMMENT = r"<!--(?s:.*?)(?:-->|\Z)"
_MENTION = r"(?<![\w/`])(?:@|&#0*64;|&#x0*40;|&commat;)(?P<name>[\w-]{1,39}(?:/[\w-]{1,100})?)"


def answer_text(markdown: str, posts: Sequence[str] = ()) -> str:
    """Without secrets, also those that only the thread's `posts` name. It pings nobody and hides nothing.

    Raises a ValueError that can be shown to the maintainer.
    """
    text = _ANSWERED_MAIL.sub("", printable(re.sub(r"\r\n?", "\n", markdown)).strip())
    text = safe_texts([_short_enough(_LEADING_QUOTE.sub("", text)), *posts])[0]
    for pattern, replacement in ((_HTML_COMMENT, ""), (_MENTION, r"`@\g<name>`"), ("<!--", "&lt;!--")):
        text = _in_prose(partial(re.sub, pattern, replacement), text).strip()
    # Even in code, where it would pass for the end of the answer.
    text = text.replace("<!-- trainmedic", "<!- - trainmedic")
    if not re.search(r"\w", text):
        raise ValueError("That has no words of its own that could be an answer.")
    # A block that is left open would swallow the rest of the reply.
    last = _BLOCKS.parse(f"{text}\n\nmore")[-1]
    if last.type == "html_block":
        raise ValueError("That leaves a block of HTML open.")
    # It may have grown, and `export` and `import` put it through here again.
    return _short_enough(f"{text}\n{last.markup}" if last.type == "fence" else text)


def digest_of(comment: str) -> str:
    return hashlib.sha256(comment.encode(errors="replace")).hexdigest()[:16]


def _short_enough(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"An answer may have up to {MOST_CHARACTERS:,} characters. Link to the rest.")
    return text


def _in_prose(change: Callable[[str], str], text: str) -> str:
    """The blocks of code are those that GitHub sees, since a mention that is taken for code would ping."""
    blocks = (token.map for token in _BLOCKS.parse(text) if token.type in ("fence", "code_block"))
    code = {number for block in blocks if block for number in range(*block)}
    parts = []
    for is_code, lines in groupby(enumerate(text.split("\n")), lambda line: line[0] in code):
        part = "\n".join(line for _, line in lines)
        parts.append(part if is_code else outside_code(change, part, SPAN))
    return "\n".join(parts)
