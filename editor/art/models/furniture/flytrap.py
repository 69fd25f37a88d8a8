"""A potted flytrap that has outgrown flies."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    circle,
    cylinder,
    ellipsoid,
    in_space,
    join,
    lathe,
    model,
    patch,
    sheet,
    spiral,
    torus,
    tube,
)

HINGE = (0.02, 1.4, -0.16)
# The head is modelled one unit in radius.
HEAD_SCALE = 0.3


def _jaw(segments: int, teeth: int, stagger: float = 0) -> Shape:
    """The upper half of a head, hinged at the origin and biting towards +Z."""
    dome = lathe([(1, 0), (0.97, 0.28), (0.76, 0.6), (0.42, 0.8), (0, 0.86)], "leaf", segments=segments)
    palate = cylinder(0.95, 0.02, "velvet_red", (0, -0.025, 0), segments=segments).shade(0.3)
    throat = patch(circle(0.5, 8, (0, -0.4), height=0.42), "mouth", (0, 0, 0.035)).rotate(x=90)
    lip = torus(0.98, 0.11, "tongue", segments=segments, sides=5 if teeth > 5 else 3)
    fang = (
        cylinder(0.12, 0.4, "white", top=0, segments=4)
        .smooth(100)
        .flipped("y")
        .rotate(x=-12)
        .move(0, -0.04, 0.93)
    )
    spread = 200 - stagger
    return (
        join(dome, palate, throat, lip, fang.ring(teeth, arc=spread).rotate(y=-spread / 2).shade(0.4))
        .scale(1, 1, 1.15)
        .move(z=0.95)
    )


def _spots() -> Shape:
    spot = ellipsoid((0.15, 0.05, 0.15), "lime", segments=6)
    places = (
        (0, 48, 0.87),
        (55, 58, 0.91),
        (-55, 55, 0.9),
        (110, 42, 0.87),
        (-115, 48, 0.88),
        (30, 14, 0.84),
    )
    return (
        join(spot.move(y=height + 0.04).rotate(tilt, turn) for turn, tilt, height in places)
        .scale(1, 1, 1.15)
        .move(z=0.95)
        .shade(0.2)
    )


def _leaf(length: float, colour: str) -> Shape:
    def surface(u: float, v: float) -> Point:
        across = (u - 0.5) * 0.5 * math.sin(math.pi * v**1.3) * (1 + 0.14 * math.cos(v * 6 * math.pi))
        return across * length, (1.5 * v - 1.35 * v * v + abs(across) * 0.5) * length, v * length

    midrib = tube([surface(0.5, n / 6) for n in range(7)], [0.018, 0.004], "lime", sides=3)
    return sheet(surface, 2, 6, colour).shade(0.15) + midrib


def _bud(x: float, y: float, turn: float) -> Shape:
    stalk = tube(
        [(x * 0.15, 0.5, 0), (x * 0.45, y * 0.72, 0.08), (x * 0.95, y * 0.85, -0.03), (x, y, 0)],
        [0.035, 0.02],
        "dark_leaf",
        5,
        smooth=2,
    )
    head = _jaw(7, 4).rotate(x=-35) + _jaw(7, 3, 60).flipped("y").rotate(x=12)
    return stalk + head.scale(0.085).rotate(y=turn).move(x, y, 0)


def _pot() -> Shape:
    clay = lathe(
        [(0.25, 0), (0.35, 0.4), (0.4, 0.41), (0.41, 0.52), (0.36, 0.53), (0.34, 0.46)],
        "terracotta",
        segments=14,
    )
    zigzag = (
        patch([(-0.06, 0), (0, -0.14), (0.06, 0)], "cream")
        .rotate(x=14)
        .move(0, 0.37, 0.338)
        .ring(14)
        .rotate(y=180 / 14)
    )
    bone = (
        tube([(0, 0, 0), (0, 0.2, 0)], 0.018, "cream", 5)
        + ellipsoid(0.028, "cream", (0.02, 0.21, 0), 6).mirrored()
    )
    return join(
        clay,
        zigzag,
        ellipsoid((0.35, 0.05, 0.35), "soil", (0, 0.47, 0), 8),
        bone.rotate(25, 0, -20).move(0.1, 0.48, 0.24).shade(0.3),
    )


@model()
def flytrap(m: Model) -> None:
    stalk = tube(
        [(0, 0.46, 0), (-0.1, 0.75, 0.06), (0.08, 1.0, -0.14), (0.04, 1.25, -0.28), HINGE],
        [0.1, 0.07, 0.065, 0.09],
        "dark_leaf",
        sides=7,
        smooth=3,
    )
    leaves = join(
        _leaf(0.55 + 0.08 * (n % 2), ("leaf", "dark_leaf")[n % 2]).rotate(y=n * 72 + 40) for n in range(5)
    )
    frill = (
        cylinder(0.07, 0.2, "orange", (0, 0.17, 0), top=0, segments=4)
        .scale(1, 1, 0.3)
        .ring(9, "z")
        .at(HINGE)
        .move(z=0.04)
    )
    tendril = tube(
        in_space([(-0.1, 0.5), *spiral(0.13, 0.02, 0, 480, 11, at=(-0.3, 1.14))], -0.14),
        [0.025, 0.008],
        "lime",
        sides=4,
    )
    m.add(_pot(), stalk, leaves.move(y=0.48), frill.shade(0.2), tendril)
    tongue = (
        tube(
            [(0, 0.02, 0.2), (0, 0.14, 0.9), (0.1, 0.14, 1.5), (0.15, 0.22, 1.8)],
            [0.2, 0.34, 0.28, 0.06],
            "tongue",
        )
        .scale(1, 0.5, 1)
        .move(y=0.06)
        .shade(0.2)
    )
    upper, lower = (_jaw(14, 8) + _spots()).rotate(x=-6), (_jaw(14, 7, 28).flipped("y") + tongue).rotate(x=8)
    m.part("UpperJaw", HINGE, upper.scale(HEAD_SCALE).at(HINGE)).opens(rotation=(-42, 0, 0))
    m.part("LowerJaw", HINGE, lower.scale(HEAD_SCALE).at(HINGE)).opens(rotation=(26, 0, 0))
    m.part("Buds", (0, 0.5, 0), _bud(0.42, 1.08, 25), _bud(-0.44, 0.92, -30)).wobbles(rotation=(0, 0, 12))
    m.collider((0, 0.8, 0.03), (0.8, 1.6, 0.86))
    m.emerge = (0, 1.45, 0.4)
