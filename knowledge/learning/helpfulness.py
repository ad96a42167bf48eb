"""How often what is said helps, for whole replies and for each source of statements."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median_high
from typing import Any, get_args

from classifier.patterns import Pattern
from knowledge.learning.verdicts import HELPING, Verdicts, verdict_on
from knowledge.statement import Source, Statement


@dataclass(frozen=True)
class Said:
    """The statements that one crash report was shown, and what is known of their worth."""

    shown: Sequence[Statement]
    verdicts: Verdicts = field(default_factory=dict)
    # Alternatives. The fix is stated when all the patterns of one occur in one statement.
    fix_keys: Sequence[Sequence[Pattern]] = ()

    def holds_fix(self, statements: Iterable[Statement]) -> bool:
        return any(all(key.search(s.wording) for key in keys) for s in statements for keys in self.fix_keys)

    def by(self, source: str) -> "Said":
        return Said([s for s in self.shown if s.source == source], self.verdicts, self.fix_keys)


def helpfulness(said: Sequence[Said]) -> list[dict[str, Any]]:
    """A row for whole replies, and one for each source that spoke. docs/reference.md defines the figures."""
    rows = [_figures(source, [one.by(source) for one in said]) for source in get_args(Source)]
    return [_figures("all", said), *(row for row in rows if row["speaks"])]


def _figures(source: str, said: Sequence[Said]) -> dict[str, Any]:
    judged = [verdict_on(one.shown, one.verdicts) for one in said if one.verdicts]
    resolved = [verdict_on(one.shown, one.verdicts) for one in said if "fix" in one.verdicts.values()]
    keyed = [one for one in said if one.fix_keys]
    words = [sum(len(s.wording.split()) for s in one.shown) for one in said if one.shown]
    return {
        "source": source,
        "speaks": share(bool(one.shown) for one in said),
        "helps": share(verdict in HELPING for verdict in judged if verdict),
        "wrong": share(verdict == "wrong" for verdict in judged if verdict),
        "helped": share(verdict in HELPING for verdict in judged),
        "fix_kept": share(verdict == "fix" for verdict in resolved),
        "fix_in_reply": share(one.holds_fix(one.shown) for one in keyed),
        "fix_when_speaking": share(one.holds_fix(one.shown) for one in keyed if one.shown),
        "fix_first": share(one.holds_fix([s for s in one.shown if s.role == "step"][:1]) for one in keyed),
        "words": median_high(words) if words else None,
    }


def share(values: Iterable[float]) -> float | None:
    """None when there is nothing to count."""
    values = list(values)
    return round(sum(values) / len(values), 3) if values else None
