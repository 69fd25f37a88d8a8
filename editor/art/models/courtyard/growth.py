"""Moss, night flowers and mushrooms. They keep to cool, dark colours, which no monster wears."""

import math
import random

from models.dungeon.stonework import DOWN, without
from models.kit import Model, Point, Shape, circle, join, loft, model, patch, sheet, spline, star
from models.reef.hollow import turned

from .runes import laid


def moss_patch(radius: float, seed: int) -> Shape:
    chance = random.Random(seed)
    lobes = [(x * k, z * k) for x, z in circle(radius, 11) for k in [chance.uniform(0.62, 1.15)]]
    edge = spline(lobes, 2, closed=True)
    rings = [[(x * k, y, z * k) for x, z in edge] for k, y in ((1, 0), (0.8, 0.07), (0, 0.12))]
    return without(loft(rings, "velvet_green"), DOWN).smooth().shade(chance.uniform(-0.6, -0.48))


def _rosette(radius: float, seed: int) -> Shape:
    """Round leaves, each folded along its rib so that one half catches the moon."""
    half = patch([(0, 0), (0.3, 0.45), (0.26, 0.8), (0, 1)], "teal").rotate(y=-18)
    leaf = (half + half.flipped().shade(-0.14)).scale(radius * 0.8).rotate(x=-74)
    chance = random.Random(seed)
    return join(
        leaf.scale(chance.uniform(0.75, 1)).rotate(y=seed * 40 + 72 * n).shade(chance.uniform(-0.45, -0.25))
        for n in range(5)
    ).move(y=0.1)


def _reeds(count: int, seed: int) -> Shape:
    """The one tall thing that may be walked through. They arch outward, so their one side faces up."""
    chance = random.Random(seed)

    def surface(u: float, v: float) -> Point:
        return (0.5 - u) * 0.2 * math.sin(math.pi * (0.2 + 0.8 * v)), math.sin(v * 1.7), v * (0.3 + 0.6 * v)

    reed = sheet(surface, 1, 3, "verdigris", two_sided=False)
    return join(
        reed.scale(chance.uniform(0.6, 1)).rotate(y=137.5 * n).shade(chance.uniform(-0.4, -0.1))
        for n in range(count)
    )


@model()
def moss(m: Model) -> None:
    m.occlusion = 0
    patches = ((0, 0, 1.1), (1.2, 0.5, 0.7), (-1.2, -0.3, 0.6), (2.1, 0.2, 0.3), (-0.7, 1.2, 0.3))
    m.add(*(moss_patch(radius, n).move(x, 0, z) for n, (x, z, radius) in enumerate(patches)))
    m.add(
        _reeds(13, 1).move(-0.2, 0, -0.1),
        _reeds(7, 2).scale(0.7).move(1.4, 0, 0.4),
        _rosette(0.5, 2).move(0.7, 0, 0.4),
        _rosette(0.4, 3).move(-1.3, 0, -0.4),
    )


@model()
def flowers(m: Model) -> None:
    m.occlusion = 0
    petals = patch(star(0.19, 0.11), "blue").shade(0.1)
    bloom = petals + patch(circle(0.045, 4), "ectoplasm", (0, 0, 0.015))
    m.add(moss_patch(1.0, 6), _rosette(0.75, 4).move(x=-0.3), _rosette(0.6, 5).move(0.5, 0, 0.2))
    places = ((-0.5, -0.3, 1), (0.1, 0.1, 1.15), (0.65, -0.25, 0.9), (-0.45, 0.45, 0.8), (0.75, 0.55, 0.75))
    for n, (x, z, size) in enumerate(places):
        m.add(laid(bloom.scale(size).rotate(z=n * 25), 0.27).crooked(14, n).move(x, 0, z))


@model()
def mushrooms(m: Model) -> None:
    m.occlusion = 0
    stalk = turned([(0.08, 0), (0.05, 0.2)], "stone", 4)
    cap = turned([(0.25, 0.16), (0.18, 0.27), (0, 0.31)], "teal", 8).shade(-0.15)
    spot = laid(patch(circle(0.032, 4), "ectoplasm"), 0.305).move(z=0.11).ring(3)
    m.add(moss_patch(0.8, 12))
    for n, (x, z, size) in enumerate(
        ((0, 0, 1.05), (0.45, 0.25, 0.75), (-0.38, 0.3, 0.65), (0.3, -0.42, 0.6))
    ):
        m.add(join(stalk, cap, spot).scale(size).rotate(y=50 * n).crooked(9, n).move(x, 0, z))
