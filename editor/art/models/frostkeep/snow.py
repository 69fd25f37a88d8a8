"""Snow: the caps on things, and the drift that slows whoever wades in."""

import math
import random

from models.courtyard.runes import laid
from models.kit import Model, Point, Shape, circle, join, loft, model, patch, sheet
from models.mire.plants import tuft
from models.reef.hollow import turned

SNOW = "silver"
RADIUS = 2.5


def cap(width: float, depth: float, seed: int, height: float = 0.14) -> Shape:
    """A pillow of snow on a rectangle about the origin."""
    uniform = random.Random(seed).uniform
    plan = [(1, 0.65), (0.65, 1), (-0.65, 1), (-1, 0.65), (-1, -0.65), (-0.65, -1), (0.65, -1), (1, -0.65)]
    edge = [(x * width / 2 * uniform(0.85, 1.02), z * depth / 2 * uniform(0.85, 1.02)) for x, z in plan]
    rings = [[(x * k, y * height, z * k) for x, z in edge] for k, y in ((1, -0.2), (0.85, 0.7), (0, 1))]
    return loft(rings, SNOW, caps=False).smooth()


def dusting(radius: float, seed: int) -> Shape:
    """A low heap, dim enough not to be taken for a drift."""
    heap = turned([(radius, 0), (radius * 0.6, 0.08), (0, 0.11)], SNOW, 7)
    return heap.scale(1, 1, 0.7).jitter(radius * 0.12, seed, 2).rotate(y=seed * 67).shade(-0.25)


def icicles(count: int, step: float, seed: int) -> Shape:
    """Hang in a row along X from the origin."""
    uniform = random.Random(seed).uniform
    return join(
        turned([(0, -uniform(0.2, 0.5)), (0.06, 0)], "ghost_blue", 3).move(x=step * n) for n in range(count)
    )


def _dunes() -> Shape:
    """Ridges that wind into the middle. Their troughs fall below a blue floor, which shows as shadow."""
    spokes, bands = 36, 9

    def surface(u: float, v: float) -> Point:
        reach, angle = 2.1 * (1 - v), u * math.tau
        angle += 1.1 * (2.1 - reach)
        ridge = (0.15, 0.135, 0.07, 0.02, 0.07, 0.12)[round(u * spokes) % 6]
        y = 0.02 + (ridge - 0.02) * min(1, 0.45 + 3 * v, 0.25 + 2.5 * (1 - v))
        return reach * math.sin(angle), y, reach * math.cos(angle)

    return sheet(surface, spokes, bands, SNOW, two_sided=False)


@model()
def snow_drift(m: Model) -> None:
    m.occlusion = 0
    lip = turned([(RADIUS, 0), (2.42, 0.11), (2.25, 0.15), (2.08, 0.11), (1.98, 0.03)], SNOW, 28)
    m.add(lip.shade(0.1), _dunes(), laid(patch(circle(2.2, 20), "blue"), 0.05).shade(0.15))
    uniform = random.Random(3).uniform
    for n in range(11):
        size = uniform(0.22, 0.36)
        lump = turned([(size, 0.02), (size * 0.75, size * 0.6), (0, size * 0.85)], SNOW, 6).scale(0.8, 1, 1.4)
        m.add(lump.move(x=2.24).rotate(y=n * 32.7 + uniform(-9, 9)).shade(0.1))
    for n, yaw in enumerate((20, 140, 250)):
        m.add(tuft(0.45, 5, "burlap", n).move(2.4, 0.08, 0).rotate(y=yaw).shade(-0.2))
