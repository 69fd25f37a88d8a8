"""The camera's lenses. Each has an outline of its own, so that none is told by its colour alone."""

import numpy as np

from interface.badges import CRIMSON, SILVER
from interface.materials import AMETHYST, BRASS, CREAM, GOLD, INK, IVORY, WALNUT, WHITE, cast, outline
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import fade, ramp
from surfaces.toolkit.shapes import Shape, arc, box, curve, disc, oval, polygon, ring, star, stroke
from surfaces.toolkit.sheet import Sheet

BLUE_GLASS = ("#182868", "#2c6cc0", "#8ce4f4")


def _glass(sheet: Sheet, shape: Shape, colours: tuple[str, ...], top: float, foot: float) -> None:
    """Dark at the top, with the light gathered at its foot."""
    outline(sheet, shape, 1.6)
    sheet.paint(shape, ramp(fade(sheet.y + sheet.x * 0.3, top, foot), *colours))


def _glint(sheet: Sheet, radius: float) -> None:
    sheet.paint(stroke(arc(radius, 195, 250), 2, 6.5, 2), WHITE, 0.9)


def plain(sheet: Sheet) -> None:
    knurling = np.cos(np.arctan2(sheet.y, sheet.x) * 36) * 0.1
    cast(sheet, disc(55), BRASS, 6, 3.2, knurling + 0.06)
    cast(sheet, disc(46), GOLD, 4, 1.4)
    _glass(sheet, disc(37), BLUE_GLASS, -40, 44)
    opening = polygon(arc(16, 0, 360, 7))
    sheet.paint(stroke([(16, 0), (8, 13.9), (-3.5, 34)], 2).around(6), INK, 0.6)
    sheet.paint(opening, INK)
    _glint(sheet, 28)


def memory(sheet: Sheet) -> None:
    """A sun with a heart in it."""
    cast(sheet, star(12, 59, 40), GOLD, 4, 3, 0.08)
    cast(sheet, disc(41), BRASS, 5, 1.6, 0.14)
    _glass(sheet, disc(33), ("#e88c3c", "#ffd480", "#fff8dc"), -38, 30)
    half = curve((0, -13), (7, -22), (19, -23), (27, -11), (21, 6), (0, 26))
    cast(sheet, polygon(half).mirrored().at(0, 2, 0.8), CRIMSON, 8, 1.6, 0.14)
    sheet.paint(motifs.twinkle().at(-14, -12, 10), WHITE)


def long(sheet: Sheet) -> None:
    """A spyglass."""

    def laid(shape: Shape) -> Shape:
        return shape.at(-3, 3, turn=-42)

    cast(sheet, laid(box(-62, -9, -28, 9)), BRASS, 8, 3, 0.1)
    cast(sheet, laid(box(-67, -12, -58, 12, 3)), GOLD, 4, 2.6)
    cast(sheet, laid(box(-36, -15, 0, 15, 2)), GOLD, 12, 2.8)
    cast(sheet, laid(polygon([(-8, -19), (44, -25), (44, 25), (-8, 19)])), CRIMSON, 16, 2.8, -0.08)
    cast(sheet, laid(box(-13, -22, -3, 22, 3) + box(34, -28, 50, 28, 4)), BRASS, 5, 2.6, 0.14)
    cast(sheet, laid(oval(14, 28).at(50, 0)), GOLD, 4, 2.4)
    _glass(sheet, laid(oval(8.5, 21).at(51, 0)), BLUE_GLASS[1:], -50, 0)
    sheet.paint(motifs.twinkle().at(30, -39, 13), WHITE)


def mirror(sheet: Sheet) -> None:
    """A hand mirror."""

    def held(shape: Shape) -> Shape:
        return shape.at(11, -13, turn=36)

    cast(
        sheet,
        held(stroke(curve((0, 36), (0, 56), (0, 76)), 9, 11, 17) + disc(8.5, 0, 75)),
        AMETHYST,
        6,
        3,
        0.1,
    )
    beads = disc(7, 0, 36).around(14).stretched(0.88, 1.06)
    cast(sheet, held(beads + oval(33, 40) + box(-10, 40, 10, 49, 4)), SILVER, 5, 3, 0.04)
    glass = held(oval(25, 32))
    _glass(sheet, glass, ("#e4fcff", "#8cd0ec", "#7c78d0"), -44, 24)
    streaks = (box(-12, -50, -3, 50) + box(3, -50, 6.5, 50)).at(9, -15, turn=45)
    sheet.paint(sheet.mask(streaks) * sheet.grow(glass, -2), WHITE, 0.85)


def timer(sheet: Sheet) -> None:
    """An alarm clock."""
    bell = polygon(arc(19, 180, 360)) + disc(4, 0, -20)
    cast(sheet, stroke([(20, 36), (30, 46), (37, 55)], 10, 7).mirrored(), WALNUT, 4, 3, 0.2)
    cast(sheet, box(-3, -48, 3, -30) + box(-9, -54, 9, -46, 3), SILVER, 3, 2.6)
    cast(sheet, bell.at(30, -32, turn=36).mirrored(), GOLD, 9, 3)
    cast(sheet, disc(45, 0, 9), BRASS, 6, 3, 0.12)
    cast(sheet, disc(35, 0, 9), IVORY, 2, 1.6, 0.14)
    sheet.paint(polygon(np.r_[[(0, 0)], arc(33, -90, 30)]).at(0, 9), CRIMSON[3])
    sheet.paint(box(-1.5, -32, 1.5, -26).around(12).at(0, 9), INK)
    hands = stroke([(0, 0), (0, -12), (0, -25)], 6, 3) + stroke([(0, 0), (10, 6), (21, 12)], 6, 3) + disc(5.5)
    sheet.paint(hands.at(0, 9), INK)
    sheet.paint(ring(2, 1.6).at(0, 9), CREAM)


LENSES = (plain, memory, long, mirror, timer)
