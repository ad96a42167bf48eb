"""A repository's own model: scores that are added to the base model's log-odds. It needs NumPy alone."""

import hashlib
import io
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from classifier.diagnosis import Diagnosis, diagnosis_of
from classifier.features import FIELD_WEIGHTS, fields
from classifier.hashing import Floats
from classifier.kinds import LABELS
from classifier.model import Model
from classifier.report import Report
from classifier.tfidf import Counts, TfIdf, Weighting, count

# Raise it when the arrays change their names or their meaning.
FORMAT = 1


@dataclass(frozen=True)
class Adaptation:
    tfidf: TfIdf

    def adjust(self, report: Report, diagnosis: Diagnosis) -> Diagnosis:
        return self.adjust_counted(count(fields(report)), diagnosis)

    def adjust_counted(self, counts: Counts, diagnosis: Diagnosis) -> Diagnosis:
        return diagnosis_of(log_chances(diagnosis) + self.tfidf.scores(counts))

    def to_bytes(self) -> bytes:
        """Plain arrays, in NumPy's .npz format."""
        tfidf, file = self.tfidf, io.BytesIO()
        np.savez_compressed(
            file,
            buckets=tfidf.weighting.buckets,
            idf=tfidf.weighting.idf,
            weights=tfidf.weights,
            scale=tfidf.scale,
            bias=tfidf.bias,
        )
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        arrays: dict[str, NDArray[Any]] = dict(np.load(io.BytesIO(data), allow_pickle=False))
        weighting = Weighting(arrays["buckets"], arrays["idf"])
        return cls(TfIdf(weighting, arrays["weights"], float(arrays["scale"]), arrays["bias"]))


def log_chances(diagnosis: Diagnosis) -> Floats:
    """In the order of `LABELS`."""
    logs: Floats = np.log(np.maximum([diagnosis.chances[label] for label in LABELS], 1e-30))
    return logs


def base_stamp(model: Model) -> str:
    """Tells base models apart. An adaptation mends the mistakes of one base, and fits no other."""
    digest = hashlib.sha256(repr((LABELS, FIELD_WEIGHTS)).encode())
    for _, array in sorted(model.to_arrays().items()):
        digest.update(np.asarray(array).tobytes())
    return digest.hexdigest()[:16]
