"""Washing day."""

import math
from collections.abc import Sequence

from models.kit import (
    Model,
    Point,
    Point2,
    Shape,
    board,
    box,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    sheet,
    spline,
    symmetric,
    tube,
)

SHIRT = symmetric(
    [(0.22, -0.75), (0.2, -0.25), (0.33, -0.55), (0.43, -0.5), (0.27, 0), (0.08, 0), (0, -0.09)]
)
BLOOMERS = symmetric([(0, -0.3), (0.07, -0.62), (0.26, -0.62), (0.34, -0.35), (0.2, 0)])
SOCK = [(-0.06, 0), (-0.06, -0.4), (0.0, -0.46), (0.19, -0.46), (0.19, -0.36), (0.06, -0.31), (0.06, 0)]


def slack(x: float) -> float:
    """How far below its ends a line hangs, when it is strung between x = -4 and 4."""
    return 0.4 * ((x / 4) ** 2 - 1)


def pegged(thing: Shape, x: float, pegs: tuple[float, ...]) -> Shape:
    """Hangs a thing from such a line by its top edge."""
    clips = (tube([(at, -0.06, 0), (at, 0.06, 0)], [0.026, 0.014], "pine", 3) for at in pegs)
    return join(thing, clips).move(x).warp(lambda px, y, z: (px, y + slack(px), z))


def line(half_length: float) -> Shape:
    stops = [half_length * n / 6 for n in range(-6, 7)]
    return tube([(x, slack(x), 0) for x in stops], 0.012, "burlap", 3)


def _garment(outline: Sequence[Point2], colour: str) -> Shape:
    return extrude(outline, 0.025, colour, bevel=0).smooth(100).shade(0.2)


def _haunted_sheet() -> Shape:
    def cloth(u: float, v: float) -> Point:
        fold = math.sin(u * 16)
        return (u - 0.5) * 1.15, (v - 1) * (1 + 0.05 * fold), 0.06 * fold * (1 - v) ** 2

    eye = patch(circle(0.07, 7, height=0.1), "black", (0.17, -0.25, 0.016))
    face = eye.mirrored() + patch(circle(0.08, 7, height=0.11), "black", (0, -0.5, 0.03))
    return sheet(cloth, 10, 3, "white").shade(0.25) + face.mirrored("z")


@model()
def washing_line(m: Model) -> None:
    """Spans a room 10 m wide."""
    m.occlusion = 0
    m.add(
        line(4.85),
        pegged(_garment(SHIRT, "sky"), -3.6, (-0.2, 0.2)),
        pegged(_haunted_sheet(), -2.3, (-0.5, 0, 0.5)),
        pegged(_garment(SOCK, "red"), -1.25, (0,)),
        pegged(_garment(SOCK, "yellow"), -0.85, (0,)),
        pegged(_garment(BLOOMERS, "rose"), 0.1, (-0.16, 0.16)),
        pegged(_garment(SHIRT, "cream"), 1.15, (-0.2, 0.2)),
        pegged(_garment(SOCK, "leaf"), 1.95, (0,)),
        pegged(_garment(BLOOMERS, "lavender"), 2.8, (-0.16, 0.16)),
        pegged(_garment(SHIRT, "red"), 3.8, (-0.2, 0.2)),
    )


@model()
def mangle(m: Model) -> None:
    leg = tube([(0.55, 0, 0.38), (0.55, 0.3, 0.2), (0.55, 0.7, 0.1), (0.55, 1.55, 0.09)], 0.05, "red", 5)
    roller = lathe([(0.13, -0.5), (0.13, 0.5)], "pine", segments=10).rotate(z=90)
    spoke = tube([(0, 0, 0), (0.08, 0.2, 0), (0, 0.4, 0)], 0.022, "gold", 4)
    wheel = join(
        tube(in_space(circle(0.42, 14)), 0.04, "gold", 5, closed=True),
        spoke.ring(5, "z"),
        tube([(0, 0, -0.16), (0, 0, 0.05)], 0.06, "brass"),
        tube([(0.3, 0.3, 0), (0.3, 0.3, 0.22)], [0.025, 0.045], "oak", 5),
    )
    fall = spline([(0.3, 0.52), (0.75, 0.44), (1.08, 0.28), (1.15, 0), (1.05, -0.25), (0.7, -0.3)], 2)

    def cloth(u: float, v: float) -> Point:
        y, z = fall[round(v * (len(fall) - 1))]
        return (u - 0.5) * 0.8, y, z + 0.08 * math.sin(u * 14) * (1.15 - y)

    eye = patch(circle(0.05, 6, height=0.07), "black").rotate(x=-25).move(0.13, 0.92, 0.41)
    m.add(
        leg.mirrored().mirrored("z"),
        roller.move(y=1.01).row(2, (0, 0.28, 0)),
        extrude(symmetric([(0.66, 1.5), (0.64, 1.62), (0.3, 1.68), (0, 1.78)]), 0.26, "red", bevel=0.02),
        tube([(0, 1.75, 0), (0, 1.95, 0)], 0.03, "brass", 5),
        tube([(-0.2, 1.95, 0), (0.2, 1.95, 0)], [0.04, 0.02, 0.04], "brass", 5),
        board((-0.58, 0.66, -0.14), (0.58, 0.74, 0.14), "oak", 0),
        wheel.rotate(y=90).move(0.7, 1.15, 0),
        sheet(cloth, 6, len(fall) - 1, "white").shade(0.2),
        eye.mirrored(),
        board((-0.5, 0.7, -0.45), (0.5, 0.73, -0.1), "oak", 0),
    )
    m.collider((0.08, 0.8, 0.05), (1.4, 1.6, 0.9))


@model()
def wash_tub(m: Model) -> None:
    staves = [(0.48, 0), (0.62, 0.62), (0.55, 0.62), (0.53, 0.48)]
    hoops = (
        lathe([(0.495 + y * 0.226, y), (0.51 + y * 0.226, y + 0.06)], "iron", segments=12)
        for y in (0.1, 0.42)
    )
    rib = tube([(-0.17, 0.35, 0.03), (0.17, 0.35, 0.03)], 0.025, "silver", 3)
    washboard = box((0.44, 0.9, 0.05), "pine", (0, 0.45, 0), 0) + rib.row(7, (0, 0.065, 0))
    suds = [
        (0.22, 0.15, 0.2),
        (-0.05, 0.3, 0.16),
        (0.36, -0.12, 0.15),
        (-0.3, 0.15, 0.13),
        (0.26, 0.47, 0.12),
    ]
    bubbles = [(0.2, 1.0, 0.2, 0.08), (-0.05, 1.3, 0.1, 0.06), (0.3, 1.6, 0, 0.095)]
    m.add(
        lathe(staves, "oak", segments=12).smooth(20),
        *hoops,
        patch(circle(0.54, 12), "ghost_blue").rotate(x=-90).move(y=0.53).material("glowing_palette"),
        washboard.rotate(x=-24, y=15).move(-0.08, 0.35, -0.25),
        *(ellipsoid(radius, "white", (x, 0.6, z), 7).shade(0.35) for x, z, radius in suds),
        *(ellipsoid(radius, "glass", (x, y, z), 7).shade(0.35) for x, y, z, radius in bubbles),
    )
    m.collider((0, 0.35, 0), (1.1, 0.7, 1.1))
