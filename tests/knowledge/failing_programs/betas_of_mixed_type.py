"""Gives Adam an integer beta, as GAN configs do."""

import torch

STEP = "Write both as floats"


def main(fixed: bool) -> None:
    torch.optim.Adam(torch.nn.Linear(2, 2).parameters(), betas=(0.0 if fixed else 0, 0.99))
