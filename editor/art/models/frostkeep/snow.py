"""Snow that has settled on things."""

import random

from models.kit import Shape, circle, join, loft
from models.mire.plants import blot
from models.reef.hollow import turned

SNOW, GRASS = "linen", "verdigris"


def cap(width: float, depth: float, seed: int, height: float = 0.1) -> Shape:
    """A ragged blanket of snow on a rectangle about the origin."""
    uniform = random.Random(seed).uniform
    square = [(x / k, z / k) for x, z in circle(1, 12) for k in [(x**4 + z**4) ** 0.25]]
    edge = [(x * width / 2 * k, z * depth / 2 * k) for x, z in square for k in [uniform(0.72, 1.14)]]
    rings = [[(x * k, y * height, z * k) for x, z in edge] for k, y in ((1, -0.4), (0.9, 0.8), (0, 1))]
    return loft(rings, SNOW, caps=False).smooth(50)


def dusting(radius: float, seed: int) -> Shape:
    """A low heap, too small to be taken for a drift."""
    edge = blot(radius, seed)
    rings = [[(x * k, y, z * k * 0.8) for x, z in edge] for k, y in ((1, 0), (0, 0.06))]
    return loft(rings, SNOW, caps=False).smooth().rotate(y=seed * 67).shade(-0.15)


def icicles(count: int, step: float, seed: int) -> Shape:
    """Hang in a row along X from the origin."""
    uniform = random.Random(seed).uniform
    return join(
        turned([(0, -uniform(0.2, 0.5)), (0.06, 0)], "ghost_blue", 3).move(x=step * n) for n in range(count)
    )
