"""Labels count from 1."""

import torch
from torch import nn

STEP = "renumber them"


def main(fixed: bool) -> None:
    labels = torch.tensor([1, 2, 3])
    nn.CrossEntropyLoss()(torch.randn(3, 3), labels - 1 if fixed else labels)
