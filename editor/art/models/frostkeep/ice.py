"""The glacier breaking through."""

import math
import random

from models.courtyard.runes import laid
from models.dungeon.stonework import DOWN, without
from models.kit import Model, Point, Shape, circle, loft, model, patch
from models.mire.footings import bank, solid
from models.reef.hollow import turned

from .snow import SNOW


def _serac(radius: float, height: float, colour: str, seed: int) -> Shape:
    """A block of ice, sheared off at a slant. A point would make it look like a crystal."""
    uniform = random.Random(seed).uniform
    plan = [(x * uniform(0.85, 1.12), z * uniform(0.85, 1.12)) for x, z in circle(radius, 6)]

    def ring(scale: float, y: float, slant: float) -> list[Point]:
        return [(x * scale, y - x * slant * scale, z * scale) for x, z in plan]

    foot = loft(
        [ring(1.05, 0, 0), ring(1, height * 0.5, -0.3), ring(0.84, height - 0.14, 0.4)], colour, caps=False
    )
    edge = loft([ring(0.84, height - 0.14, 0.4), ring(0.72, height, 0.4)], "glass", caps=False)
    snow = loft(
        [ring(0.72, height, 0.4), ring(0.5, height + 0.07, 0.4), ring(0, height + 0.09, 0)], SNOW, caps=False
    )
    return foot.flat().shade(0.25) + (edge + snow).flat()


@model()
def ice_crag(m: Model) -> None:
    m.occlusion = 0.4
    m.add(
        bank(2.6, 0.3, "dark_stone", 2).shade(-0.2),
        # The glacier's light, which shows between the blocks.
        turned([(1.12, 0.25), (0.85, 0.75), (0.3, 1.7)], "ectoplasm", 8).shade(-1),
        _serac(0.72, 2.65, "sky", 1),
    )
    for n, height in enumerate((1.7, 1.0, 1.35, 2.0)):
        m.add(_serac(0.58, height, ("blue", "sky")[n % 2], n + 2).move(x=1.08).rotate(y=90 * n + 45))
        m.add(_serac(0.36, 0.55 + 0.15 * (n % 3), "blue", n + 9).move(x=0.95).rotate(y=90 * n))
    solid(m, 2.6, 2.6)


@model()
def ice_sheets(m: Model) -> None:
    """Plates that the glacier has heaved up along a crack, with its light between them."""
    m.occlusion = 0
    crack = [(-1.5, 0.15), (-0.9, -0.1), (-0.3, 0.12), (0.3, -0.12), (0.9, 0.1), (1.5, -0.15)]
    for points, width, colour, y in (
        (crack, 0.16, "velvet_blue", 0.02),
        (crack[1:-1], 0.04, "ectoplasm", 0.032),
    ):
        sides = [(x, z + width * side) for side in (1, -1) for x, z in points[1:-1][::side]]
        half = len(sides) // 2
        m.add(laid(patch([points[0], *sides[:half], points[-1], *sides[half:]], colour), y).shade(-0.5))
    uniform = random.Random(4).uniform
    plates = (
        (-0.8, 0.42, 0.4),
        (0, 0.4, 0.5),
        (0.8, 0.28, 0.3),
        (-0.5, -0.42, 0.36),
        (0.4, -0.36, 0.44),
        (1.1, -0.36, 0.22),
    )
    for x, z, size in plates:
        plan = [(u * uniform(0.7, 1.2), v * uniform(0.55, 0.85)) for u, v in circle(size, 5)]
        rings = [[(u * k, y, v * k) for u, v in plan] for k, y in ((1, -0.08), (1, 0.04), (0.85, 0.08))]
        plate = without(loft(rings, "sky"), DOWN).smooth(30).rotate(x=math.copysign(16, z))
        m.add(plate.move(x, 0.04, z).shade(uniform(-0.62, -0.42)))
