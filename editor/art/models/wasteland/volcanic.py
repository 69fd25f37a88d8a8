"""Columns of basalt."""

import random

from models.dungeon.stonework import DOWN, without
from models.kit import Model, Shape, circle, join, loft, model
from models.reef.hollow import turned

from .lava import BASALT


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
