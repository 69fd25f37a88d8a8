"""Small things that stand or lie in the runner's way. Each faces +Z, where the camera is."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    box,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    sheet,
    spline,
    symmetric,
    tube,
)

from .gems import faceted
from .regalia import CROWN
from .stonework import rock, stone

POOL_HALF_LENGTH = 0.8
SHIELD = symmetric([*spline([(0, -0.55), (0.3, -0.32), (0.44, 0.02), (0.46, 0.4)], 2), (0, 0.52)])


def gold_piece(segments: int = 14) -> Shape:
    """One metre across, about the origin, with a crown on each face."""
    half = [(0.5, 0.05), (0.47, 0.085), (0.41, 0.085), (0.38, 0.04)]
    blank = lathe([*((r, -y) for r, y in reversed(half)), *half], "gold", segments=segments).smooth(30)
    stamp = extrude(CROWN, 0.3, "yellow", bevel=0.03).scale(0.52).shade(0.35)
    return blank.rotate(x=90).shade(0.1) + stamp


@model()
def coin(m: Model) -> None:
    """Centred on the origin, about which it spins."""
    m.occlusion = 0.6
    m.add(gold_piece().scale(0.7))


@model()
def prism(m: Model) -> None:
    """It shows the camera its triangular end."""
    m.occlusion = 0.3
    corners = [(-0.5, 0), (0.5, 0), (0, 0.86)]
    glass = extrude(corners, 0.55, "glass", bevel=0.07).shade(0.35)
    core = patch(corners, "china").scale(0.45).move(0, 0.16, 0.28).shade(0.4)
    claw = tube(
        [(0, -0.08, 0), (0.46, -0.06, 0), (0.52, 0.06, 0), (0.42, 0.2, 0)], [0.06, 0.06, 0.03], "brass", 4
    )
    foot = lathe([(0.42, 0), (0.42, 0.07), (0.16, 0.14), (0.1, 0.24), (0.2, 0.33)], "brass", segments=8)
    m.add(foot, join(faceted(glass), core.mirrored("z"), claw.mirrored()).rotate(x=-14).move(y=0.33))


@model()
def divider(m: Model) -> None:
    """Centred on the origin, to be repeated every metre along Z."""
    m.occlusion = 0.5
    m.add(
        stone((0.6, 0.3, 1.0), "dark_stone", (0, 0, 0), 1, 0),
        *(stone((0.5, 0.28, 0.5), "stone", (0, 0.28, z), n, 1) for n, z in enumerate((-0.25, 0.25))),
        stone((0.48, 0.28, 1.0), "stone", (0, 0.54, 0), 4, 0),
        stone((0.6, 0.2, 1.0), "marble", (0, 0.8, 0), 5, 0).shade(-0.25),
    )


@model()
def signpost(m: Model) -> None:
    """The shield is at -X and the coin at +X."""
    m.occlusion = 0.5
    arrow = [(0, -0.24), (0.85, -0.24), (0.85, -0.36), (1.25, 0), (0.85, 0.36), (0.85, 0.24), (0, 0.24)]
    arm = extrude(arrow, 0.1, "driftwood", bevel=0.025) + ellipsoid(0.04, "iron", (0.12, 0, 0.05), 5)
    cross = box((0.14, 0.72, 0.05), "china", (0, 0, 0.1), 0) + box(
        (0.62, 0.14, 0.08), "china", (0, 0.1, 0.1), 0
    )
    shield = join(
        extrude(SHIELD, 0.14, "silver", bevel=0.04), patch(SHIELD, "iron").scale(0.8).move(z=0.08), cross
    )
    left = arm.flipped() + shield.scale(0.7).move(-0.6, 0, 0.1).shade(0.15)
    right = arm + gold_piece().scale(0.66).move(0.6, 0, 0.1)
    m.add(
        rock((0.8, 0.3, 0.7), "stone", (0, 0, 0)),
        box((0.2, 1.84, 0.2), "burlap", (0, 0.92, -0.1), 0.03).shade(-0.15),
        cylinder(0.18, 0.18, "iron", (0, 1.82, -0.1), 0, 4).shade(0.3),
        (left.rotate(z=-5) + right.rotate(z=5)).rotate(x=-30).move(0, 1.4, 0.14),
    )


def _wave(x: float, phase: float) -> float:
    """The same at both ends of the pool, so that several may also be laid side by side."""
    return math.sin(x * math.tau * 2 + phase) + 0.5 * math.sin(x * math.tau * 3 - phase * 2)


def _band(middle: float, half: float, height: float, colour: str, phase: float) -> Shape:
    def point(u: float, v: float) -> Point:
        edge = (1 - 2 * v) * half * (1 + 0.3 * _wave(u, phase + 2))
        return u - 0.5, height, middle + edge + 0.024 * _wave(u, phase)

    return sheet(point, 24, 1, colour, two_sided=False)


@model()
def pool(m: Model) -> None:
    """Its ripples run along X, so that stretching does not spoil them."""
    m.occlusion = 0
    shore = POOL_HALF_LENGTH - 0.1

    def water(far: float, near: float) -> Shape:
        return sheet(lambda u, v: (u - 0.5, 0.03, near + (far - near) * v), 1, 1, "sky", two_sided=False)

    shallows = water(0.4, shore).mirrored("z").shade(0.2)
    ripples = [_band(z, 0.022, 0.042, "china", z * 9) for z in (-0.4, -0.13, 0.14, 0.4)]
    foam = [_band(z, 0.06, 0.052, "white", z * 3).shade(0.3) for z in (-shore, shore)]
    m.add(water(-0.4, 0.4), shallows, join(ripples, foam))
