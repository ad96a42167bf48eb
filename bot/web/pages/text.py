"""Turning text into HTML for the templates. Whatever people wrote stays text."""

import re
from collections.abc import Set
from datetime import UTC, datetime

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from bot.reply.comment import FOOTER
from knowledge.code_spans import CODE, without_marks
from knowledge.terms import terms

# markdown-it takes seconds on a few hundred kilobytes of brackets.
_MOST_MARKDOWN = 12_000
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_OWN_HTML = re.compile(r"^<!-- trainmedic[:-].*-->$|^</?details>$", re.MULTILINE)
_WORD = re.compile(r"(\w+)")
_ADDRESS = re.compile(r"https?://[^\s<>\"]+", re.IGNORECASE)


def markdown(text: str) -> Markup:
    """One of the bot's own comments, much as GitHub shows it."""
    html = _MARKDOWN.render(_OWN_HTML.sub("", text[:_MOST_MARKDOWN].replace(FOOTER, "")))
    return Markup(
        re.sub("<(pre|table)>", r'<\1 tabindex="0">', html.replace("<li>[ ] ", '<li class="task">'))
    )


def inline_markdown(text: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(text[:_MOST_MARKDOWN]))


def highlighted(text: str, wanted: Set[str]) -> Markup:
    """With the words marked that hold one of the search terms."""
    # Text and words alternate.
    parts = _WORD.split(text)
    return Markup().join(
        Markup("<mark>{}</mark>").format(part)
        if index % 2 and not wanted.isdisjoint(terms(part))
        else escape(part)
        for index, part in enumerate(parts)
    )


def with_code(text: str, wanted: Set[str] = frozenset()) -> Markup:
    """Shows what stands between backticks as code. Nothing else in a quoted comment is taken for Markdown."""
    html, end = Markup(), 0
    for code in CODE.finditer(text):
        html += highlighted(text[end : code.start()], wanted)
        html += Markup("<code>{}</code>").format(highlighted(without_marks(code[0]), wanted))
        end = code.end()
    return html + highlighted(text[end:], wanted)


def web_address(url: str | None) -> str:
    """An imported thread can name any address, also one that runs a script."""
    return url if url and _ADDRESS.fullmatch(url) else "#"


def moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"
