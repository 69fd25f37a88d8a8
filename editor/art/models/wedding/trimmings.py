"""Roses, ribbons and bows, which the wedding's things share with the garden."""

import math
import random
from collections.abc import Sequence

import numpy as np

from models.house.foliage import leaves
from models.kit import Point, Point2, Shape, ellipsoid, extrude, join, lathe, spline, symmetric, tube

PINK = "ghost_pink"
BLOOMS = (PINK, "white", "rose", "eye_white", PINK, "white")
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def heart_outline(size: float) -> list[Point2]:
    half = [(0, -0.5), (0.3, -0.22), (0.5, 0.08), (0.49, 0.3), (0.35, 0.45), (0.15, 0.44), (0, 0.26)]
    return symmetric([(x * size, y * size) for x, y in half])


def heart(size: float, colour: str) -> Shape:
    """Centred on the origin, facing +Z."""
    return extrude(heart_outline(size), size * 0.24, colour, bevel=size * 0.08).shade(0.15)


def rose(radius: float, colour: str) -> Shape:
    """Opens towards +Y."""
    outer = lathe([(0, -0.35), (1.05, 0.2), (0, 0.15)], colour, segments=10, flutes=0.16).shade(0.3)
    inner = lathe([(0.6, 0.1), (0.72, 0.52), (0, 0.3)], colour, segments=5).rotate(y=36).shade(0.2)
    bud = lathe(
        [(0.36, 0.35), (0.32, 0.74), (0, 0.62)], "yellow" if colour == "white" else "rose", segments=5
    )
    return join(outer, inner, bud.shade(0.1)).smooth(60).scale(radius)


def posy(radii: Point, count: int, size: float, colours: Sequence[str] = BLOOMS) -> Shape:
    """A ball of leaves round the origin, with roses over all but its underside."""
    ball = ellipsoid(radii, "leaf", segments=7).shade(-0.15)
    roses = []
    for n in range(count):
        y = 1 - 1.35 * (n + 0.3) / count
        reach = math.sqrt(1 - y * y)
        way = np.array([reach * math.sin(n * GOLDEN_ANGLE), y, reach * math.cos(n * GOLDEN_ANGLE)])
        roses.append(rose(size, colours[n % len(colours)]).aim(way.tolist()).at((way * radii).tolist()))
    return join(ball, join(leaves(ball, count * 2, size * 2.4, count)).shade(0.3), roses)


def festoon(
    path: Sequence[Point], girth: float, count: int, seed: int = 0, colours: Sequence[str] = BLOOMS
) -> Shape:
    """A rope of leaves, with roses on its +Z side."""
    chance = random.Random(seed)
    rope = tube(path, girth, "leaf", 5).shade(-0.15)
    points = np.array(path, dtype=float)
    travelled = np.concatenate([[0], np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()])
    roses = []
    for n in range(count):
        distance = (n + 0.5) / count * travelled[-1]
        spot, ahead = (
            np.array([np.interp(distance + step, travelled, axis) for axis in points.T]) for step in (0, 0.01)
        )
        side = np.cross(ahead - spot, (0, 0, 1))
        way = side / np.linalg.norm(side) * chance.uniform(0.2, 0.7) * (-1) ** n + (0, 0, 0.85)
        flower = rose(girth * chance.uniform(1.0, 1.35), colours[(n + seed) % len(colours)])
        roses.append(flower.aim(way.tolist()).at((spot + way * girth * 0.9).tolist()))
    return join(rope, join(leaves(rope, count * 4, girth * 2.4, seed)).shade(0.3), roses)


def sag(start: Point, end: Point, drop: float, steps: int = 8) -> list[Point]:
    """The path of something slack that is tied at both ends."""
    line = np.linspace(start, end, steps + 1)
    line[:, 1] -= drop * (1 - np.linspace(-1, 1, steps + 1) ** 2)
    return list(line.tolist())


def bow(width: float, colour: str = PINK, tails: float = 0.8) -> Shape:
    """Knotted at the origin and facing +Z. `tails` is their length as a fraction of the width."""
    wing = spline([(0.02, 0), (0.3, -0.11), (0.49, -0.02), (0.44, 0.25), (0.24, 0.19)], 2, closed=True)
    loop = extrude(wing, 0.12, colour, bevel=0.04).smooth(70)
    hollow = ellipsoid((0.12, 0.04, 0.02), colour, segments=5).rotate(z=16).move(0.22, 0.04, 0.055)
    half = loop + hollow.shade(-0.45)
    if tails:
        ribbon = [(0, 0), (0.1, -tails), (0.19, 0.1 - tails), (0.32, 0.06 - tails), (0.09, 0)]
        half += extrude(ribbon, 0.03, colour, bevel=0).shade(-0.05)
    return (half.mirrored() + ellipsoid((0.09, 0.1, 0.1), colour, segments=6)).scale(width).shade(0.15)
