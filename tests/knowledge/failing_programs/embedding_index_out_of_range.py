"""An embedding has no row for the largest id."""

import torch
from torch import nn

STEP = "enlarge the table"


def main(fixed: bool) -> None:
    ids = torch.tensor([0, 4, 10])
    nn.Embedding(11 if fixed else 10, 4)(ids)
