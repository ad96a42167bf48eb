"""A linear model over TF-IDF weights of hashed terms. It needs NumPy alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from classifier.features import FIELD_WEIGHTS
from classifier.hashing import Floats, Integers, buckets, look_up

Fields = Mapping[str, Sequence[str]]

_FIELD_SCALES = np.array(list(FIELD_WEIGHTS.values()))


@dataclass(frozen=True)
class Counts:
    """How often each term of a report occurs, with its bucket and the number of its field."""

    terms: Sequence[str]
    buckets: Integers
    fields: Integers
    counts: Integers


def count(fields: Fields) -> Counts:
    counters = [Counter(fields[name]) for name in FIELD_WEIGHTS]
    return Counts(
        list(chain.from_iterable(counters)),
        np.fromiter(chain.from_iterable(map(buckets, FIELD_WEIGHTS, counters)), np.uint32),
        np.repeat(np.arange(len(counters)), [len(counter) for counter in counters]),
        np.fromiter(chain.from_iterable(counter.values() for counter in counters), np.int32),
    )


@dataclass(frozen=True)
class Weighting:
    """The buckets that training saw, in order, and how rare each was."""

    buckets: Integers
    idf: Floats

    def weigh(self, counts: Counts) -> tuple[Integers, Floats]:
        """The row and the TF-IDF value of each term. A term that training did not see has the value 0."""
        rows, known = look_up(self.buckets, counts.buckets)
        values = (1 + np.log(counts.counts)) * self.idf[rows] * known
        lengths = np.sqrt(np.bincount(counts.fields, values**2, len(_FIELD_SCALES)))
        return rows, values * (_FIELD_SCALES / np.maximum(lengths, 1e-9))[counts.fields]


@dataclass(frozen=True)
class TfIdf:
    """One column of weights for each of `kinds.LABELS`, stored as bytes: a weight is `weights * scale`."""

    weighting: Weighting
    weights: Integers
    scale: float
    bias: Floats

    def scores(self, counts: Counts) -> Floats:
        rows, values = self.weighting.weigh(counts)
        scores: Floats = values @ self.weights.take(rows, axis=0) * self.scale + self.bias
        return scores

    def deciding_terms(self, counts: Counts, label: int, most: int) -> list[tuple[str, str, float]]:
        """The field, the term and the share in the score of the terms that speak most for `label`."""
        rows, values = self.weighting.weigh(counts)
        shares = values * self.weights[rows, label] * self.scale
        names = list(FIELD_WEIGHTS)
        best = [i for i in np.argsort(-shares)[:most] if shares[i] > 0]
        return [(names[counts.fields[i]], counts.terms[i], float(shares[i])) for i in best]
