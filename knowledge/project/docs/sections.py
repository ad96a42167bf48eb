"""Splitting a page of documentation into sections: Markdown, MDX, reStructuredText and plain text."""

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import regex

from knowledge.outline import ADORNMENT, LONGEST_TITLE, Block, markdown_blocks, underlined_headings

MAX_HEADING = 200

_HTML_HEADING = re.compile(r" *+<h[1-6]\b[^>]*+>(.+?)</h[1-6]>", re.IGNORECASE)
_SUMMARY = re.compile(r"<summary\b[^>]{0,200}+>(.{0,600}?)</summary>", re.IGNORECASE | re.DOTALL)
# **Why is my loss NaN?**, also as a list item, and also with the answer after it.
_BOLD = re.compile(
    r" {0,3}(?:(?:[-*+>]|\d{1,3}[.)]) ++)?(?:Q\d*+[:.] *+)?(?:\*\*|__|<b>|<strong>)"
    r"(.{4,}?)(?:\*\*|__|</b>|</strong>)(.*)"
)
_QUESTION = re.compile(r" {0,3}(?:[-*+] ++)?\**(?:Q|Question|Problem|问题|问) ?\d{0,3}\**[:：.]\** *+(\S.*)")
_ITEM = re.compile(r"(?:[-*+]|\d{1,3}[.)]) ++(\S.*)")
# The parts of one answer, which start no new entry.
_ANSWER = re.compile(
    r"\W*+(?:a\d*|answers?|(?:possible |temporary )?(?:solutions?|causes?|reasons?|fix(?:es)?|workarounds?)"
    r"|notes?|tips?|warning|important|examples?|resolution|symptoms?|explanation|error(?: message)?|output"
    r"|(?:step|option) \d+|答|解决方[案法]|原因)\W*+(?:[:：].*)?",
    re.IGNORECASE,
)
_HELP = re.compile(
    r"faq|trouble|frequently|q ?& ?a\b|(?:common|known)[ _-](?:\w+ )?(?:issue|error|problem|question|pitfall)"
    r"|gotcha|常见问题|^\W*(?:errors|problems|pitfalls|error messages)(?:$| and | & )",
    re.IGNORECASE,
)
_LINK = re.compile(r"!\[[^\[\]]*+\]\([^()]*+\)|\[([^\[\]]*+)\](?:\([^()]*+\)|\[[^\[\]]*+\])")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_EMPHASIS = re.compile(r"\*+|(?<!\w)_{1,2}([^\W_][^_]*+)_{1,2}(?!\w)")
_CODE = re.compile(r"(?::[a-z:]{1,20}+)?`++([^`]*+)`++")
# Contents lists repeat the headings, and would be found in their place.
_CONTENTS_ENTRY = re.compile(r"\s*+(?:[-*+]|[\d.]++) *+\**\[.*\]\([^()\s#]*+#[^\s]*\)\** *+")


@dataclass(frozen=True)
class Section:
    path: str
    # Without markup. The file's name, for what stands before the first heading.
    heading: str
    # For `Snapshot.permalink`. A question that is no heading has the anchor of the heading above it,
    # or "" when there is none. In plain text it is the line, as "L12".
    anchor: str
    # Counted from 1.
    line: int


@dataclass(frozen=True)
class Passage:
    """A section with its own text, which ends at the next heading of any level."""

    section: Section
    # With the heading's line.
    text: str
    # It stands in an FAQ, or under a heading such as "Troubleshooting".
    is_help: bool


def split_page(path: str, text: str) -> list[Passage]:
    """The page's sections in order. Takes time in proportion to the text."""
    name = path.rpartition("/")[2]
    suffix = name.lower().rpartition(".")[2]
    is_markdown = suffix in ("md", "mdx", "qmd", "markdown")
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    visible, by_index = _outline(lines, suffix, is_markdown)

    found = [(Section(path, name, "", 1), bool(_HELP.search(path)))]
    above: list[tuple[int, bool]] = [(0, found[0][1])]
    anchors = _Anchors()
    restating = _restating_questions(visible, by_index)
    anchor, lists_are_questions = "", found[0][1]
    for index, line in enumerate(visible):
        if (start := by_index.get(index)) and len(start.text) <= LONGEST_TITLE:
            title = _plain(start.text)
            while above[-1][0] >= start.level:
                above.pop()
            above.append((start.level, above[-1][1] or bool(_HELP.search(title))))
            anchor = anchors.next_for(title)
            # Under "Why is my loss NaN?", a list holds the answer's steps.
            lists_are_questions = above[-1][1] and (
                bool(_HELP.search(title)) or (_is_topic(title) and _opens_with_entry(visible, index))
            )
        elif (
            line
            and index not in restating
            and (question := _question(visible, index, above[-1][1], lists_are_questions))
        ):
            title = _plain(question)
        else:
            continue
        is_part_of_answer = _ANSWER.fullmatch(title) and (not start or above[-2][1])
        if title.strip() and not is_part_of_answer:
            heading = " ".join(title.split())[:MAX_HEADING]
            place = anchor if is_markdown or suffix == "rst" else f"L{index + 1}"
            found.append((Section(path, heading, place, index + 1), above[-1][1]))

    ends = [section.line - 1 for section, _ in found[1:]] + [len(lines)]
    passages = []
    for (section, is_help), end in zip(found, ends, strict=True):
        own = [line for line in lines[section.line - 1 : end] if not _is_contents_entry(line)]
        if any(map(str.strip, own)):
            passages.append(Passage(section, "\n".join(own), is_help))
    return passages


