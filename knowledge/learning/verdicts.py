"""How a judge found each statement that was proposed for a report."""

import csv
import io
from collections.abc import Mapping, Sequence
from importlib import resources

from knowledge.statement import Statement

VERDICTS = ("fix", "fair", "useless", "wrong")
HELPING = frozenset({"fix", "fair"})

# By the id of the statement.
Verdicts = Mapping[str, str]


def read_verdicts(text: str | None = None) -> dict[str, Verdicts]:
    """By the report's URL, from `text` or from the shipped list. Each column holds ids, apart by spaces."""
    if text is None:
        text = (resources.files("knowledge.scoring") / "verdicts.csv").read_text(encoding="utf-8")
    try:
        header, *rows = [row for row in csv.reader(io.StringIO(text)) if row] or [[]]
    except csv.Error as error:
        raise ValueError(f"not valid CSV: {error}") from error
    for number, row in enumerate([header, *rows], 1):
        if len(row) != 1 + len(VERDICTS) or header != ["url", *VERDICTS]:
            raise ValueError(f"row {number}: expected the columns url,{','.join(VERDICTS)}")
    return {
        url: {
            name: verdict for verdict, names in zip(VERDICTS, columns, strict=True) for name in names.split()
        }
        for url, *columns in rows
    }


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
