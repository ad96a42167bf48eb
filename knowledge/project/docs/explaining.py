"""The section of a project's documentation that explains a name."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from classifier.logs.types import LoggedError
from knowledge.project.docs.finding import GENERAL, MAX_PAGE, NEWS, is_doc, reading_order
from knowledge.project.docs.sections import Passage, Section, split_page
from knowledge.project.sources.locating import Location
from knowledge.project.sources.paths import is_library

_MOST_PAGES = 4
_MOST_NAMES = 2
_SETTING = re.compile(r"(?<![\w./-])[a-z]++(?:_[a-z]++)++(?![\w/]|\.\w)")
# The weight of a name in a section: once for each mention, and more where it is the subject.
_EXPLAINED, _IN_THE_HEADING = 3, 6
# What comes before the name in a list or a table of options.
_ENTRY = re.compile(r"[\s*+|`>-]*")
_FENCED = re.compile(r"^ {0,8}(```|~~~).*?^ {0,8}\1", re.MULTILINE | re.DOTALL)
# A plain word, such as "text", is a name only in quotes or as code.
_PLAIN = re.compile(r"[A-Za-z][a-z]*")


@dataclass(frozen=True)
class Explanation:
    names: tuple[str, ...]
    section: Section


def names_at_fault(error: LoggedError, location: Location) -> list[str]:
    """The key that the project's line asks for, or the settings that its own message names."""
    if location.state != "same":
        return []
    if key := re.match(r"KeyError: '(\w{2,60})'", error.message):
        return [key[1]] if re.search(rf"\[['\"]{key[1]}['\"]\]", location.code) else []
    if location.is_raise and location.is_innermost:
        return list(dict.fromkeys(_SETTING.findall(error.message[:300])))[:_MOST_NAMES]
    return []


def called_name(error: LoggedError, packages: Collection[str]) -> str:
    """What the reporter's own code calls in the project."""
    for frame, inner in pairwise(error.frames):
        if not is_library(frame.path) and any(f"/{package}/" in inner.path for package in packages):
            called = re.search(r"(\w++)\(", frame.code)
            return called[1] if called else ""
    return ""


def explain(files: Mapping[str, str], names: Sequence[str], call: str) -> Explanation | None:
    """The section that dwells most on all of `names`. On a page about `call`, one mention is enough.

    Plain words mean one thing here and another there, so they count only on such a page.
    """
    needs_call = all(map(_PLAIN.fullmatch, names))
    pages = [
        (path, text[:MAX_PAGE])
        for path, text in files.items()
        if not path.endswith(".py")
        and all(name in text for name in names)
        and is_doc(path)
        and GENERAL.search(path.lower())
    ]
    pages.sort(key=lambda page: (not _is_about(page[0], page[1], call), reading_order(page[0])))
    mentions = [
        re.compile(
            rf"[`'\"]{name}[`'\"=]" if _PLAIN.fullmatch(name) else rf"(?<!\w){re.escape(name)}(?![\w-])"
        )
        for name in names
    ]
    rated = [
        ((is_about, weight), passage.section)
        for path, text in pages[:_MOST_PAGES]
        if (is_about := _is_about(path, text, call)) or not needs_call
        for passage in split_page(path, text)
        if not NEWS.fullmatch(passage.section.heading.lower())
        if (weight := min(_weight(passage, mention) for mention in mentions))
        >= (1 if is_about else _EXPLAINED)
    ]
    return Explanation(tuple(names), max(rated, key=lambda pair: pair[0])[1]) if rated else None


def _is_about(path: str, text: str, call: str) -> bool:
    """Its file or its first line is named after it: "dpo_trainer.md", "# DPO Trainer"."""
    title = path.rpartition("/")[2] + text[:200].lstrip().partition("\n")[0]
    return bool(call) and call.lower().replace("_", "") in re.sub(r"[\W_]", "", title.lower())


def _weight(passage: Passage, mention: re.Pattern[str]) -> int:
    """An example that merely uses a name does not explain it."""
    if mention.search(passage.section.heading):
        return _IN_THE_HEADING
    lines = _FENCED.sub("", passage.text[:20_000]).split("\n")
    found = ((line, one.start()) for line in lines for one in mention.finditer(line))
    weights = (
        _EXPLAINED if line[0] in "-*+|" and _ENTRY.fullmatch(line, 0, start) else 1 for line, start in found
    )
    return min(sum(weights), _IN_THE_HEADING - 1)
