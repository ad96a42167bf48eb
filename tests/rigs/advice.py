"""What the best cause proposes for a text, before any of it is scored."""

from types import SimpleNamespace

from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.causes.requests import request_statements
from knowledge.causes.statements import candidate_hits, cause_statements


def proposal(text, knowledge=None, title=""):
    knowledge = knowledge or load_knowledge()
    assessment = knowledge.assess(read_report(title, text))
    hits = candidate_hits(assessment, knowledge.catalogue)[:1]
    statements = [s for s in cause_statements(hits, assessment, knowledge.catalogue) if not s.ruled_out]
    return SimpleNamespace(
        **vars(assessment),
        cause=assessment.cause,
        explanation="".join(s.text for s in statements if s.role == "cause"),
        checklist=tuple(s.text for s in statements if s.role == "step"),
        missing=tuple(s.title for s in request_statements(hits, assessment)),
    )
