"""Undoing what terminals, browsers and editors do to pasted text."""

import html

from classifier.lazy_regex import lazy_regex

_COLOUR = r"(?:0{1,2}|0?[1-4]|2[24]|[349][0-9])(?:;\d{1,3}){0,8}m"
_TERMINAL_CODE = lazy_regex(
    r"\x1b\][^\x07\x1b\n]{0,300}(?:\x07|\x1b\\)"
    # The escape character itself, or what it became on the way: "←[31m", "^[[0m", "\x1b[1m".
    r"|(?:[\x1b\ufffd←␛]|\^\[|\\x1b|\\033|\\u001b|#033|ESC)\[[0-9;?]{0,30}[A-HJKmhl]"
    rf"|\??\[{_COLOUR}(?!s\]|s/|in\b)"
)
# A cheap sieve: the bracket follows the last character of an escape, or a colour's number follows it.
_CODE_END = lazy_regex(r"\[(?:(?<=[\ufffd←␛\[b3C]\[)|(?=\d))[0-9;?]{0,40}[A-HJKmhl]")
_INVISIBLE = lazy_regex("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_PARAGRAPH_END = lazy_regex(r"\n(?:\n|```|Traceback )")
_ENTITY = lazy_regex(r"&(?:amp;)?(lt|gt|amp|quot|apos|nbsp|#\d{2,5}|#x[0-9a-fA-F]{2,4});")


def unify_line_ends(text: str) -> str:
    """Every line end as a line feed. A carriage return on its own ends a line too."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def safe_to_lower(text: str) -> str:
    """Text whose positions carry over to its lower case. Only "İ" would grow."""
    return text.replace("İ", "I")


def clean(text: str) -> str:
    """The text as its reader sees it. Lines keep their numbers."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};").strip("\r\n"), text)
    if "\x1b" in text or _CODE_END.search(text):
        text = _TERMINAL_CODE.sub("", text)
    return _without_comments(_INVISIBLE.sub("", text).replace("\xa0", " "))


def _without_comments(text: str) -> str:
    """One that opens in the middle of a line ends with its paragraph, or else it is none."""
    kept, position, start, end, limit = [], 0, -1, -1, -1
    while (start := text.find("<!--", max(position, start + 1))) >= 0:
        if end < start and (end := text.find("-->", start)) < 0:
            break
        if text[max(0, start - 8) : start].rpartition("\n")[2].strip():
            if limit < start:
                limit = found.start() if (found := _PARAGRAPH_END.search(text, start)) else len(text)
            if limit < end:
                continue
        kept += [text[position:start], "\n" * text.count("\n", start, end)]
        position = end + len("-->")
    return "".join([*kept, text[position:]])
