"""The version that a report states for a package of any name."""

import re
from collections.abc import Iterable

from packaging.version import InvalidVersion, Version

from classifier.report import Report
from classifier.setup.page import Page
from classifier.setup.versions import IN_PATH, LINK, mentions

_MAX_CHARACTERS = 300_000

NUMBER = (
    r"(?P<version>\d{1,4}(?:\.\d{1,4}){1,3}(?:[.-]?(?:a|b|rc|dev|post)\d{0,10}(?![a-z])){0,2}"
    r"(?:\+[a-z\d.]{0,40}[a-z\d]|-\d{1,5}-g[\da-f]{7,40})?)(?![\d%]|\.\d|[a-z]\b| ?(?:[kmg]i?b|it/s|s/it)\b)"
)
# YOLOv5 🚀 v7.0-72-g064365d     Ludwig version (or commit): 0.5     "### Ludwig version", and the answer below
_FORMS = (
    LINK,
    r"(?P<link> [^\x00-\x7f\w]{1,3} v?)",
    r"(?P<link>[`*]{0,2} version[a-z ()/,?]{0,40}+[*`]{0,3}[:：\n][\s*`]{0,8}+v?)",
)
_TAG = re.compile(r"(?:(?P<prefix>[A-Za-z][\w.-]{0,60}?)[-_/@ ])??(?:[vVr]\.?)?(?P<number>\d[\w.+-]{0,60})")
_DESCRIBED = re.compile(r"-(\d+)-(g[\da-f]{7,40})(?:-dirty)?$")
# The version that the reporter left, that worked, or that a program asks for.
_NOT_IN_USE = re.compile(
    r"(?:(?:grad|updat|mov|switch|migrat)\w{1,4} from|works?|worked|working|fine|ok|fixed in|uninstall\w{0,3}"
    r"|existing installation:|trained (?:with|on|using)|saved (?:with|by)|upgrade to|update to|needs?|requires?"
    r"|please (?:\w+ ){0,2}install|depends on)\W{1,3}(?:(?:well|with|in|on|for|under|using|the|version)\W{1,3}){0,3}$"
)
_WORKED = re.compile(
    r"[`*, ]{1,3}(?:it |this |everything )?(?:works|worked|(?:is|was) (?:fine|ok)|is (?:available|required))\b"
)


def parse_version(tag: str) -> Version | None:
    """The version in a tag such as "v1.4.0", "release-1.4", "name/v2.0rc1" or "v7.0-72-g064365d"."""
    found = _TAG.fullmatch(tag.strip())
    try:
        return Version(_DESCRIBED.sub(r".post\1+\2", found["number"])) if found else None
    except InvalidVersion:
        return None


def tag_prefix(tag: str) -> str:
    """ "kernel" of "kernel-v0.2"."""
    found = _TAG.fullmatch(tag.strip())
    return (found["prefix"] or "") if found else ""


def page_of(report: Report) -> Page:
    return Page(report.whole[:_MAX_CHARACTERS])


def spelling(name: str) -> str:
    """A pattern for a normalised name, with any of the separators that people write."""
    return "[-_. ]?".join(map(re.escape, name.split("-")))


def stated_version(page: Page, names: Iterable[str]) -> tuple[str, str] | None:
    """The name and the version. A field or a list beats a sentence, and then the newer beats the older."""
    found: list[tuple[int, Version, str, str]] = []
    for name in names:
        for form in _FORMS if name[:1].isalpha() else ():
            pattern = spelling(name) + form + NUMBER
            matches = {match.start(): match for match in page.find(pattern)}
            for rank, start, text in mentions(page, pattern) if matches else ():
                version = parse_version(text)
                if version and (trust := _rank(page, matches[start], rank)) is not None:
                    found.append((-trust, version, name, text))
    if not found:
        return None
    _, _, name, text = max(found)
    # "0.4" in a form and "0.4.2" in a list are one version.
    return name, max((each[3] for each in found if f"{each[3]}.".startswith(f"{text}.")), key=len)


def _rank(page: Page, match: re.Match[str], rank: int) -> int | None:
    before, after = page.before(match.start(), 70), page.after(match.end(), 40)
    link = match["link"]
    if not link or _NOT_IN_USE.search(before) or _WORKED.match(after) or re.search(r"\w\.$|\w-$", before):
        return None
    if rank == IN_PATH:
        # An egg or a download is named after its version. An environment or a data folder may be called anything.
        return rank if link in ("-", "-v") else None
    is_row = not before.strip(" \t>|-*") and (link == "==" or len(link) > 1) and not after[:2].strip()
    return 0 if is_row else rank if rank < 2 else None
