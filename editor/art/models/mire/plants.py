"""Reeds, moss and roots, in duller greens than a goblin's."""

import math
import random

from models.courtyard.runes import laid
from models.kit import Model, Point, Point2, Shape, arc, circle, join, loft, model, patch, sheet
from models.reef.hollow import sleeve, turned


def tuft(height: float, count: int, colour: str, seed: int) -> Shape:
    """Blades that arch outwards, which turns their faces up to the camera."""
    uniform = random.Random(seed).uniform

    def blade(reach: float, tall: float) -> Shape:
        def surface(u: float, v: float) -> Point:
            return (u - 0.5) * (0.08 + 0.26 * v) * (1 - v), tall * v * (1.6 - 0.7 * v), -0.04 - reach * v

        return sheet(surface, 1, 2, colour, two_sided=False)

    return join(
        blade(height * uniform(0.35, 0.85), height * uniform(0.65, 1.1))
        .rotate(y=360 * n / count + uniform(-20, 20))
        .shade(uniform(-0.1, 0.1))
        for n in range(count)
    )


def blot(radius: float, seed: int, steps: int = 16) -> list[Point2]:
    """A soft, uneven outline."""

    def swell(turn: float) -> float:
        return (
            0.85
            + 0.14 * math.sin(2 * turn + seed)
            + 0.15 * math.sin(3 * turn + seed * 2.3)
            + 0.06 * math.sin(5 * turn + seed)
        )

    return [(x * k, y * k) for x, y in circle(radius, steps) for k in [swell(math.atan2(y, x))]]


def moss(radius: float, seed: int) -> Shape:
    edge = blot(radius, seed)
    rings = [[(x * k, y, z * k) for x, z in edge] for k, y in ((1, -0.03), (0.85, 0.04), (0, 0.06))]
    mat = loft(rings, "dark_leaf", caps=False).smooth().shade(-0.4)
    cushion = turned([(radius * 0.26, 0.02), (0, 0.11)], "dark_leaf", 6).shade(-0.25)
    crumbs = (
        cushion.scale(k, 1, k).move(radius * out, -0.02 * n, 0).rotate(y=n * 125)
        for n, (k, out) in enumerate(((1.2, 0.3), (0.8, 0.75), (0.6, 1.0)))
    )
    return join(mat, crumbs).rotate(y=seed * 47)


def bulrush(height: float, seed: int) -> Shape:
    stem = turned([(0.025, 0), (0.018, height)], "wicker", 3).shade(-0.3)
    head = turned([(0, -0.04), (0.065, 0), (0.06, 0.22), (0, 0.3)], "leather", 4).move(y=height - 0.1)
    return (stem + head).rotate(z=10 + seed * 7 % 14, y=seed * 131)


def reed_clump(height: float, seed: int) -> Shape:
    return join(
        tuft(height, 7, "lime", seed).shade(-0.42),
        bulrush(height * 1.15, seed),
        bulrush(height * 0.85, seed + 1),
    )


def lily(radius: float, seed: int) -> Shape:
    return laid(patch([(0, 0), *arc(radius, 22, 338, 6)], "dark_leaf"), 0).rotate(y=seed * 83)


def hanging_moss(length: float) -> Shape:
    """Hangs from the origin, blown a little along X so that it shows from above."""
    path = [(0, 0.04, 0), (0.14 * length, -0.3 * length, 0), (0.2 * length, -length, 0)]
    return sleeve(path, [0.05, 0.1, 0], "verdigris", 3).shade(0.3)


@model()
def reeds(m: Model) -> None:
    m.occlusion = 0
    m.add(
        reed_clump(0.9, 1),
        reed_clump(0.7, 4).move(0.85, 0, 0.4),
        tuft(0.6, 6, "lime", 3).shade(-0.32).move(-0.65, 0, 0.55),
        tuft(0.5, 6, "lime", 8).shade(-0.55).move(0.3, 0, -0.75),
        tuft(0.4, 5, "dark_leaf", 9).move(-0.9, 0, -0.4),
    )


@model()
def sedge(m: Model) -> None:
    """Cheap cover for the ground between the landmarks."""
    m.occlusion = 0
    places = ((0, 0, 0.5), (0.6, 0.35, 0.36), (-1.2, 0.7, 0.42), (1.3, -0.8, 0.4), (-0.5, -1.2, 0.32))
    for n, (x, z, height) in enumerate(places):
        colour, shade = ("lime", -0.55) if n % 2 else ("dark_leaf", -0.05)
        m.add(tuft(height, 6, colour, n).shade(shade).move(x, 0, z))


@model()
def dead_willow(m: Model) -> None:
    """Too thin in the trunk to be taken for an obstacle."""
    m.occlusion = 0
    trunk = [(0, 0, 0), (0.04, 0.2, 0), (0.16, 0.6, 0), (-0.06, 1.15, 0.05), (0.05, 1.65, 0)]
    m.add(sleeve(trunk, [0.24, 0.12, 0.1, 0.1, 0.09], "driftwood", 5), moss(0.55, 5).move(y=0.03))
    for n in range(6):
        path = [(0, 0, 0), (0.3, 0.45, 0.1), (0.65, 0.6, -0.05), (0.95, 0.52, 0.1), (1.2, 0.25, 0)]
        strands = (
            hanging_moss(1.15 - 0.12 * k).rotate(y=70 - 70 * k).at(point) for k, point in enumerate(path[2:])
        )
        bough = join(sleeve(path, [0.09, 0.07, 0.05, 0.02], "driftwood", 3).shade(-0.15), strands)
        m.add(bough.scale(1 - 0.07 * n).rotate(y=137 * n + 20).move(0.03, 1.55 - 0.04 * n, 0).shade(-0.12))
