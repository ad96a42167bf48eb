"""The last layer has fewer outputs than the targets have classes."""

import torch
from torch import nn

STEP = "set the config to match the data"


def main(fixed: bool) -> None:
    model = nn.Linear(8, 5 if fixed else 3)
    targets = torch.eye(5)[:4]
    ((model(torch.randn(4, 8)) - targets) ** 2).mean().backward()
