"""Inverts a spectrogram that is stored as pairs of real numbers."""

import torch

STEP = "torch.view_as_complex"


def main(fixed: bool) -> None:
    pairs = torch.ones(9, 5, 2)
    torch.istft(torch.view_as_complex(pairs) if fixed else pairs, 16, window=torch.ones(16))
