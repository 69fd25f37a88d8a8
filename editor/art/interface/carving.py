"""Gilded woodwork, as on a toy theatre's proscenium."""

import numpy as np

from interface.materials import AMETHYST, INK, Material, cast
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade
from surfaces.toolkit.shapes import Shape, disc
from surfaces.toolkit.sheet import Area, Sheet

GILT = ("#3c1a0e", "#8a4c18", "#d0902e", "#f8cc62", "#fff8d4")
LACQUER = ("#1c0612", "#400e22", "#701a34", "#9c2c44", "#d86a6c")


def carve(
    sheet: Sheet, area: Area, bevel: float, material: Material = GILT, sheen: Field | float = 0.04
) -> None:
    """A piece that stands proud of what is already painted, and shadows it."""
    mask = sheet.mask(area)
    sheet.paint(sheet.blur(sheet.shift(mask, 0.8, 2.4), 1.8) * sheet.alpha, INK, 0.75)
    cast(sheet, mask, material, bevel, 1.1, sheen)


def acanthus(length: float) -> list[Shape]:
    """A fan of leaves that grows up from the origin, hindmost first."""
    return [
        motifs.leaf(length * size, bend, 0.44).at(turn=turn).mirrored()
        for size, bend, turn in ((0.62, 0.4, 30), (0.82, 0.26, 13), (1, 0, 0))
    ]


def jewel(sheet: Sheet, places: Shape, radius: float) -> None:
    carve(sheet, sheet.grow(places, radius * 0.3), radius * 0.2)
    cast(sheet, places, AMETHYST, radius, sheen=0.08)


def petals(radius: float) -> list[Shape]:
    """A rosette about the origin, hindmost first."""
    ring = (disc(0.3, 0, -0.7) + motifs.leaf(0.9, 0, 0.4)).around(4).at(scale=radius)
    return [ring.at(turn=45), ring]


def curtain(sheet: Sheet, half: float) -> Field:
    """The light on a velvet backcloth, from 0 to 1. Its folds are upright and soft, so they can stretch."""
    across, down = sheet.x / half, sheet.y / half
    pool = np.exp(-((across / 0.62) ** 2) - ((down + 0.3) / 0.72) ** 2)
    folds = np.sin(across * 62 + 1.1 * np.sin(across * 17)) * fade(np.abs(across), 0.63, 0.58)
    return 0.32 + 0.58 * pool + 0.12 * folds * fade(np.abs(across), 0.05, 0.5) * fade(down, 0.9, -0.6)
