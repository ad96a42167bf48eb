"""The chances that a statement helps a report, and that it misleads: logistic models over named features."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import resources
from itertools import repeat
from operator import mul

from classifier.diagnosis import Diagnosis
from classifier.report import Report
from knowledge.scoring.features import Context, Features
from knowledge.statement import Statement


@dataclass(frozen=True)
class Logistic:
    bias: float
    weights: Mapping[str, float]

    def log_odds(self, features: Features) -> float:
        return self.bias + sum(map(mul, map(self.weights.get, features, repeat(0)), features.values()))

    def chance(self, features: Features) -> float:
        return 1 / (1 + math.exp(-self.log_odds(features)))


@dataclass(frozen=True)
class Scorer:
    helps: Logistic
    misleads: Logistic

    def score(self, statements: Iterable[Statement], report: Report, diagnosis: Diagnosis) -> list[Statement]:
        if not (statements := list(statements)):
            return []
        context = Context(report, diagnosis)
        return [self._scored(statement, context) for statement in statements]

    def _scored(self, statement: Statement, context: Context) -> Statement:
        if statement.is_trusted:
            return replace(statement, chance=1.0)
        features = context.features(statement)
        return replace(statement, chance=self.helps.chance(features), risk=self.misleads.chance(features))


def with_votes(scored: Iterable[Statement], votes: Mapping[str, float]) -> Iterator[Statement]:
    """A vote multiplies the odds of helping by 1.5, up to four votes. That is set, and not learned."""
    for statement in scored:
        factor = 1.5 ** max(-4, min(4, votes.get(statement.id, 0)))
        chance = statement.chance
        voted = chance * factor / (1 + chance * (factor - 1))
        yield statement if voted == chance else replace(statement, chance=voted)


@cache
def base_scorer() -> Scorer:
    models = json.loads((resources.files("knowledge.scoring") / "weights.json").read_bytes())
    return Scorer(**{name: Logistic(**model) for name, model in models.items()})