class _Anchors:
    """GitHub's anchors for one page: the second "Usage" is `usage-1`."""

    def __init__(self) -> None:
        self._repeats: dict[str, int] = {}

    def next_for(self, title: str) -> str:
        anchor = base = regex.sub(r"[^\p{L}\p{M}\p{Nd}_\- ]", "", title.lower()).replace(" ", "-")
        while anchor in self._repeats:
            self._repeats[base] += 1
            anchor = f"{base}-{self._repeats[base]}"
        self._repeats[anchor] = 0
        return anchor


def _outline(lines: list[str], suffix: str, is_markdown: bool) -> tuple[list[str], dict[int, Block]]:
    """The lines without fenced code, and the headings by index. What is hidden is blanked in `lines` too."""
    if suffix == "rst":
        return lines, {heading.lines[0]: heading for heading in underlined_headings(lines)}
    if lines[0].rstrip() == "---" and "---" in lines[1:60]:
        end = lines.index("---", 1) + 1
        lines[:end] = [""] * end
    visible, headings = list(lines), []
    for block in markdown_blocks(lines):
        span, blanks = slice(block.lines.start, block.lines.stop), [""] * len(block.lines)
        if block.kind == "comment":
            lines[span] = visible[span] = blanks
        elif block.kind == "fence":
            visible[span] = blanks
        # In plain text, an underline is read as in reStructuredText.
        elif block.kind == "heading" and (is_markdown or len(block.lines) == 1):
            headings.append(block)
    headings += _html_headings(visible) if is_markdown else underlined_headings(visible)
    return visible, {heading.lines[0]: heading for heading in headings}


def _html_headings(lines: list[str]) -> Iterator[Block]:
    for index, line in enumerate(lines):
        if len(line) <= LONGEST_TITLE and (tagged := _HTML_HEADING.match(line)):
            yield Block("heading", range(index, index + 1), tagged[1].strip(), int(line.lstrip()[2]))


def _question(lines: list[str], index: int, in_help: bool, lists_are_questions: bool) -> str | None:
    """The entry of an FAQ that starts on this line without being a heading."""
    line = lines[index][:LONGEST_TITLE]
    if "<summary" in line:
        summary = _SUMMARY.search(" ".join(part[:LONGEST_TITLE] for part in lines[index : index + 5]))
        return summary[1] if summary and (in_help or "?" in summary[1]) else None
    if asked := _QUESTION.match(line):
        return asked[1]
    if bold := _BOLD.match(line):
        alone = not bold[2].strip(" :<br/>")
        if (in_help and (alone or lists_are_questions)) or (alone and bold[1].endswith("?")):
            return bold[1]
    # A numbered item that asks nothing and quotes nothing is a step of an answer.
    is_step = line[0].isdigit() and not re.search(r'[?？"]|error|memory|nan\b', line, re.IGNORECASE)
    if lists_are_questions and (item := _ITEM.match(line)) and not (is_step or _is_contents_entry(line)):
        return item[1]
    return None


def _restating_questions(lines: list[str], headings: Mapping[int, Block]) -> set[int]:
    """The lines with a "Q:" that is the only one under its heading, and so starts no entry of its own."""
    groups: list[list[int]] = [[]]
    for index, line in enumerate(lines):
        if index in headings:
            groups.append([])
        elif "Q" in line[:10] and _QUESTION.match(line):
            groups[-1].append(index)
    return {group[0] for group in groups[1:] if len(group) == 1 and _follows_heading(group[0], headings)}


def _follows_heading(index: int, headings: Mapping[int, Block]) -> bool:
    above = next((headings[at] for at in range(index - 1, index - 4, -1) if at in headings), None)
    return bool(above and not _HELP.search(above.text))


def _is_topic(title: str) -> bool:
    """True for "Training" and "CUDA/PyTorch environment", which group the entries of an FAQ."""
    trouble = re.search(r"\?|error\b|memory|nan\b|oom\b|fail|hang|stuck|fault|not? ", title, re.IGNORECASE)
    return len(title.split()) <= 3 and not trouble and not _ANSWER.fullmatch(title)


def _opens_with_entry(lines: list[str], heading: int) -> bool:
    """False when a sentence leads into the list, whose items are then steps or options."""
    below = (
        line for line in lines[heading + 1 : heading + 6] if line.strip() and not ADORNMENT.fullmatch(line)
    )
    first = next(below, "")[:LONGEST_TITLE]
    return bool(_ITEM.match(first) or _BOLD.match(first))


def _is_contents_entry(line: str) -> bool:
    return "](" in line and len(line) < LONGEST_TITLE and bool(_CONTENTS_ENTRY.fullmatch(line))


def _plain(title: str) -> str:
    """The title as it is shown."""
    parts = _CODE.split(_LINK.sub(lambda link: link[1] or "", title))
    for index in range(0, len(parts), 2):
        bare = _EMPHASIS.sub(lambda emphasis: emphasis[1] or "", _TAG.sub("", parts[index]))
        parts[index] = html.unescape(re.sub(r"\\(?=[^\w\s]|_)", "", bare))
    return "".join(parts)
