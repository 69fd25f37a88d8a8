"""The crystal cave. Its crystals are pale and unlit, so that nobody takes them for blocks."""

import math
import random

from models.kit import Model, Point, Point2, Shape, circle, ellipsoid, join, lathe, loft, model

from .corridor import JOINT, LENGTH, flat, in_aisle, lay
from .gems import crystal, faceted
from .stonework import AISLE, DOWN, rock, splayed, without

ROWS = 8
CELL = 1.7


def quartz(size: float, seed: int, points: int = 4) -> Shape:
    """One tall crystal, with smaller ones leaning out from its foot."""
    chance = random.Random(seed)
    leaning = [
        crystal(0.15, chance.uniform(0.45, 0.75), 4)
        .paint(chance.choice(("silver", "china", "glass")))
        .rotate(x=chance.uniform(28, 52))
        .rotate(y=360 * n / points + seed * 35)
        for n in range(points)
    ]
    return faceted(
        join(crystal(0.17, 1, 5).paint("china").crooked(9, seed), leaning).shade(0.25), seed
    ).scale(size)


def _corner(column: int, row: int) -> Point2:
    """A corner of the floor's honeycomb, whose ends are straight so as to meet any other piece."""
    uniform = random.Random(column * 100 + row % ROWS).uniform
    rise = 0.25 if (column + row) % 2 else -0.25
    wander = rise + uniform(-0.3, 0.3) if row % ROWS else 0
    return column * CELL / 2 + uniform(-0.3, 0.3), row * LENGTH / ROWS + wander


def _floor(seed: int) -> Shape:
    """Plates of flowstone, with flakes of quartz pressed into some."""
    chance = random.Random(seed)

    def plate(column: int, row: int) -> Shape:
        steps = ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1))
        plan = [_corner(column + across, row + up) for across, up in steps]
        x, along = (sum(values) / len(plan) for values in zip(*plan, strict=True))
        rings = [
            [(x + (u - x) * size, y, -along - (v - along) * size) for u, v in plan]
            for size, y in ((1.0, -JOINT), (0.92, 0))
        ]
        slab = without(loft(rings, "stone"), DOWN, 0.95).smooth()
        slab = slab.shade(chance.uniform(-0.3, -0.18) + 0.05 * math.sin(x * 0.7 + along * math.tau / LENGTH))
        if chance.random() > 0.3:
            return slab
        flakes = [
            flat(circle(chance.uniform(0.05, 0.13), 5, (0.15 * n, 0)), "china").rotate(
                y=chance.uniform(0, 360)
            )
            for n in range(4)
        ]
        return slab + join(flakes).shade(-0.1).move(x, 0, -along)

    return join(plate(column, row) for row in range(ROWS) for column in range(row % 2 - 11, 10, 2))


def _column(radius: float, height: float, at: Point, seed: int) -> Shape:
    chance = random.Random(seed)
    shaft = lathe([(radius, 0), (radius, height - 0.1), (radius * 0.82, height)], "dark_stone", segments=6)
    turned = without(shaft, DOWN, 0.95).smooth(40).rotate(y=chance.uniform(0, 60))
    return turned.shade(chance.uniform(-0.15, 0.25)).at(at)


def _side(seed: int) -> Shape:
    """Two tiers of rock columns that sprout crystals, behind a kerb of boulders."""
    uniform = random.Random(seed).uniform
    back = [_column(0.8, uniform(2.9, 3.7), (n * 1.2 - 5.4, 0, -AISLE - 0.7), seed + n) for n in range(10)]
    front = [
        _column(0.6, uniform(0.7, 2.1), (n * 1.5 - 5.2, 0, -AISLE + uniform(0, 0.3)), seed - n)
        for n in range(8)
    ]
    growths = [
        quartz(uniform(1.5, 2.3), seed + n, 3).rotate(x=35).move(x, front[n].high[1] - 0.2, -AISLE + 0.1)
        for n, x in ((0, -5.2), (2, -2.2), (3, -0.7), (5, 2.3), (7, 5.3))
    ]
    kerb = [
        rock((uniform(1.1, 1.5), uniform(0.25, 0.5), 0.6), "stone", (n * 1.33 - 5.3, 0, -0.3), seed + n, 5)
        for n in range(9)
    ]
    sprigs = [quartz(uniform(0.6, 0.9), seed + 9, 3).move(x + uniform(-1, 1), 0, -0.6) for x in (-4, 0.5)]
    return splayed(join(back, front, growths)) + join(kerb, sprigs)


def _great_crystal(seed: int) -> Shape:
    return rock((2.0, 0.6, 1.9), "dark_stone", (0, 0, 0), seed) + quartz(3.1, seed, 5).scale(0.8, 1, 0.8)


def _geode() -> Shape:
    """Split open towards the camera."""
    profile = [(0, -0.8), (0.7, -0.55), (1.0, 0), (0.95, 0.2), (0.8, 0.2), (0, -0.4)]
    shell = lathe(profile, "dark_stone", segments=9).jitter(0.1, 2, 1.5).flat()
    rim = lathe([(0.88, 0.18), (0.84, 0.25), (0.7, 0.12)], "marble", segments=9)
    tooth = crystal(0.15, 0.52, 4).paint("china").rotate(x=-48).move(0, 0.02, 0.7)
    lining = faceted((tooth.ring(9) + crystal(0.2, 0.8, 5).paint("glass").move(y=-0.3)).shade(0.25))
    return join(shell, without(rim, (0, 1, 0), 0.99), lining).rotate(x=38).move(y=0.8)


def _toadstools() -> Shape:
    stalk = lathe([(0.2, 0), (0.11, 0.4), (0.13, 1)], "linen", segments=5).smooth()
    cap = lathe([(0.55, 0.92), (0.5, 1.1), (0.28, 1.28), (0, 1.33)], "silver", segments=8).smooth()
    spot = ellipsoid((0.1, 0.04, 0.1), "white", segments=5).rotate(x=38).move(0, 1.2, 0.37).shade(0.4)
    toadstool = join(stalk, cap.shade(-0.1), spot.ring(4))
    return join(
        toadstool.scale(size).rotate(y=x * 90).lean(x * 0.3, z * 0.3).move(x, 0, z)
        for size, x, z in ((1.4, 0, -0.4), (0.9, 0.55, 0.5), (0.65, -0.5, 0.6))
    )


@model("Cavern Corridor 1")
def corridor_cavern_1(m: Model) -> None:
    left = in_aisle(_great_crystal(1), -1, 3) + in_aisle(_toadstools(), -1, 9)
    right = in_aisle(_geode(), 1, 3.5) + in_aisle(_great_crystal(2), 1, 9.5)
    lay(m, _floor(1), _side(10), _side(30), left, right)


@model("Cavern Corridor 2")
def corridor_cavern_2(m: Model) -> None:
    left = in_aisle(_great_crystal(3), -1, 4) + in_aisle(_geode(), -1, 9.5)
    right = in_aisle(_toadstools(), 1, 2.5) + in_aisle(_great_crystal(4), 1, 8)
    lay(m, _floor(2), _side(50), _side(70), left, right)
