"""Choosing the few statements that a reply makes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from knowledge.statement import THE_ERROR, Statement

CUTOFF = 0.3
# The share of the cut-off that a further step needs: where the first is not the fix, the second often is.
_FURTHER_STEP = 0.4
# The chance of misleading that a statement may have, as a share of its chance of helping.
_MOST_RISK = 0.5
# A heading is read as the bot's verdict.
_MOST_RISK_OF_A_CAUSE = 0.15
_MOST = {"cause": 1, "step": 3, "link": 1, "request": 1}
_MOST_WORDS = 130


@dataclass(frozen=True)
class Selection:
    # The cause, then the best first, and a request last.
    shown: tuple[Statement, ...] = ()
    # Each with the reason.
    left_out: tuple[tuple[Statement, str], ...] = ()


def select(scored: Iterable[Statement], cutoff: float = CUTOFF) -> Selection:
    """Trusted statements are all shown, in their own order, unless the report rules them out."""
    shown: list[Statement] = []
    left_out = []
    for statement in sorted(
        scored, key=lambda s: (not s.is_trusted, s.role == "request", _is_heading(s), -s.chance)
    ):
        reason = statement.ruled_out
        if not reason and not statement.is_trusted:
            reason = _too_weak(statement, shown, cutoff) or _crowded_out(statement, shown)
        if reason:
            left_out.append((statement, reason))
        else:
            shown.append(statement)
    return Selection(
        tuple(sorted(shown, key=lambda s: (s.role != "cause", s.role == "request"))), tuple(left_out)
    )


def _is_heading(statement: Statement) -> bool:
    """A cause without any of its steps leaves the reporter nothing to do."""
    return statement.role == "cause" and statement.source == "cause"


def _too_weak(statement: Statement, shown: Sequence[Statement], cutoff: float) -> str | None:
    """Once a cause has a step that passes, its heading and its further steps need less."""
    follows = statement.cause and any(better.cause == statement.cause for better in shown)
    if _is_heading(statement):
        if not follows:
            return "none of its steps is shown"
        return "it is too likely to mislead" if statement.risk > _MOST_RISK_OF_A_CAUSE else None
    if statement.chance < cutoff * (_FURTHER_STEP if follows else 1):
        return "its chance is below the cut-off"
    if cutoff and statement.role == "request" and statement.topic != THE_ERROR and not shown:
        return "it alone is not worth a comment"
    is_risky = cutoff and not follows and statement.risk > _MOST_RISK * statement.chance
    return "it is too likely to mislead" if is_risky else None


def _crowded_out(statement: Statement, shown: Sequence[Statement]) -> str | None:
    for better in shown:
        if statement.cause and better.cause not in (None, statement.cause):
            return f"the reply follows another cause, {better.cause}"
        if {statement.topic, *statement.settles} & {better.topic, *better.settles}:
            return f"{better.id} covers its topic"
    alike = sum(better.role == statement.role and not better.is_trusted for better in shown)
    if alike >= _MOST[statement.role]:
        return f"there are enough better {statement.role}s"
    words = sum(len(one.wording.split()) for one in (*shown, statement))
    return "the reply is long enough" if alike and words > _MOST_WORDS else None
