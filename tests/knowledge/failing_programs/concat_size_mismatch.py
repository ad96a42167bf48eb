"""An odd image size does not survive downsampling and upsampling."""

import torch
from torch import nn

STEP = "multiples of the total stride"


def main(fixed: bool) -> None:
    size = 32 if fixed else 31
    image = torch.randn(1, 3, size, size)
    restored = nn.Upsample(scale_factor=2)(nn.MaxPool2d(2)(image))
    torch.cat([image, restored], dim=1)
