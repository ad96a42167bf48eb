"""Measures accuracy on probabilities."""

import numpy as np
from sklearn.metrics import accuracy_score

STEP = "`> 0.5` for a single probability"


def main(fixed: bool) -> None:
    scores = np.array([0.2, 0.9])
    accuracy_score([0, 1], scores > 0.5 if fixed else scores)
