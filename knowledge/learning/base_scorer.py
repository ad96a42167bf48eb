"""Fitting the scorer to the verdicts on the statements that real reports were proposed."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from knowledge.advice import Advice
from knowledge.learning.helpfulness import Said, helpfulness, share
from knowledge.learning.verdicts import HELPING, Verdicts
from knowledge.scoring.features import Context, Features, bare_record
from knowledge.scoring.scorer import Logistic, Scorer
from knowledge.scoring.selection import select

FOLDS = 5
_STRENGTH = 0.5
_LARGE = 40
_BINS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


@dataclass(frozen=True)
class JudgedReport:
    tracker: str
    advice: Advice
    verdicts: Verdicts

    @cached_property
    def examples(self) -> list[tuple[Features, str]]:
        """A project's statement is learned from its id, since no files are at hand to propose it."""
        context = Context(self.advice.report, self.advice.diagnosis)
        features = {
            s.id: context.features(s) for s in self.advice.proposed if not (s.ruled_out or s.is_trusted)
        }
        features |= {name: bare_record(name) for name in self.verdicts if name.startswith("project/")}
        return [(features[name], verdict) for name, verdict in self.verdicts.items() if name in features]


def build(reports: Sequence[JudgedReport], folder: Path) -> dict[str, Any]:
    """Writes the weights to `folder`, and returns the figures on trackers that were left out of the fit."""
    scorer, held_out = fit(reports)
    folder.mkdir(parents=True, exist_ok=True)
    text = json.dumps(asdict(scorer), indent=0, sort_keys=True)
    (folder / "weights.json").write_text(f"{text}\n", encoding="utf-8")
    pairs = list(zip(reports, held_out, strict=True))
    chances = [unseen.helps.chance(features) for report, unseen in pairs for features, _ in report.examples]
    helped = [verdict in HELPING for report in reports for _, verdict in report.examples]
    return {
        "reports": len(reports),
        "statements": len(helped),
        "auc": round(float(roc_auc_score(helped, chances)), 3),
        "calibration": list(_calibration(chances, helped)),
        "by_source": helpfulness([_said(report, unseen) for report, unseen in pairs]),
    }


def fit(reports: Sequence[JudgedReport]) -> tuple[Scorer, list[Scorer]]:
    """The scorer, and for each report one whose weights have seen nothing of its tracker."""
    (helps, helps_unseen), (misleads, misleads_unseen) = _fit(reports, HELPING), _fit(reports, {"wrong"})
    return Scorer(helps, misleads), list(map(Scorer, helps_unseen, misleads_unseen))


def _fit(reports: Sequence[JudgedReport], wanted: Set[str]) -> tuple[Logistic, list[Logistic]]:
    fold_of, models = dict[int, int](), list[Logistic]()
    for seen, unseen in GroupKFold(FOLDS).split(reports, groups=[report.tracker for report in reports]):
        fold_of |= dict.fromkeys(unseen.tolist(), len(models))
        models.append(_regress([reports[index] for index in seen], wanted))
    # A fit is too sure of trackers that it has not seen, and is scaled back by as much.
    log_odds = [
        [models[fold_of[n]].log_odds(f)] for n, report in enumerate(reports) for f, _ in report.examples
    ]
    calibration = LogisticRegression().fit(
        log_odds, [v in wanted for one in reports for _, v in one.examples]
    )
    slope, shift = float(calibration.coef_[0, 0]), float(calibration.intercept_[0])
    whole, *parts = (_scaled(model, slope, shift) for model in (_regress(reports, wanted), *models))
    return whole, [parts[fold_of[index]] for index in range(len(reports))]


def _regress(reports: Sequence[JudgedReport], wanted: Set[str]) -> Logistic:
    sizes = Counter(report.tracker for report in reports)
    # A large tracker must not teach its own habits.
    weights = [min(1, _LARGE / sizes[report.tracker]) ** 0.5 for report in reports for _ in report.examples]
    features, verdicts = zip(*(example for report in reports for example in report.examples), strict=True)
    vectorizer, model = DictVectorizer(), LogisticRegression(C=_STRENGTH, max_iter=1000)
    model.fit(vectorizer.fit_transform(features), [v in wanted for v in verdicts], sample_weight=weights)
    return Logistic(
        float(model.intercept_[0]), dict(zip(vectorizer.feature_names_, model.coef_[0].tolist(), strict=True))
    )


def _scaled(model: Logistic, slope: float, shift: float) -> Logistic:
    weights = {name: kept for name, weight in model.weights.items() if (kept := round(weight * slope, 2))}
    return Logistic(round(model.bias * slope + shift, 2), weights)


def _said(report: JudgedReport, scorer: Scorer) -> Said:
    advice = report.advice
    return Said(select(scorer.score(advice.proposed, advice.report, advice.diagnosis)).shown, report.verdicts)


def _calibration(chances: Sequence[float], helped: Sequence[bool]) -> Iterator[dict[str, Any]]:
    for low, high in pairwise(_BINS):
        found = [helps for chance, helps in zip(chances, helped, strict=True) if low < chance <= high]
        yield {"chance": f"{low} to {high}", "statements": len(found), "helped": share(found)}
