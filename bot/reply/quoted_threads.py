"""Finding past threads in a reply that has been written, and taking them out of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.reply.comment import LED_BY_A_STEP, LED_BY_A_THREAD
from knowledge.search.statements import AS_A_STEP

# The heading of a reply that had nothing else to offer.
THREAD_IS_GONE = "**The past thread that had a fix for this is gone**"

# One thread of a list or of the checklist, with the quote that hangs under it.
_ITEM = re.compile(
    rf"^- (?:\[[ xX]\] {AS_A_STEP})?"
    r"\[?(?P<title>`[^`\n]+`)(?:\]\(| at `)https?://[^/\s]+/(?P<path>[^\s)`#]+)(?:#(?P<anchor>[^\s)`]+))?"
    r"(?P<rest>.*)(?:\n  .*)*\n?",
    re.MULTILINE,
)
_EMPTY_LIST = re.compile(
    r"^\*\*(?:(?:Solved|Answered|Reported)(?: here)? before|The closest past threads)\*\*(?!\n- )\n*",
    re.MULTILINE,
)
_HEADING = re.compile(rf"^\*\*{LED_BY_A_THREAD}\*\*$", re.MULTILINE)
_THREAD = re.compile(r"(?P<repository>[\w.-]+/[\w.-]+)/issues/(?P<number>\d{1,18})/?$")


@dataclass(frozen=True)
class QuotedThread:
    # The item, as it stands in the reply.
    text: str
    # In its code span.
    title: str
    # Where the link leads, without the host.
    path: str
    comment_id: int | None
    # Whether the title is that of another thread, which only points to the linked one.
    is_pointed_to: bool

    @property
    def place(self) -> tuple[str, int] | None:
        """The repository and the number. None for what is no issue, such as a pull request."""
        found = _THREAD.search(self.path)
        return (found["repository"], int(found["number"])) if found else None


def quoted_threads(reply: str) -> list[QuotedThread]:
    return list(map(_read, _ITEM.finditer(reply)))


def without_threads(reply: str, is_gone: Callable[[QuotedThread], bool]) -> str:
    rest = _ITEM.sub(lambda item: "" if is_gone(_read(item)) else item[0], reply)
    if rest == reply:
        return reply
    if not _ITEM.search(rest):
        rest = _HEADING.sub(f"**{LED_BY_A_STEP}**" if "\n- [ ] " in rest else THREAD_IS_GONE, rest, count=1)
    return _EMPTY_LIST.sub("", rest) or "No past thread matches."


def _read(item: re.Match[str]) -> QuotedThread:
    comment = re.fullmatch(r"issuecomment-(\d{1,18})", item["anchor"] or "")
    is_pointed_to = "to which it points)" in item["rest"]
    return QuotedThread(item[0], item["title"], item["path"], comment and int(comment[1]), is_pointed_to)
