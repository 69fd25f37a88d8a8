"""Reeds, moss and roots, in duller greens than a goblin's."""

import random

from models.courtyard.runes import laid
from models.kit import Model, Point, Shape, arc, join, model, patch, sheet
from models.reef.hollow import sleeve, turned


def tuft(height: float, count: int, colour: str, seed: int) -> Shape:
    """Blades that arch outwards, which turns their faces up to the camera."""
    uniform = random.Random(seed).uniform

    def blade(reach: float, tall: float) -> Shape:
        def surface(u: float, v: float) -> Point:
            return (u - 0.5) * (0.07 + 0.3 * v) * (1 - v), tall * v * (1.6 - 0.7 * v), -0.04 - reach * v

        return sheet(surface, 1, 2, colour, two_sided=False)

    return join(
        blade(height * uniform(0.6, 1), height * uniform(0.5, 1))
        .rotate(y=360 * n / count + uniform(-20, 20))
        .shade(uniform(-0.1, 0.1))
        for n in range(count)
    )


def moss(radius: float, seed: int, count: int = 3) -> Shape:
    uniform = random.Random(seed).uniform
    cushion = turned([(1, -0.04), (0.7, 0.08), (0, 0.12)], "dark_leaf", 6)
    return join(
        cushion.scale(size, 1, size)
        .move(x=radius * 0.55)
        .rotate(y=seed * 47 + n * 360 / count)
        .shade(uniform(-0.25, 0))
        for n in range(count)
        for size in [radius * uniform(0.45, 0.8)]
    )


def bulrush(height: float, seed: int) -> Shape:
    stem = turned([(0.025, 0), (0.018, height)], "wicker", 3).shade(-0.3)
    head = turned([(0, -0.04), (0.065, 0), (0.06, 0.22), (0, 0.3)], "leather", 4).move(y=height - 0.1)
    return (stem + head).rotate(z=10 + seed * 7 % 14, y=seed * 131)


def reed_clump(height: float, seed: int) -> Shape:
    return join(
        tuft(height, 7, "lime", seed).shade(-0.48),
        bulrush(height * 1.15, seed),
        bulrush(height * 0.85, seed + 1),
    )


def lily(radius: float, seed: int) -> Shape:
    return laid(patch([(0, 0), *arc(radius, 22, 338, 6)], "dark_leaf"), 0).rotate(y=seed * 83)


def hanging_moss(length: float) -> Shape:
    """Hangs from the origin."""
    return turned([(0, -length), (0.075, -length * 0.35), (0.03, 0.03)], "verdigris", 3)


@model()
def reeds(m: Model) -> None:
    m.occlusion = 0
    m.add(
        reed_clump(0.9, 1),
        reed_clump(0.7, 4).move(0.85, 0, 0.4),
        tuft(0.6, 6, "wicker", 3).shade(-0.42).move(-0.65, 0, 0.55),
        tuft(0.5, 6, "lime", 8).shade(-0.55).move(0.3, 0, -0.75),
        tuft(0.4, 5, "dark_leaf", 9).move(-0.9, 0, -0.4),
    )


@model()
def sedge(m: Model) -> None:
    """Cheap cover for the ground between the landmarks."""
    m.occlusion = 0
    places = ((0, 0, 0.5), (0.6, 0.35, 0.36), (-1.2, 0.7, 0.42), (1.3, -0.8, 0.4), (-0.5, -1.2, 0.32))
    for n, (x, z, height) in enumerate(places):
        colour, shade = ("lime", -0.55) if n % 2 else ("dark_leaf", 0.05)
        m.add(tuft(height, 6, colour, n).shade(shade).move(x, 0, z))
    m.add(moss(0.5, 2).move(-0.3, 0.03, 0.1).shade(-0.15))


@model()
def dead_willow(m: Model) -> None:
    """A sapling, too thin to be taken for an obstacle."""
    m.occlusion = 0
    trunk = [(0, 0, 0), (0.1, 0.5, 0), (-0.08, 1.1, 0.05), (0.05, 1.6, 0)]
    m.add(sleeve(trunk, [0.14, 0.085, 0.075, 0.06], "driftwood", 5).shade(-0.2), moss(0.4, 5).move(y=0.03))
    for n in range(5):
        path = [(0, 0, 0), (0.3, 0.5, 0.08), (0.7, 0.62, 0), (1.05, 0.35, -0.1)]
        strands = (hanging_moss(0.95 - 0.15 * k).at(point) for k, point in enumerate(path[2:]))
        bough = join(sleeve(path, [0.06, 0.05, 0.035, 0.01], "driftwood", 3), strands)
        m.add(bough.scale(1 - 0.07 * n).rotate(y=144 * n + 20).move(0.03, 1.55 - 0.08 * n, 0).shade(-0.25))
