"""Ricochet's materials, and the bolt that its logo and its weapons are drawn with."""

import numpy as np

from interface.materials import WHITE, Material
from surfaces.toolkit.fields import per_channel, rgb
from surfaces.toolkit.shapes import Point, Shape, disc, stroke
from surfaces.toolkit.sheet import Sheet

INK, RIM = "#10122b", "#e8f4ff"
CYAN: Material = ("#0c3c78", "#1298d0", "#35e6ff", "#a4f6ff", WHITE)
MAGENTA: Material = ("#58104c", "#c01c80", "#ff3fa4", "#ff9ad0", "#fff0fa")
GOLD: Material = ("#8a4410", "#e89820", "#ffd23f", "#ffec9c", WHITE)


def streak(tail: Point, head: Point, radius: float, tail_radius: float = 0) -> Shape:
    return stroke([tail, head], tail_radius * 2, radius * 2) + disc(radius, *head)


def bolt(
    sheet: Sheet, tail: Point, head: Point, radius: float, material: Material, tail_radius: float = 0
) -> None:
    """Bands that narrow to a white heart, as if it glowed."""
    for size, colour in ((1, material[1]), (0.82, material[2]), (0.58, material[3]), (0.38, WHITE)):
        sheet.paint(streak(tail, head, radius * size, tail_radius * size), colour)


def back_with(sheet: Sheet, colour: str, width: float) -> None:
    """Puts an outline behind all that has been painted."""
    added = sheet.grow(sheet.alpha, width) * (1 - sheet.alpha)
    sheet.premultiplied += per_channel(added) * rgb(colour)
    sheet.alpha += added


def posterise(sheet: Sheet, levels: int = 24) -> None:
    """Fewer colours make a much smaller file."""
    cover = per_channel(sheet.alpha)
    sheet.premultiplied = np.round(sheet.premultiplied / np.maximum(cover, 1e-6) * levels) / levels * cover
