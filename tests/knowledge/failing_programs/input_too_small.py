"""An image is smaller than the kernel."""

import torch
from torch import nn

STEP = "raise the input or crop size"


def main(fixed: bool) -> None:
    size = 8 if fixed else 4
    nn.Conv2d(3, 8, 7)(torch.randn(1, 3, size, size))
