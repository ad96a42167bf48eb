"""Why a report got its answer: the rules and terms that decided the kind, and the fate of each statement."""

from typing import Any

from classifier.features import fields
from classifier.kinds import LABELS
from classifier.model import Model
from classifier.tfidf import count
from classifier.votes import VOTES, votes
from knowledge.advice import Advice

_TERMS = 10


def explain(advice: Advice, model: Model) -> dict[str, Any]:
    """`votes` holds each vote's share in the lead of the verdict over the runner-up, in log-odds."""
    report = advice.diagnosed_report
    first, second = (
        LABELS.index(advice.diagnosis.kind),
        LABELS.index(advice.diagnosis.alternatives[0]),
    )
    counts = count(fields(report))
    table = votes(report, advice.hits, model.tfidf.scores(counts))
    lead = ((table[first] - table[second]) * model.blend.weights).tolist()
    return {
        "rules": [
            {"cause": hit.rule.id, "kind": hit.rule.kind, "place": hit.place, "matched": hit.matched[:200]}
            for hit in advice.hits
        ],
        "terms": [
            {"field": field, "term": term, "weight": round(share, 3)}
            for field, term, share in model.tfidf.deciding_terms(counts, first, _TERMS)
        ],
        "runner_up": LABELS[second],
        "votes": {name: round(share, 2) for name, share in zip(VOTES, lead, strict=True) if share},
        "statements": [
            statement.to_json() | {"left_out": reason}
            for statement, reason in (
                *((s, None) for s in advice.selection.shown),
                *advice.selection.left_out,
            )
        ],
    }
