"""Putting other people's words and links into a comment. They stay text, and leave no trace elsewhere."""

import re

from classifier.lazy_regex import lazy_regex
from knowledge.code_spans import CODE, marked_as_code, without_marks

_ON_GITHUB = lazy_regex(r"https://(?:www\.)?github\.com/([\w./#%+-]+)", re.ASCII)
_PLAIN_ADDRESS = lazy_regex(r"https?://[\w.:-]+/[\w./#%+~?=-]*", re.ASCII)
_THREAD = lazy_regex(r"/(?:issues|pull)/\d")
_MAX_CODE = 80
_OUTSIDE_A_SPAN = lazy_regex(r"[^ -_a-~]+")
_CODE_OR_WORD = lazy_regex(rf"{CODE.pattern}|(?P<word>[!-_a-~＠＃]+|`+)")
# Markup, and what GitHub makes a ping, a link or a picture of: @ada, #12, GH-12, a commit, an address, :tada:
_ACTIVE = lazy_regex(r"[`\\*_~\[\]<>&#@$|＠＃]|^--|:[\w/+-]|www\.|[a-z]-\d|ghsa-|[0-9a-f]{7}", re.IGNORECASE)


def one_line(text: str, length: int) -> str:
    """Without control characters, and cut to about `length`."""
    text = " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * length]).split())
    return text if len(text) <= length else f"{text[:length].rsplit(' ', 1)[0]} …"


def span(text: str, length: int = 500) -> str:
    """A code span in any script, which `text` cannot leave."""
    return f"`{one_line(text.replace('`', ''), length) or '?'}`"


def verbatim(code: str, length: int = 500) -> str:
    """A code span with one line of code to the letter, its spaces and backticks too. A cut is marked."""
    line = printable(code).replace("\n", " ").strip() or "?"
    return marked_as_code(line if len(line) <= length else f"{line[:length].rsplit(' ', 1)[0]} …")


def printable(text: str) -> str:
    """Without control characters, but with its lines and their indentation."""
    return "".join(c if c.isprintable() or c in "\n\t" else " " for c in text)


def code(text: str) -> str:
    """A code span that the text cannot leave: printable ASCII without backticks, on one line."""
    return f"`{_OUTSIDE_A_SPAN.sub(' ', text).strip()[:_MAX_CODE] or '?'}`"


def fenced(text: str) -> str:
    """A code block that `text` cannot leave, so that it pings nobody and links nothing."""
    return marked_as_code(text, "text")


def block_quote(text: str) -> str:
    """Someone's Markdown as words and code alone. Whatever could ping, link or format stands in a span."""
    # NUL marks the ends of each span, since two that touch would run into one.
    inert = _CODE_OR_WORD.sub(_inert, printable(text)).replace("\0\0", " ").replace("\0", "")
    return "\n".join(f"> {line}".rstrip() for line in inert.strip().split("\n"))


def _inert(found: re.Match[str]) -> str:
    starts_line = found.string[found.start() - 1 : found.start()] in ("", "\n")
    if found["fence"]:
        ends_line = found.string[found.end() : found.end() + 1] in ("", "\n")
        return "\n" * (not starts_line) + fenced(found["block"]) + "\n" * (not ends_line)
    if found["span"]:
        return f"\0{verbatim(without_marks(found[0]), len(found[0]))}\0"
    word = found["word"].rstrip(".,;:!?")
    if word.startswith("(") and word.endswith(")"):
        word = word[1:-1]
    if _ACTIVE.search(word):
        return found["word"].replace(word, f"\0{marked_as_code(word)}\0", 1)
    # These would start a list, or make a heading of the line above.
    return "\\" * (starts_line and found["word"].startswith(("-", "+", "="))) + found["word"]


def thread_link(label: str, url: str) -> str:
    """GitHub notes every link to an issue there, unless it goes through this host. Other sites lack one."""
    on_github = _ON_GITHUB.fullmatch(url)
    return (
        f"[{label}](https://redirect.github.com/{on_github[1]})" if on_github else f"{label} at {span(url)}"
    )


def link(label: str, url: str | None, *, is_own: bool = False) -> str:
    """`label` is Markdown. Without a usable address it stands alone. An own thread is linked on any host."""
    if url and _THREAD.search(url) and (not is_own or _ON_GITHUB.fullmatch(url)):
        return thread_link(label, url)
    return f"[{label}]({url})" if url and _PLAIN_ADDRESS.fullmatch(url) else label
