"""How a judge found each statement that was proposed for a report."""

import csv
from collections.abc import Mapping, Sequence
from importlib import resources

from knowledge.statement import Statement

VERDICTS = ("fix", "fair", "useless", "wrong")
HELPING = frozenset({"fix", "fair"})

# By the id of the statement.
Verdicts = Mapping[str, str]


def shipped_verdicts() -> dict[str, Verdicts]:
    text = (resources.files("knowledge.scoring") / "verdicts.csv").read_text(encoding="utf-8")
    return read_verdicts(list(csv.reader(text.splitlines())))


def is_header(row: Sequence[str]) -> bool:
    return {"url", *VERDICTS} <= {cell.lower() for cell in row}


def read_verdicts(rows: Sequence[Sequence[str]]) -> dict[str, Verdicts]:
    """By the report's URL. Under the header, each verdict's cell holds ids, apart by spaces."""
    start = next((place for place, row in enumerate(rows) if is_header(row)), None)
    if start is None:
        raise ValueError(f"expected a header with the columns url,{','.join(VERDICTS)}")
    found: dict[str, dict[str, str]] = {}
    for row in rows[start + 1 :]:
        cells = dict(zip((name.lower() for name in rows[start]), row, strict=False))
        judged = {name: verdict for verdict in VERDICTS for name in cells.get(verdict, "").split()}
        found.setdefault(cells.get("url", ""), {}).update(judged)
    return dict(found)


def verdict_on(shown: Sequence[Statement], verdicts: Verdicts) -> str | None:
    """A whole comment's, as estimated from its statements'. None unless the one that leads was judged."""
    lead = min(shown, key=lambda statement: statement.role == "cause", default=None)
    if not lead or lead.id not in verdicts:
        return None
    found = [verdicts.get(statement.id) for statement in shown]
    names_a_wrong_cause = any(s.role == "cause" and verdicts.get(s.id) == "wrong" for s in shown)
    if "fix" not in found and (verdicts[lead.id] == "wrong" or names_a_wrong_cause):
        return "wrong"
    return next(verdict for verdict in VERDICTS if verdict in found)
