"""A linear layer is built for fewer features than the layer before it makes."""

import torch
from torch import nn

STEP = "set `in_features` to"


def main(fixed: bool) -> None:
    model = nn.Sequential(nn.Linear(8, 32), nn.Linear(32 if fixed else 16, 2))
    model(torch.randn(4, 8))
