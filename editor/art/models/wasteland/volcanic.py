"""Basalt and lava."""

import math
import random
from collections.abc import Sequence

from models.courtyard.runes import laid
from models.dungeon.stonework import DOWN, gravel, pebble, rock, without
from models.kit import Model, Point2, Shape, circle, join, loft, model, patch, spline
from models.reef.hollow import turned

BASALT = "dark_stone"
RIFT = [
    (-2.6, 0.1),
    (-1.9, -0.2),
    (-1.3, 0.2),
    (-0.6, -0.15),
    (0.1, 0.25),
    (0.8, -0.1),
    (1.6, 0.2),
    (2.6, -0.25),
]


def _seam(points: Sequence[Point2], width: float, colour: str) -> Shape:
    """A jagged strip along X that is pointed at both ends."""
    halves = [width / 2 * math.sin(math.pi * n / (len(points) - 1)) for n in range(len(points))]
    upper = [(x, y + half) for (x, y), half in zip(points, halves, strict=True)]
    lower = [(x, y - half) for (x, y), half in zip(points, halves, strict=True)]
    return patch([*lower, *upper[-2:0:-1]], colour)


def _molten(points: Sequence[Point2], width: float) -> Shape:
    return join(
        laid(_seam(points, width * 1.9, "black"), 0.025),
        laid(_seam(points, width, "ember"), 0.04).shade(-0.6),
        laid(_seam(points[1:-1], width * 0.18, "flame"), 0.055).shade(-0.8),
    )


def _column(radius: float, height: float, seed: int) -> Shape:
    chance = random.Random(seed)
    slope = chance.uniform(-0.2, 0.2), chance.uniform(-0.2, 0.2)
    levels = ((1, -0.02), (1, height - radius * 0.16), (0.84, height))
    rings = [
        [(x * k, y + (x * slope[0] + z * slope[1]) * (y > 0), z * k) for x, z in circle(radius, 6)]
        for k, y in levels
    ]
    return without(loft(rings, BASALT), DOWN, 0.9).smooth(55).shade(chance.uniform(-0.35, -0.08))


@model()
def lava_fissure(m: Model) -> None:
    m.occlusion = 0
    fork = [(0, 0), (0.4, 0.12), (0.8, -0.08), (1.2, 0.1), (1.7, 0)]
    m.add(
        _molten(RIFT, 0.5),
        _molten(fork, 0.24).rotate(y=55).move(-0.7, -0.004, 0.3),
        _molten(fork, 0.2).rotate(y=-50).move(0.6, -0.004, -0.1),
    )
    for n, (x, y) in enumerate(RIFT[1:-1]):
        for side in (-1, 1):
            reach = 0.26 + 0.24 * math.sin(math.pi * (n + 1) / 7)
            lip = rock((0.7, 0.14 + 0.05 * (n % 3), 0.36), BASALT, (x, 0, side * reach - y), n * 2 + side, 5)
            if (n + side) % 4:
                m.add(lip.smooth(60).shade(-0.4))


@model()
def lava_pool(m: Model) -> None:
    m.occlusion = 0
    chance = random.Random(3)
    lobes = [(x * k, y * k) for x, y in circle(1.15, 9, height=0.95) for k in [chance.uniform(0.85, 1.1)]]
    shore = spline(lobes, 2, closed=True)
    m.add(
        laid(patch(shore, "black").scale(1.4), 0.025),
        laid(patch(shore, "ember"), 0.045).shade(-0.6),
        laid(_seam(RIFT, 0.6, "flame").scale(0.32).rotate(z=20), 0.055).shade(-0.8),
    )
    crust = (
        (-0.4, -0.32, 0.85),
        (0.2, -0.52, 0.42),
        (0.5, 0.25, 0.7),
        (-0.05, 0.45, 0.45),
        (-0.5, 0.55, 0.25),
    )
    m.add(*(pebble(size, BASALT, x, z, n, 0.11).shade(-0.3) for n, (x, z, size) in enumerate(crust)))
    for n, (x, y) in enumerate(lobes):
        kerb = rock((0.42, chance.uniform(0.16, 0.34), 0.85), BASALT, (0, 0, 0), n, 5).smooth(60)
        m.add(kerb.rotate(y=40 * n).move(x * 1.1, 0, -y * 1.1).shade(-0.35))


