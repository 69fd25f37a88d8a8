"""Keeps the pictures that Blender renders small: JPEG tables, and palettes for PNGs."""

from pathlib import Path

import numpy as np
from PIL import Image


def table(first: int, slope: float) -> list[int]:
    """Quantisation steps that grow evenly with frequency."""
    return [round(first + slope * (row + column)) for row in range(8) for column in range(8)]


# Luma, then chroma. The standard tables throw away fine chroma, which is where a picture keeps its
# saturated lines. These leave less error in a file of the same size.
COLOUR_TABLES = [table(6, 2.6), table(7, 5.5)]


def write_jpeg(image: Image.Image, path: Path, tables: list[list[int]]) -> None:
    # Chroma subsampling would smear those lines too.
    image.convert("RGB").save(path, qtables=tables, subsampling=0, optimize=True)


def with_palette(image: Image.Image) -> Image.Image:
    """Clear pixels take the mean colour of the outline, so that filtering leaves no fringe."""
    result = image.quantize(256, Image.Quantize.LIBIMAGEQUANT)
    pixels = np.asarray(image)
    clear = pixels[..., 3] == 0
    if clear.any():
        palette = np.array(result.getpalette("RGBA"), np.uint8).reshape(-1, 4)
        # Without SciPy, which the Blender stages do not install.
        padded = np.pad(clear, 1)
        beside_clear = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
        palette[palette[:, 3] == 0, :3] = pixels[beside_clear & ~clear, :3].mean(0)
        result.putpalette(palette.tobytes(), "RGBA")
    return result
