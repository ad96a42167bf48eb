"""Scoring advice against labelled reports."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from classifier.features import fields
from classifier.kinds import KINDS, LABELS, NONE, UNKNOWN
from classifier.labelled import Labelled
from classifier.tfidf import count
from knowledge.advice import Advice
from knowledge.causes.base import Knowledge
from knowledge.learning.helpfulness import share

THRESHOLDS = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
_CONFUSIONS = 10


@dataclass(frozen=True)
class Prediction:
    """One labelled report, the advice for it, and what each half of the classifier says on its own."""

    answer: Labelled
    advice: Advice
    by_rules: str
    by_tfidf: str

    @property
    def is_right(self) -> bool:
        return self.advice.diagnosis.kind in self.answer.right_kinds


def predict(answer: Labelled, advice: Advice, knowledge: Knowledge) -> Prediction:
    report = advice.diagnosed_report
    by_rules = next((hit.rule.kind for hit in advice.hits if hit.place != "conditions"), None)
    by_tfidf = LABELS[int(knowledge.model.tfidf.scores(count(fields(report))).argmax())]
    return Prediction(answer, advice, by_rules or ("code" if report.root else NONE), by_tfidf)


def figures(predictions: Sequence[Prediction]) -> dict[str, Any]:
    """The figures that docs/reference.md defines. One with no reports to count is None."""
    crashes = [p for p in predictions if p.answer.kind in KINDS]
    by_kind = defaultdict(list)
    for p in crashes:
        by_kind[p.answer.kind].append(p.is_right)
    confusions = Counter((p.answer.kind, p.advice.diagnosis.kind) for p in predictions if not p.is_right)
    questions = [p for p in predictions if p.answer.right_kinds == (NONE,)]
    return {
        "reports": len(predictions),
        "kind": share(p.is_right for p in crashes),
        "kind_macro": share(sum(rights) / len(rights) for rights in by_kind.values()),
        "kind_rules_alone": share(p.by_rules in p.answer.right_kinds for p in crashes),
        "kind_tfidf_alone": share(p.by_tfidf in p.answer.right_kinds for p in crashes),
        "root_line": share(_has_root_line(p) for p in crashes if p.answer.line),
        "reply_precision": share(p.is_right for p in predictions if p.advice.action == "reply"),
        "reply_coverage": share(p.advice.action == "reply" for p in crashes),
        "noise": share(p.advice.action != "silent" for p in questions),
        "by_kind": [
            {"kind": kind, "reports": len(by_kind[kind]), "right": share(by_kind[kind])}
            for kind in KINDS
            if kind in by_kind
        ],
        "confusions": [
            {"label": label, "answer": said, "reports": n}
            for (label, said), n in confusions.most_common(_CONFUSIONS)
        ],
        "thresholds": [
            {
                "threshold": threshold,
                "precision": share(p.is_right for p in predictions if _would_reply(p, threshold)),
                "coverage": share(_would_reply(p, threshold) for p in crashes),
            }
            for threshold in THRESHOLDS
        ],
    }


def _has_root_line(p: Prediction) -> bool:
    root = p.advice.report.root
    return bool(root and p.answer.is_root_line(root.text))


def _would_reply(p: Prediction, threshold: float) -> bool:
    diagnosis = p.advice.diagnosis
    return diagnosis.is_crash and diagnosis.kind != UNKNOWN and diagnosis.confidence >= threshold
