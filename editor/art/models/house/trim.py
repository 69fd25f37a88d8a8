"""The bands that run round a room. They meet the module's edges at fixed heights, so modules tile."""

import random
from itertools import pairwise

from models.kit import Point2, Shape, extrude, join, symmetric

from .carving import block, lozenge, moulding, raised_panel, rectangle, skin
from .styles import DADO, HEIGHT, PAPER, WAINSCOT, Style

SKIRTING = [(0.235, 0), (0.235, 0.15), (0.21, 0.18), (0.215, 0.21), (WAINSCOT, 0.24)]
DADO_RAIL = [
    (WAINSCOT, 0.97),
    (0.205, 1.0),
    (0.21, 1.035),
    (0.24, 1.055),
    (0.24, 1.085),
    (0.22, DADO),
    (PAPER, DADO),
]
PICTURE_RAIL = [(PAPER, 3.46), (0.185, 3.48), (0.19, 3.52), (0.165, 3.54)]
COVE = [
    (0.165, 3.71),
    (0.2, 3.73),
    (0.2, 3.82),
    (0.28, 3.83),
    (0.29, 3.87),
    (0.32, 3.92),
    (0.38, 3.95),
    (0.38, HEIGHT),
]
STONE_COPING = [(PAPER, 0.96), (0.21, 0.97), (0.25, 1.01), (0.25, 1.07), (0.22, DADO), (PAPER, DADO)]
STONE_LEDGE = [(PAPER, 3.76), (0.33, 3.76), (0.36, 3.8), (0.36, HEIGHT)]
# The heights of each course of the stone plinth, and where its joints fall.
COURSES = [
    (0.0, 0.36, (-1, -0.28, 0.3, 1)),
    (0.36, 0.68, (-1.3, -0.66, 0.02, 0.68, 1.3)),
    (0.68, 0.98, (-1, -0.36, 0.4, 1)),
]


def lower_trim(style: Style) -> Shape:
    """Everything below the dado, across a whole module."""
    return rails(style, -1, 1) + (_plinth_stones(style) if style.masonry else _panels(style))


def rails(style: Style, left: float, right: float) -> Shape:
    """The horizontal runs below the dado, which are all that fits beside a door."""
    if style.masonry:
        mortar = moulding([(0.165, 0), (0.165, 0.98)], left, right, style.edging).shade(-0.2)
        return mortar + moulding(STONE_COPING, left, right, style.frame).shade(0.1)
    return join(
        moulding(SKIRTING, left, right, style.edging),
        moulding([(WAINSCOT, 0.24), (WAINSCOT, 0.97)], left, right, style.frame).shade(-0.08),
        moulding(DADO_RAIL, left, right, style.edging).shade(0.12),
    )


def upper_trim(style: Style) -> Shape:
    if style.masonry:
        return moulding(STONE_LEDGE, -1, 1, style.edging) + _corbel(style.frame).move(-2 / 3).row(
            3, (2 / 3, 0, 0)
        )
    return join(
        moulding(PICTURE_RAIL, -1, 1, style.ornament),
        moulding([(0.165, 3.54), (0.165, 3.71)], -1, 1, style.edging).shade(-0.12),
        lozenge(0.26, 0.11, style.ornament).move(-0.8, 3.625, 0.165).row(5, (0.4, 0, 0)),
        moulding(COVE, -1, 1, style.frame),
        _dentil(style.field).move(-0.9).row(10, (0.2, 0, 0)).shade(0.2),
    )


def panel_outline(width: float, foot: float, top: float) -> list[Point2]:
    """A panel with a peaked head."""
    half = width / 2
    return symmetric([(half, foot), (half, top - 0.11), (half * 0.55, top - 0.085), (0, top)])


def _panels(style: Style) -> Shape:
    panel = raised_panel(panel_outline(0.54, 0.3, 0.93), WAINSCOT, style.field, style.ornament)
    return join(
        panel.rotate(z=tilt, about=panel.centre).move(x)
        for x, tilt in ((-2 / 3, 1.0), (0, -1.2), (2 / 3, 0.4))
    )


def _plinth_stones(style: Style) -> Shape:
    chance = random.Random(3)
    stones = []
    for foot, top, joints in COURSES:
        for left, right in pairwise(joints):
            corners = rectangle(left + 0.012, foot + 0.012, right - 0.012, top - 0.012)
            stones.append(
                _half_stone(corners, style) if max(-left, right) > 1 else _stone(corners, style, chance)
            )
    return join(stones)


def _stone(corners: list[Point2], style: Style, chance: random.Random) -> Shape:
    hewn = [(x + chance.uniform(-0.012, 0.012), y + chance.uniform(-0.018, 0.018)) for x, y in corners]
    stone = block(hewn, PAPER, chance.uniform(0.21, 0.24), style.field, bevel=0.035)
    return stone.shade(chance.uniform(-0.16, 0.1))


def _half_stone(corners: list[Point2], style: Style) -> Shape:
    """Cut off square at the module's edge, where the next module completes it."""
    stone = block(corners, PAPER, 0.225, style.field, bevel=0.035)
    return stone.warp(lambda x, y, z: (min(max(x, -1), 1), y, z)).flat()


def _dentil(colour: str) -> Shape:
    """A tooth under the cornice, with only the faces that show from below."""
    plan = [(-0.05, 0.2), (-0.05, 0.265), (0.05, 0.265), (0.05, 0.2)]
    root = [(x, 3.735, 0.2) for x, _ in plan]
    return skin([root, *([(x, y, z) for x, z in plan] for y in (3.745, 3.83))], colour).flat()


def _corbel(colour: str) -> Shape:
    side = [(PAPER, 3.42), (0.22, 3.46), (0.24, 3.58), (0.32, 3.64), (0.335, 3.77), (PAPER, 3.77)]
    return extrude(side, 0.2, colour, bevel=0.02).rotate(y=-90)
