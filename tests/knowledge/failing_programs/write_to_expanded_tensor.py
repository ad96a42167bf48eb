"""Adds in place to a tensor whose elements share their memory."""

import torch

STEP = "add `.clone()` after it"


def main(fixed: bool) -> None:
    grid = torch.ones(1).expand(3)
    (grid.clone() if fixed else grid).add_(1)
