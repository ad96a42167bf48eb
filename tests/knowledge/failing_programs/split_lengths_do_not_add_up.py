"""Rounds both parts of a split down."""

from torch.utils.data import random_split

STEP = "Compute the last size from the others"


def main(fixed: bool) -> None:
    samples = range(9)
    train = int(0.8 * len(samples))
    random_split(samples, [train, len(samples) - train if fixed else int(0.2 * len(samples))])