@model()
def lava_vent(m: Model) -> None:
    """Heaved plates, with the glow showing between them."""
    m.occlusion = 0
    m.add(
        turned([(0.72, 0.02), (0.25, 0.2), (0, 0.2)], "ember", 7).shade(-0.6),
        laid(patch(circle(0.13, 6), "flame"), 0.22).shade(-0.4),
        gravel(6, (1.4, 1.3), BASALT, 2).shade(-0.1),
    )
    for n in range(6):
        size = 0.85 + 0.35 * random.Random(n).random()
        rings = [
            [
                (x * k * size + 0.6, y, z * k)
                for x, z in ((-0.3, -0.12), (0.25, -0.38), (0.42, 0), (0.25, 0.36), (-0.3, 0.12))
            ]
            for k, y in ((1, 0), (0.8, 0.14))
        ]
        plate = without(loft(rings, BASALT), DOWN).smooth(60).rotate(z=-20, about=(0.95, 0, 0))
        m.add(plate.rotate(y=60 * n + 4 * (n % 2)).shade(-0.4 + 0.06 * (n % 3)))
    m.warp(lambda x, y, z: (x * 1.1 + 0.2 * z * z, y, z * 0.9 + 0.12 * x * x))


@model()
def basalt_columns(m: Model) -> None:
    m.occlusion = 0.8
    cells = (
        (0, 0, 0.55),
        (1, 0, 0.4),
        (0, 1, 0.33),
        (-1, 1, 0.22),
        (-1, 0, 0.44),
        (0, -1, 0.3),
        (1, -1, 0.24),
        (2, -1, 0.15),
        (2, 0, 0.22),
        (-2, 1, 0.13),
        (3, 0, 0.11),
        (-2, -1, 0.14),
    )
    for n, (q, r, height) in enumerate(cells):
        m.add(_column(0.33, height, n).move(q * 0.52, 0, (r + q / 2) * 0.6))


@model()
def crag(m: Model) -> None:
    m.occlusion = 0.6
    rows = (
        (-0.7, (3.4, 4.9, 6.0, 5.5, 4.4, 2.9)),
        (0.35, (2.2, 3.6, 4.3, 3.0, 2.4)),
        (1.35, (0.9, 1.7, 0.6, 1.2)),
    )
    for row, (z, heights) in enumerate(rows):
        for n, height in enumerate(heights):
            x, seed = (n - (len(heights) - 1) / 2) * 1.25, row * 7 + n
            joint = height * random.Random(seed).uniform(0.35, 0.65)
            lower, upper = _column(0.72, joint, seed), _column(0.68, height - joint + 0.2, seed + 30)
            pillar = join(lower, upper.move(y=joint - 0.2)) if height > 2 else _column(0.7, height, seed)
            m.add(pillar.rotate(y=30).smooth(40).move(x, 0, z))
    # Lava wells out of the joints between columns, and widens as it falls.
    for x, z, foot, top in (
        (-0.625, 0.7, 0.8, 3.4),
        (0.625, 0.7, 0, 2.7),
        (0, -0.36, 3.6, 5.3),
        (-1.875, 0.7, 0.5, 1.9),
    ):
        fall = turned([(0.2, foot), (0.1, (foot + top) / 2), (0.06, top - 0.3), (0, top)], "ember", 4)
        m.add(fall.sliced(4).jitter(0.07, 3, 2).move(x, 0, z).shade(-0.3))
    m.warp(lambda x, y, z: (x * (1 - 0.025 * y) + 0.06 * y, y, z))
