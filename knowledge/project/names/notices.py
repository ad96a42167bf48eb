"""Where a project says that one name has replaced another."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from knowledge.project.changes import Change
from knowledge.project.docs.finding import is_doc
from knowledge.project.names.findings import Notice
from knowledge.project.snapshot import Snapshot

_MOST_MENTIONS = 200
_BEFORE, _AFTER = 80, 240
_NOUNS = r"(?:\W++(?:the|new|arg(?:ument)?|param(?:eter)?|option|flag|function|method|class)\b)*+"
_NEW = rf"{_NOUNS}\W{{1,24}}+(?:\w++\.(?=\w))*+(\w[\w-]*+)"
# "Rename `a` to `b`", "replace the a argument with b"
_ORDER = re.compile(rf"\b(?:renam|replac|deprecat)\w++{_NOUNS}\W{{1,6}}+(?:\w++\.)*+$", re.IGNORECASE)
_ITS_END = re.compile(rf"{_NOUNS}\W{{0,4}}?(?: (?:to|as|with|by|in favou?r of)\b|->|→){_NEW}")
# "`a` was renamed to `b`", "The `a` option is deprecated and will go in 2.0. Use `b` instead"
_REMARK = re.compile(
    rf"{_NOUNS}(?:\W++(?:of|in) \S++)?\W{{1,6}}+(?:is|was|has been) (?:now )?"
    r"(?:(?:renamed|called)(?: to| as)?|replaced (?:by|with)"
    rf"|(?:deprecated|removed)[^`\n]{{0,100}}?\W*+(?:in favou?r of|[Uu]se))\b{_NEW}"
)


def notices(
    old: str, changes: Iterable[Change], snapshot: Snapshot, homes: Collection[str]
) -> Iterator[Notice]:
    """In pull requests, commits and release notes, then in the docs and in the files `homes`."""
    mention = re.compile(rf"(?<![^\W_])(?<!\w[_-]){re.escape(old)}(?![\w-])")
    texts: list[tuple[str, Change | str]] = [(f"{one.title}\n{one.text}", one) for one in changes]
    texts += (
        (text, path)
        for path, text in snapshot.files.items()
        if old in text and (path in homes or is_doc(path))
    )
    mentions = ((found, source) for text, source in texts if old in text for found in mention.finditer(text))
    for found, source in islice(mentions, _MOST_MENTIONS):
        text, (start, end) = found.string, found.span()
        is_ordered = _ORDER.search(text, max(start - _BEFORE, 0), start)
        if not (new := (_ITS_END if is_ordered else _REMARK).match(text, end, end + _AFTER)):
            continue
        if isinstance(source, Change):
            yield Notice(new[1], source.title, source.url)
        else:
            line = text.count("\n", 0, start) + 1
            yield Notice(new[1], source, snapshot.permalink(source, f"L{line}", as_source=True))
