"""A tall arched window and its curtains."""

import math

from models.kit import (
    Point,
    Point2,
    Shape,
    arc,
    arch,
    board,
    decal,
    ellipsoid,
    in_space,
    join,
    lathe,
    sheet,
    spline,
    sweep,
    torus,
    tube,
)

from .carving import relief, rosette
from .styles import DADO, Style

HALF_WIDTH = 0.56
TOP = 3.3
SPRING = TOP - HALF_WIDTH
ARCH_STEPS = 10
PANE = 0.04
POLE = (3.5, 0.3)
TIE = 1.62
# The curtain's inner edge, outer edge and height, from its hem to the pole.
DRAPE = spline(
    [
        (0.56, 0.85, 0.62),
        (0.62, 0.84, 1.2),
        (0.7, 0.82, TIE),
        (0.57, 0.84, 2.0),
        (0.42, 0.85, 2.7),
        (0.33, 0.85, 3.5),
    ],
    steps=2,
)


def opening_edge() -> list[Point2]:
    """The right half of the hole in the wall, from the sill to the crown."""
    return [(0, DADO), (HALF_WIDTH, DADO), *arc(HALF_WIDTH, 0, 90, ARCH_STEPS // 2, (0, SPRING))]


def pane_outline() -> list[Point2]:
    return [(x, y + DADO) for x, y in arch(2 * HALF_WIDTH, TOP - DADO, steps=ARCH_STEPS)]


def window(style: Style) -> Shape:
    outline = pane_outline()
    casing = [
        (-0.11, 0.15),
        (-0.1, 0.215),
        (-0.05, 0.225),
        (0, 0.19),
        (0.01, 0.1),
        (0.04, 0.09),
        (0.04, PANE),
    ]
    return join(
        decal(outline, "night", (0, 0, PANE)),
        relief(outline, casing, style.frame, filled=False),
        glazing_bars(style.edging),
        board((-0.66, DADO - 0.04, 0.02), (0.66, DADO + 0.05, 0.33), style.edging, bevel=0.025).shade(0.12),
        _curtain(style.curtain).mirrored(),
        _valance(style.curtain),
        _pole(style.ornament),
    )


def glazing_bars(colour: str) -> Shape:
    """A mullion that forks into two lancets, crossed by bars that are not quite level."""

    def bar(path: list[Point2], width: float) -> Shape:
        return sweep(in_space(path, PANE), [(-width, 0), (width, 0), (0, 0.055)], colour).flat()

    fork = bar(arc(0.66, 180, 130, 4, (0.66, SPRING - 0.03)), 0.024)
    levels = ((1.65, 0.014), (2.18, -0.016), (SPRING - 0.03, 0.008))
    return join(
        bar([(0, DADO), (0, SPRING)], 0.032),
        fork.mirrored(),
        (bar([(-HALF_WIDTH, y - tilt), (HALF_WIDTH, y + tilt)], 0.022) for y, tilt in levels),
    )


def _curtain(colour: str) -> Shape:
    rows, folds = len(DRAPE) - 1, 3

    def cloth(u: float, v: float) -> Point:
        inner, outer, y = DRAPE[round(v * rows)]
        ripple = math.cos(u * folds * math.tau)
        depth = 0.3 - ripple * min((outer - inner) * 0.22, 0.055)
        # The outer edge returns to the wall, so that the curtain looks full from the side.
        return inner + (outer - inner) * u, y + 0.12 * (1 - u) * (v == 0), 0.19 if u == 1 else depth

    def edging(u: float, v: float) -> Point:
        x, y, z = cloth(0, v)
        return x - 0.028 * (1 - u), y, z - 0.015 * (1 - u)

    cord = torus(0.08, 0.02, "gold", segments=8, sides=4).rotate(z=22).move(0.76, TIE, 0.275)
    return join(
        sheet(cloth, folds * 4, rows, colour, two_sided=False),
        sheet(edging, 1, rows, "gold", two_sided=False),
        cord,
        _tassel().move(0.76, TIE, 0.37),
    )


def _tassel() -> Shape:
    return lathe(
        [(0.04, -0.24), (0.018, -0.14), (0.034, -0.11), (0.008, -0.07), (0.008, 0)], "gold", segments=6
    )


def _valance(colour: str) -> Shape:
    """Two swags, which part in the middle to show the crown of the arch."""
    height, depth = POLE

    def swag(u: float, v: float) -> Point:
        sag = math.sin(math.pi * u)
        fold = 0.022 * math.cos(v * 3 * math.tau)
        return (
            0.86 * u,
            height + 0.03 - 0.04 * sag - (1 - v) * (0.1 + 0.2 * sag),
            depth + 0.065 + (0.04 + fold) * sag,
        )

    fringe = tube([swag(step / 6, 0) for step in range(7)], 0.016, "gold", sides=3)
    return (sheet(swag, 6, 6, colour, two_sided=False) + fringe).mirrored()


def _pole(colour: str) -> Shape:
    height, depth = POLE
    rod = tube([(-0.88, height + 0.03, depth), (0.88, height + 0.03, depth)], 0.03, colour)
    knob = ellipsoid(0.06, colour, (0.88, height + 0.02, depth + 0.02), segments=6)
    return rod + knob.mirrored() + rosette(0.09, "gold").move(y=height - 0.01, z=depth + 0.06)
