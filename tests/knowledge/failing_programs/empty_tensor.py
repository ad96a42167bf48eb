"""A threshold leaves nothing to take the maximum of."""

import torch

STEP = "skip this line for them"


def main(fixed: bool) -> None:
    scores = torch.zeros(5)
    kept = scores[scores > 0.5]
    if fixed and kept.shape[0] == 0:
        return
    kept.max()
