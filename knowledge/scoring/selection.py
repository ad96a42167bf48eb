"""Choosing the few statements that a reply makes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from knowledge.statement import THE_ERROR, Statement

CUTOFF = 0.3
# The share of the cut-off that a further step or request needs.
_FURTHER = 0.4
# The multiple of the cut-off for a link to a past thread, since one that does not help often misleads.
_OF_A_THREAD = 1.8
# The chance of misleading that a statement may have, as a share of its chance of helping.
_MOST_RISK = 0.5
# A heading is read as the bot's verdict.
_MOST_RISK_OF_A_CAUSE = 0.15
_MOST = {"cause": 1, "step": 3, "link": 1, "request": 2}
_MOST_WORDS = 130
_RISKY = "it is too likely to mislead"


@dataclass(frozen=True)
class Selection:
    # The cause, then the best first, and the requests last.
    shown: tuple[Statement, ...] = ()
    # Each with the reason.
    left_out: tuple[tuple[Statement, str], ...] = ()


def select(scored: Iterable[Statement], cutoff: float = CUTOFF) -> Selection:
    """Trusted statements are all shown, in their own order, unless the report rules them out."""
    shown: list[Statement] = []
    left_out = []
    # That of the best statement to pass, even if a check then says the same better.
    cause: str | None = None
    for statement in sorted(scored, key=_rank):
        reason = statement.ruled_out or _too_weak(statement, shown, cause, cutoff)
        if not reason:
            cause = cause or statement.cause
            reason = _crowded_out(statement, shown, cause)
        if reason:
            left_out.append((statement, reason))
        else:
            shown.append(statement)
    shown.sort(key=lambda s: (s.role != "cause", s.role == "request", not _leads(s), -s.chance))
    return Selection(tuple(shown), tuple(left_out))


def narrowed(selection: Selection, names: Sequence[str]) -> Selection | None:
    """To these sources and ids, and the warning of a credential. None if it shows none of them."""
    if not any(s.is_among(names) and not s.is_warning for s in selection.shown):
        return None
    shown = tuple(s for s in selection.shown if s.is_among(names) or s.is_warning)
    held = tuple((s, "it is not in post_only") for s in selection.shown if s not in shown)
    return Selection(shown, held + selection.left_out)


def _rank(statement: Statement) -> tuple[bool | float, ...]:
    """The sources that know this case go first. Headings and requests depend on the rest."""
    is_general = statement.source not in ("check", "release", "project")
    # On one topic, what the project asks for is better than any version that would do.
    stage = statement.role == "request", _is_heading(statement), is_general, statement.source == "release"
    return not statement.is_trusted, *stage, -statement.chance


def _leads(statement: Statement) -> bool:
    """A confirmed fix of the same error, and the sources whose chances take no account of the report."""
    is_confirmed_fix = statement.source == "thread" and statement.role == "step"
    return statement.is_trusted or statement.source in ("release", "project") or is_confirmed_fix


def _is_heading(statement: Statement) -> bool:
    """Of a cause that needs a step under it. The project's "a maintainer needs to look" has none."""
    return statement.role == "cause" and statement.source != "project" and not statement.is_trusted


def _too_weak(
    statement: Statement, shown: Sequence[Statement], cause: str | None, cutoff: float
) -> str | None:
    if statement.is_trusted:
        return None
    follows = cause is not None and statement.cause == cause
    if _is_heading(statement):
        if not follows:
            return "the reply takes none of its steps"
        return _RISKY if statement.risk > _MOST_RISK_OF_A_CAUSE else None
    if statement.role == "request":
        roles = {better.role for better in shown}
        if cutoff and roles <= {"request"} and statement.topic != THE_ERROR:
            return "only the error itself is worth a comment that just asks"
        # Whoever is asked for one thing beside the advice can as well add a second.
        follows = "request" in roles
    is_thread_link = statement.source == "thread" and statement.role == "link"
    share = _OF_A_THREAD if is_thread_link else _FURTHER if follows else 1
    if statement.chance < cutoff * share:
        return "its chance is below the cut-off"
    return _RISKY if cutoff and not follows and statement.risk > _MOST_RISK * statement.chance else None


def _crowded_out(statement: Statement, shown: Sequence[Statement], cause: str | None) -> str | None:
    if statement.is_trusted:
        return None
    if statement.cause not in (None, cause):
        return f"the reply follows another cause, {cause}"
    if statement.source == "thread" and any(one.is_trusted and one.role == "step" for one in shown):
        return "the repository has its own steps"
    for better in shown:
        if {statement.topic, *statement.settles} & {better.topic, *better.settles}:
            return f"{better.id} covers its topic"
    alike = sum(better.role == statement.role and not better.is_trusted for better in shown)
    if alike >= _MOST[statement.role]:
        return f"there are enough better {statement.role}s"
    words = sum(len(one.wording.split()) for one in (*shown, statement))
    return "the reply is long enough" if alike and statement.role == "step" and words > _MOST_WORDS else None
