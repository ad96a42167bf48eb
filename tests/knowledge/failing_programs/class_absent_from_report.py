"""Names three classes for a split that holds two."""

from sklearn.metrics import classification_report

STEP = "labels=list(range(len(target_names)))"


def main(fixed: bool) -> None:
    names = ["cat", "dog", "eel"]
    labels = list(range(len(names))) if fixed else None
    classification_report([0, 1], [0, 1], labels=labels, target_names=names, zero_division=0)
