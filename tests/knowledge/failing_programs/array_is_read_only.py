"""Writes into a view of an image."""

import numpy as np
from PIL import Image

STEP = "`np.array(image)` in place of `np.asarray(image)`"


def main(fixed: bool) -> None:
    image = Image.new("L", (2, 2))
    pixels = np.array(image) if fixed else np.asarray(image)
    pixels[0] = 255
