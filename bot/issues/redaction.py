"""Taking removed text out of a reply that repeats it. The rest of the reply stays as it is."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass

from bot.attachments import Hosts, read_attachments
from bot.attachments.links import find_links
from bot.reply.comment import FOOTER
from bot.reply.quoted_threads import quoted_threads
from classifier.credentials import mask_credentials
from classifier.reading import read_report
from classifier.report import Addition
from knowledge.archive.withdrawals import words_of
from knowledge.code_spans import CODE, outside_code

REMOVED = "[removed]"

# A link's address, or a word with a digit: 58.4, A100.
_LINK_OR_FIGURE = re.compile(r"\]\([^)\s]*\)|(?<![\w.])(?=[\w.]{0,40}\d)\w+(?:\.\w+)*")


def all_words_in(texts: Sequence[str]) -> set[str] | None:
    """None if a linked file could not be read, and so may hold any."""
    words, is_whole = _read(texts)
    return words if is_whole else None


def removed_words(old: Sequence[str], new: Sequence[str]) -> set[str]:
    """A file that is still linked is no old one, or a failed download would pass for a removal."""
    for link in find_links(new, Hosts.from_environment()):
        old = [text.replace(link.url, "") for text in old]
    return _read(old)[0] - _read(new)[0] if old else set()


def _read(texts: Sequence[str]) -> tuple[set[str], bool]:
    """All that a reply could have drawn from these posts and their files, and whether every file was read."""
    body, *later = map(mask_credentials, texts or [""])
    additions = [Addition("comment", text) for text in later]
    files = read_attachments("", body, additions)
    report = read_report("", body, [*additions, *files])
    words = words_of("\n".join([body, *later, report.text, *(error.text for error in report.errors)]))
    return words, len(files) >= len(find_links(texts, Hosts.from_environment()))


@dataclass(frozen=True)
class Redaction:
    """A reply repeats people's text in code spans and blocks, and beside those only its figures."""

    # The words that are known to have been removed.
    removed: Set[str]
    # Those that are still there, for when nobody knows any more what the text was. Give them only for a reply
    # whose blocks are all quotes: if one of those is gone, all that the text does not bear out goes too.
    present: Set[str] | None = None
    # What the bot says of itself, whatever the report holds.
    own_text: str = ""

    def apply(self, reply: str) -> str:
        own = f"{self.own_text}\n{FOOTER}"
        others = [quoted.text for quoted in quoted_threads(reply)]
        removed = set(self.removed)
        if self.present is not None and quoted_words(reply) - self.present - words_of(self.own_text):
            removed |= words_of(reply) - self.present

        def redact_code(code: re.Match[str]) -> str:
            if code[0] in own or any(code[0] in other for other in others) or not words_of(code[0]) & removed:
                return code[0]
            if code["span"] is not None:
                return f"`{REMOVED}`"
            lines = [REMOVED if words_of(line) & removed else line for line in code["block"].split("\n")]
            return code[0].replace(code["block"], "\n".join(lines), 1)

        def redact_figure(found: re.Match[str]) -> str:
            is_removed = found[0][0] != "]" and words_of(found[0]) & removed and found[0] not in own_figures
            return "…" if is_removed else found[0]

        own_figures = set(_LINK_OR_FIGURE.findall("\n".join([own, *others])))
        return outside_code(
            lambda words: _LINK_OR_FIGURE.sub(redact_figure, words), CODE.sub(redact_code, reply)
        )


def quoted_words(reply: str) -> set[str]:
    """Those in its blocks of code, apart from the fixes of past threads."""
    for quoted in quoted_threads(reply):
        reply = reply.replace(quoted.text, "")
    blocks = (code["block"] for code in CODE.finditer(reply) if code[0].startswith(f"{code['fence']}text\n"))
    return words_of("\n".join(blocks).replace(REMOVED, ""))
