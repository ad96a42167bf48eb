"""Fitting the scorer to the verdicts on the statements that real reports were proposed."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from knowledge.advice import Advice
from knowledge.learning.helpfulness import Said, helpfulness, share
from knowledge.learning.verdicts import HELPING, Verdicts
from knowledge.scoring.features import Context, Features, project_record
from knowledge.scoring.scorer import Scorer
from knowledge.scoring.selection import select

FOLDS = 5
_STRENGTH = 0.3
_BINS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


@dataclass(frozen=True)
class JudgedReport:
    tracker: str
    advice: Advice
    verdicts: Verdicts

    @cached_property
    def examples(self) -> list[tuple[Features, bool]]:
        """A project's statement is learned from its id, since no files are at hand to propose it."""
        context = Context(self.advice.report, self.advice.diagnosis)
        features = {
            s.id: context.features(s) for s in self.advice.proposed if not (s.ruled_out or s.is_trusted)
        }
        features |= {name: project_record(name) for name in self.verdicts if name.startswith("project/")}
        return [
            (features[name], verdict in HELPING)
            for name, verdict in self.verdicts.items()
            if name in features
        ]


def build(reports: Sequence[JudgedReport], folder: Path) -> dict[str, Any]:
    """Writes the weights to `folder`, and returns the figures on trackers that were left out of the fit."""
    held_out = list(_held_out(reports))
    log_odds, helped = zip(
        *((scorer.log_odds(features), helps) for one, scorer in held_out for features, helps in one.examples),
        strict=True,
    )
    # A fit is too sure of trackers that it has not seen.
    calibration = LogisticRegression().fit(np.array(log_odds)[:, None], helped)
    slope, shift = float(calibration.coef_[0, 0]), float(calibration.intercept_[0])
    folder.mkdir(parents=True, exist_ok=True)
    weights = vars(_calibrated(_fit(reports), slope, shift))
    (folder / "weights.json").write_text(
        json.dumps(weights, indent=0, sort_keys=True) + "\n", encoding="utf-8"
    )
    chances = calibration.predict_proba(np.array(log_odds)[:, None])[:, 1]
    return {
        "reports": len(reports),
        "statements": len(helped),
        "auc": round(float(roc_auc_score(helped, chances)), 3),
        "calibration": list(_calibration(chances.tolist(), helped)),
        "by_source": helpfulness([_said(one, _calibrated(scorer, slope, shift)) for one, scorer in held_out]),
    }


def _held_out(reports: Sequence[JudgedReport]) -> Iterator[tuple[JudgedReport, Scorer]]:
    """Each report, with a scorer that has seen nothing of its tracker."""
    for seen, unseen in GroupKFold(FOLDS).split(reports, groups=[report.tracker for report in reports]):
        scorer = _fit([reports[index] for index in seen])
        yield from ((reports[index], scorer) for index in unseen)


def _fit(reports: Sequence[JudgedReport]) -> Scorer:
    # A large tracker must not teach its own habits.
    sizes = Counter(report.tracker for report in reports)
    rows = [(*example, min(1, 40 / sizes[one.tracker]) ** 0.5) for one in reports for example in one.examples]
    features, helped, weights = zip(*rows, strict=True)
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=_STRENGTH, max_iter=1000)
    model.fit(vectorizer.fit_transform(features), helped, sample_weight=np.array(weights))
    return Scorer(
        float(model.intercept_[0]), dict(zip(vectorizer.feature_names_, model.coef_[0].tolist(), strict=True))
    )


def _calibrated(scorer: Scorer, slope: float, shift: float) -> Scorer:
    weights = {name: kept for name, weight in scorer.weights.items() if (kept := round(weight * slope, 3))}
    return Scorer(round(scorer.bias * slope + shift, 3), weights)


def _said(report: JudgedReport, scorer: Scorer) -> Said:
    advice = report.advice
    return Said(select(scorer.score(advice.proposed, advice.report, advice.diagnosis)).shown, report.verdicts)


def _calibration(chances: Sequence[float], helped: Sequence[bool]) -> Iterator[dict[str, Any]]:
    for low, high in pairwise(_BINS):
        found = [helps for chance, helps in zip(chances, helped, strict=True) if low < chance <= high]
        yield {"chance": f"{low} to {high}", "statements": len(found), "helped": share(found)}
