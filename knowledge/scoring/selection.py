"""Choosing the few statements that a reply makes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from knowledge.statement import Statement

CUTOFF = 0.35
# Once there is a reason to speak, a further statement costs the reader less than a comment does.
_FOLLOWING = 0.6
# The chance that a statement misleads, as a share of the chance that it helps.
_MOST_RISK = 0.8
_MOST = {"cause": 1, "step": 3, "link": 2, "request": 1}
_MOST_WORDS = 110


@dataclass(frozen=True)
class Selection:
    # The best first.
    shown: tuple[Statement, ...] = ()
    # Each with the reason.
    left_out: tuple[tuple[Statement, str], ...] = ()


def select(scored: Iterable[Statement], cutoff: float = CUTOFF) -> Selection:
    """Trusted statements are all shown, in their own order, unless the report rules them out."""
    shown: list[Statement] = []
    left_out = []
    for statement in sorted(scored, key=lambda s: (not s.is_trusted, -s.chance)):
        if reason := statement.ruled_out or (
            not statement.is_trusted and _objection(statement, shown, cutoff)
        ):
            left_out.append((statement, reason))
        else:
            shown.append(statement)
    return Selection(tuple(shown), tuple(left_out))


def _objection(statement: Statement, shown: list[Statement], cutoff: float) -> str | None:
    follows = statement.role != "request" and any(not s.is_trusted and s.role != "request" for s in shown)
    if statement.chance < cutoff * (_FOLLOWING if follows else 1):
        return "its chance is below the cut-off"
    if cutoff and statement.risk > _MOST_RISK * statement.chance:
        return "it is too likely to mislead"
    for better in shown:
        if statement.cause and better.cause not in (None, statement.cause):
            return f"the reply follows another cause, {better.cause}"
        if {statement.topic, *statement.settles} & {better.topic, *better.settles}:
            return f"{better.id} covers its topic"
    if Counter(s.role for s in shown if not s.is_trusted)[statement.role] >= _MOST[statement.role]:
        return f"there are enough better {statement.role}s"
    has_step = any(s.role == "step" for s in shown)
    if (
        has_step
        and statement.role != "cause"
        and sum(len(s.wording.split()) for s in (*shown, statement)) > _MOST_WORDS
    ):
        return "the reply is long enough"
    return None
