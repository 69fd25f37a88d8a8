"""Saves the pictures that Blender renders."""

from pathlib import Path

import numpy as np
from PIL import Image

JPEG_QUALITY = 92


def write_jpeg(image: Image.Image, path: Path) -> None:
    # Chroma subsampling would smear a picture's saturated lines.
    image.convert("RGB").save(path, quality=JPEG_QUALITY, subsampling=0, optimize=True)


def without_fringe(image: Image.Image) -> Image.Image:
    """Clear pixels take the mean colour of the outline, so that filtering leaves no fringe."""
    pixels = np.array(image)
    clear = pixels[..., 3] == 0
    if clear.any():
        # Without SciPy, which the Blender stages do not install.
        padded = np.pad(clear, 1)
        beside_clear = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
        pixels[clear, :3] = pixels[beside_clear & ~clear, :3].mean(0)
    return Image.fromarray(pixels)
