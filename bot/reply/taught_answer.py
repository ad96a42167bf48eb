"""The project's own answer in a reply, set off so that it can be found and taken out again."""

import re
from dataclasses import dataclass

from knowledge.statement import Statement

LED_BY_AN_ANSWER = "The project's answer to this error"
LED_BY_A_RUN = "A verified fix for this error"
ANSWER_IS_GONE = "**The project's answer to this error has been changed or withdrawn**"

_QUOTED = re.compile(
    r"^<!-- trainmedic-answer (\d{1,18}) -->\n\n(.*)\n\n(?:Given in|Verified by) [^\n]*", re.M | re.S
)


@dataclass(frozen=True)
class QuotedAnswer:
    # Of the issue on which it was taught.
    number: int
    text: str
    # With the lines that set it off.
    block: str


def answer_mark(number: int | str) -> str:
    return f"<!-- trainmedic-answer {number} -->"


def render_answer(answer: Statement) -> str:
    return f"{answer_mark(answer.id.partition('/')[2])}\n\n{answer.text}\n\n{answer.title}."


def quoted_answer(reply: str) -> QuotedAnswer | None:
    found = _QUOTED.search(reply)
    return found and QuotedAnswer(int(found[1]), found[2], found[0])
