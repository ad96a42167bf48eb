"""Reads its samples from a path that does not lead to them."""

from pathlib import Path

import torch

STEP = "correct the data path"


def main(fixed: bool) -> None:
    Path("corpus").mkdir()
    Path("corpus/train.csv").write_text("1,2,3")
    path = Path("corpus/train.csv" if fixed else "train.csv")
    torch.tensor([float(cell) for cell in path.read_text().split(",")])
