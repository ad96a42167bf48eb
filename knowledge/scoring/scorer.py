"""The chance that a statement helps a report: a logistic model over named features."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import resources

from classifier.diagnosis import Diagnosis
from classifier.report import Report
from knowledge.scoring.features import Context, Features
from knowledge.statement import Statement


@dataclass(frozen=True)
class Scorer:
    bias: float
    weights: Mapping[str, float]

    def log_odds(self, features: Features) -> float:
        return self.bias + sum(self.weights.get(name, 0) * value for name, value in features.items())

    def chance(self, features: Features) -> float:
        return 1 / (1 + math.exp(-self.log_odds(features)))

    def score(self, statements: Iterable[Statement], report: Report, diagnosis: Diagnosis) -> list[Statement]:
        context = Context(report, diagnosis)
        return [
            replace(s, chance=1.0 if s.is_trusted else self.chance(context.features(s))) for s in statements
        ]


@cache
def base_scorer() -> Scorer:
    return Scorer(**json.loads((resources.files("knowledge.scoring") / "weights.json").read_bytes()))
