"""What obstacles are built from. Each has a footing as large as its collider, to show where it blocks."""

import random
from collections.abc import Sequence
from itertools import pairwise

from models.dungeon.stonework import DOWN, rock, stone, without
from models.kit import Model, Shape, join, loft


def solid(m: Model, width: float, depth: float) -> None:
    """Blocks a rectangle about the origin, up to the top of what has been added."""
    top = m.shape.high[1]
    m.collider((0, top / 2, 0), (width, top, depth))


def slab(width: float, depth: float, foot: float, top: float, colour: str, bevel: float = 0.06) -> Shape:
    """Chamfered only along its top, so that two meet end to end without a notch."""
    corners = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    rings = [
        [(x * (width / 2 - inset), y, z * (depth / 2 - inset)) for x, z in corners]
        for inset, y in ((0, foot), (0, top - bevel), (bevel, top))
    ]
    return without(loft(rings, colour), DOWN).smooth(50)


def course(joints: Sequence[float], foot: float, top: float, depth: float, colour: str, seed: int) -> Shape:
    """Stones along X that run right through a wall."""
    return join(
        stone(
            (end - start, top - foot + 0.04, depth), colour, ((start + end) / 2, foot - 0.04, 0), seed + n, 1
        )
        for n, (start, end) in enumerate(pairwise(joints))
    )


def bank(side: float, height: float, colour: str, seed: int) -> Shape:
    """A square of earth or snow with blunt corners."""
    half = side / 2
    quarter = [(1, -0.7), (1, 0), (1, 0.7)]
    plan = [
        p
        for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for x, z in quarter
        for p in [(x * c - z * s, x * s + z * c)]
    ]
    rings = [
        [(x * half * k, y * height, z * half * k) for x, z in plan]
        for k, y in ((0.96, 0), (0.82, 0.8), (0, 1.2))
    ]
    return loft(rings, colour, caps=False).jitter(0.05, seed, 2).smooth()


def boulders(side: float, height: float, colour: str, seed: int) -> Shape:
    """Eight rocks that fill out the edge of a square."""
    uniform = random.Random(seed).uniform
    size = side * 0.38
    reach = (side - size * 0.9) / 2
    places = [(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]
    return join(
        rock(
            (size, height * uniform(0.9, 1.25) * (1 if x and z else 0.75), size),
            colour,
            (x * reach, 0, z * reach),
            seed + n,
            5,
        ).smooth(52)
        for n, (x, z) in enumerate(places)
    )
