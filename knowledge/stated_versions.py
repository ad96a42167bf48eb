"""The version that a report states for a package of any name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from classifier.report import Report
from classifier.setup.page import Page
from classifier.setup.versions import IN_PATH, LINK, MAX_PACKAGES, ROW, mentions

_MAX_CHARACTERS = 300_000

NUMBER = (
    r"(?P<version>\d{1,4}(?:\.\d{1,4}){1,3}(?:[.-]?(?:a|b|rc|dev|post)\d{0,10}(?![a-z])){0,2}"
    r"(?:\+[a-z\d.]{0,40}[a-z\d]|-\d{1,5}-g[\da-f]{7,40})?)(?![\d%]|\.\d|[a-z]\b| ?(?:[kmg]i?b|it/s|s/it)\b)"
)
_LINKS = (
    LINK.removeprefix("(?P<link>").removesuffix(")"),
    # YOLOv5 🚀 v7.0-72-g064365d
    r" [^\x00-\x7f\w]{1,3} v?",
    # "`name` library version (or commit): 0.5", and a form's heading with the answer below it
    r"[`*]{0,2} (?:package |library )?version(?: or commit| ?\([a-z /,?]{1,40}\))?[*`]{0,3}[:：\n]"
    r"[\s*`\[]{0,8}+v?",
    # name[extra]==1.2     name-release-2.3
    r"\[[\w,-]{1,30}\]==?|[- ]release[-/ ]v?",
)
_AFTER_NAME = f"(?P<link>{'|'.join(_LINKS)}){NUMBER}"
_TAG = re.compile(r"(?:(?P<prefix>[A-Za-z][\w.-]{0,60}?)[-_/@ ])??(?:[vVr]\.?)?(?P<number>\d[\w.+-]{0,60})")
_DESCRIBED = re.compile(r"-(\d+)-(g[\da-f]{7,40})(?:-dirty)?$")
# The version that the reporter left, that worked, or that a program asks for.
_NOT_IN_USE = re.compile(
    r"(?:(?:grad|updat|mov|switch|migrat)\w{1,4} from|(?<!not )(?<!n't )(?<!stopped )\bwork(?:s|ed|ing)?"
    r"|\bfine|\bok|fixed in|uninstall\w{0,3}|existing installation:|(?:trained|saved) (?:with|on|using|by)"
    r"|up(?:grade|date) to|\bneeds?|requires?|support|changes|please (?:\w+ ){0,2}install|depends on|->)"
    r"\W{1,3}(?:(?:well|with|in|on|for|under|using|the|version)\W{1,3}){0,3}$"
    # Part of another name, or a value: "tensorflow datasets", "np.name", "dtype=float32, numpy=0.5"
    r"|\w[.-]$|\b(?:tensorflow|tf|torch) $|dtype=\w+, $"
)
_WORKED = re.compile(
    r"[`*, ]{1,3}(?:it |this |everything )?(?:works|worked|(?:is|was) (?:fine|ok|available|required))\b"
)
# A library's own message speaks of releases past and future.
_NOTICE = re.compile(r"warning|deprecat|will be|no longer|removed|error:")
_TO = re.compile(r"[`*]{0,2} to v?" + NUMBER)


@dataclass(frozen=True)
class Statement:
    name: str
    text: str
    version: Version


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
    return _page(report.whole[:_MAX_CHARACTERS])


@lru_cache(1)
def _page(text: str) -> Page:
    return Page(text)


def spelling(name: str) -> str:
    """A pattern for a normalised name, with any of the separators that people write."""
    return "[-_. ]?".join(map(re.escape, name.split("-")))


def listed_versions(page: Page) -> dict[str, list[Statement]]:
    """The rows of `pip list` and its like, by normalised name. Far quicker than a search for each name."""
    rows: dict[str, list[Statement]] = {}
    for row in islice(ROW.finditer(page.lower), MAX_PACKAGES):
        name, text = canonicalize_name(row["name"]), row["version"].rstrip(".")
        if (version := parse_version(text)) and not _WORKED.match(row["rest"] or ""):
            rows.setdefault(name, []).append(Statement(name, text, version))
    return rows


def stated_versions(page: Page, names: Iterable[str]) -> list[Statement]:
    """The most trusted statements, the newest version first. A field or a list beats a sentence."""
    found: list[tuple[int, Statement]] = []
    # A page looks for whole words, so "tiny-fit" is looked for as "tinyfit" too.
    spellings = {each: name for name in names for each in (name, name.replace("-", ""))}
    for written, name in spellings.items():
        if not name[:1].isalpha() or not all(part in page.lower for part in written.split("-")):
            continue
        pattern = spelling(written) + _AFTER_NAME
        matches = {match.start(): match for match in page.find(pattern)}
        for rank, start, text in mentions(page, pattern) if matches else ():
            if change := _change(page, matches[start]):
                rank, text = 1, change
            elif (rank := _rank(page, matches[start], rank, name)) < 0:
                continue
            if version := parse_version(text):
                found.append((rank, Statement(name, text, version)))
    best = min((rank for rank, _ in found), default=0)
    # "0.4" in a form and "0.4.2" in a list are one version.
    fullest = (
        max((other for _, other in found if _extends(other.text, each.text)), key=lambda s: len(s.text))
        for rank, each in found
        if rank == best
    )
    return sorted(dict.fromkeys(fullest), key=lambda statement: statement.version, reverse=True)


def _extends(longer: str, text: str) -> bool:
    return longer == text or longer.startswith((f"{text}.", f"{text}+"))


def _change(page: Page, match: re.Match[str]) -> str | None:
    """The second version of "from name 1.2 to 1.3"."""
    changed = page.before(match.start(), 6).endswith("from ") and _TO.match(page.after(match.end(), 40))
    return changed["version"] if changed else None


def _rank(page: Page, match: re.Match[str], rank: int, name: str) -> int:
    """Lower is more trusted, and -1 is not at all."""
    before, after = page.before(match.start(), 70), page.after(match.end(), 40)
    link = match["link"]
    if (not link and name[-1].isdigit()) or _NOT_IN_USE.search(before) or _WORKED.match(after):
        return -1
    if rank == IN_PATH:
        # An egg or a download is named after its version. An environment may be called anything.
        return rank if link.startswith("-") and not before.endswith(("envs/", "envs\\")) else -1
    is_row = not before.strip(" \t>|-*") and len(link) > 1 and not after[:2].strip()
    if rank == 0 or is_row:
        return 0
    is_notice = link == " " and before.endswith(" in ") and not after.startswith("+")
    return -1 if is_notice and (after.strip() == "." or _NOTICE.search(before + after)) else 1
